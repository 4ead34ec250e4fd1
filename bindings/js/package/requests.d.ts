// What each method takes.

import type { Card } from './answers.js';
import type { Rules, Sheet } from './rules.js';

export type Language = 'en' | 'fr';
export type Strength = 'easy' | 'medium' | 'strong' | 'perfect';
/** `'11666'` or `[1, 1, 6, 6, 6]`, in any order. */
export type Dice = string | ArrayLike<number>;

export interface CommonFields {
  /** Any JSON value, echoed back. */
  id?: unknown;
  lang?: Language;
  /** Never wait for a long solve: estimate instead. */
  quick?: boolean;
  /** Word errors for a screen, without flags, paths or ids. */
  labels?: boolean;
}

export interface GameChoice {
  rules?: Rules;
}

interface WithPage {
  /** Add the answer as a page, in `html`. */
  html?: boolean;
}

/** A sheet in full; or in short, by its open boxes. */
export interface Standing {
  sheet?: Sheet | string;
  open?: string | readonly string[];
  /** The upper section's total. */
  upper?: number;
  /** The score so far. Without it, `open` gives the points still to come. */
  score?: number;
}

export interface Position extends GameChoice, Standing {
  /** Without dice, the sheet is valued before the first roll. */
  dice?: Dice;
  /** Rerolls still allowed; by default all. */
  rolls_left?: number;
  announced?: string | null;
  /** This later roll threw every die. */
  all_thrown?: boolean;
}

export interface AdviseRequest extends Position {
  /** Play for a final score of at least this. */
  target?: number;
  /** Play to win against these, in their order of play. A number is a final score. */
  opponents?: readonly (Sheet | Standing | number)[];
  /** A move to judge and apply, such as `keep 66` or `score chance`; or `best`. */
  move?: string;
  /** In place of `move`: the move of such a computer. */
  strength?: Strength;
  seed?: number;
  /** List only this many moves. */
  top?: number;
  explain?: boolean;
}

export interface ComputerRequest {
  level: Strength;
  request: AdviseRequest;
  seed?: number;
}

/** A record's text, or a JSON record. */
export type GameRecord = string | object;

export interface RecordRequest extends GameChoice {
  record: GameRecord;
}

export interface AnalyzeRequest extends RecordRequest {
  /** Refuse a record that has slips. */
  strict?: boolean;
  /** Work out the chances of winning exactly, however long it takes. */
  win?: boolean;
}

export interface CoachRequest extends RecordRequest {
  /** The loss that passes without remark. Default 2 points. */
  tolerance?: number;
}

export interface HabitsRequest extends WithPage {
  games: readonly { record: GameRecord; date?: string; helped?: boolean }[];
  player?: string;
}

export type Action =
  | { do: 'roll'; dice?: Dice }
  | { do: 'final' | 'mend'; dice: Dice }
  | { do: 'move'; move: string; win?: boolean }
  | { do: 'points'; box: string; points: number; extra?: boolean; spare?: number }
  | { do: 'computer'; win?: boolean }
  | { do: 'amend'; seat: number; box: string; to?: string; points?: number; dice?: Dice; extra?: boolean; spare?: number }
  | { do: 'clear'; seat: number; box: string }
  | { do: 'helped' | 'undo' | 'redo' };

export type Player = string | { name: string; computer?: Strength | null; sheet?: Sheet };

/** `players` starts a match, and the last answer's `record` goes on with it. */
export type MatchRequest = GameChoice & {
  seed?: number;
  real_dice?: boolean;
  action?: Action | readonly Action[];
} & ({ players: readonly Player[]; date?: string; record?: undefined } | { record: GameRecord; players?: undefined });

/** `card` is the game's own card. */
export type Strategy = Strength | 'card' | Card;

export interface StatsRequest extends GameChoice, Standing, WithPage {
  strategy?: Strategy;
  at_least?: number | readonly number[];
}

export interface SimulateRequest extends GameChoice, Standing {
  strategy?: Strategy;
  games?: number;
  seed?: number;
  target?: number;
  /** Play to win against a best-average player. */
  duel?: boolean;
  /** List each game's score too. */
  scores?: boolean;
}

export interface OddsRequest extends GameChoice, WithPage {
  box: string;
  dice?: Dice;
  /** Which roll this is, from 1. */
  roll?: number;
  rolls_left?: number;
  at_least?: number;
}

export interface GuideRequest extends GameChoice, WithPage {
  max_rules?: number;
  passes?: number;
  seed?: number;
}

export interface CompareRequest extends GameChoice, WithPage {
  other: Rules;
}

export interface QuizRequest extends GameChoice {
  seed?: number;
  /** A weight for each kind of mistake to bring back. */
  weak?: Record<string, number>;
  /** A puzzle's `request` with a `move`, to be marked. */
  answer?: AdviseRequest;
  kind?: string;
}

export interface RulesRequest extends GameChoice {
  /** A ruleset file's text. */
  text?: string;
}

export interface TotalsRequest extends GameChoice {
  sheets: readonly Sheet[];
}

export interface SolveRequest extends GameChoice {
  /** Solve for every target score. */
  targets?: boolean;
  /** Solve a sheet that would otherwise be estimated. */
  exact?: boolean;
}

export interface TrainRequest extends GameChoice {
  /** Up to 300. */
  seconds: number;
}

// Keeps the other names private.
export {};
