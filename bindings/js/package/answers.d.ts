// What each method answers.

import type { Position, Strength } from './requests.js';
import type { ColumnKind, Rules, Ruleset } from './rules.js';

export interface Echo {
  /** The request's `id`. */
  id?: unknown;
}

interface WithPage {
  html?: string;
}

/** Points by box, with no entry for an open one. */
export type FilledSheet = Record<string, number>;

/** Later releases may add codes. */
export type ErrorCode =
  | 'bad-json' | 'unknown-method' | 'unknown-field' | 'missing-field' | 'repeated-field' | 'bad-value' | 'too-large'
  | 'unknown-rules' | 'bad-rules' | 'unknown-box' | 'unknown-column' | 'ambiguous-name' | 'needs-column'
  | 'box-filled' | 'impossible-points' | 'not-an-entry' | 'bad-sheet'
  | 'bad-dice' | 'illegal-move' | 'game-over' | 'nothing-to-undo'
  | 'bad-record' | 'bad-table' | 'newer-format' | 'cannot-read' | 'cannot-write'
  | 'interrupted' | 'out-of-memory' | 'invalid-input' | 'failed';

export interface Refusal {
  message: string;
  /** The request's field, or the option, that is at fault. */
  field: string;
  code: ErrorCode;
  /** Within the field, such as `boxes[9].points`. */
  path?: string;
  box?: string;
  /** In a record. */
  line?: number;
  faults?: { line: number; message: string }[];
}

export interface Move {
  /** Such as `keep 344`, `keep none`, `score chance` or `announce announced.yams`. */
  move: string;
  keep?: number[];
  box?: string;
  /** Present if the move scores. */
  points?: number;
}

export interface RankedMove extends Move {
  value: number;
  /** The best move's value less this one's. */
  loss: number;
  /** The expected score, where `value` is a probability. */
  expected?: number;
}

export interface AfterScore {
  sheet: FilledSheet;
  /** Null if the score so far was not given. */
  score: number | null;
  bonuses: { bonus: 'upper' | 'extra-yahtzee' | 'product'; points: number }[];
  finished: boolean;
  open?: string[];
  upper?: number;
}

/** After a keep or an announcement: the fields to send with the next dice. */
export interface AfterKeep {
  rolls_left: number;
  announced: string | null;
  all_thrown?: boolean;
}

type Without<T> = { [K in keyof T]?: undefined };

/** It has a `sheet` if the move scored. */
export type After = (AfterScore & Without<AfterKeep>) | (AfterKeep & Without<AfterScore>);

export interface Explanation {
  move: string;
  now: number;
  later: number;
  upper_bonus?: number;
  sampled_games?: number;
  endings: { box: string; probability: number; points: number }[];
}

export interface Advice {
  /** The sheet's total so far. */
  score: number;
  /** The expected final score under best play; with `target` or `opponents`, a probability. */
  value: number;
  /** False for an estimate. */
  exact: boolean;
  /** Best first. */
  moves: RankedMove[];
  expected?: number;
  basis?: 'learned' | 'columns';
  /** Asking without `quick` may do better. */
  provisional?: boolean;
  /** Values are the points still to come. */
  to_come?: boolean;
  assumed_spare_rolls?: number;
  judged?: RankedMove;
  after?: After;
  explanation?: Explanation[];
}

/** The answer to a request with a `move` or a `strength`. */
export interface JudgedAdvice extends Advice {
  judged: RankedMove;
  after: After;
}

export interface Totals {
  score: number;
  extra: number;
  columns: { upper: number; bonus: number; total: number; product?: number }[];
}

export interface Seat extends Totals {
  name: string;
  computer: Strength | null;
  sheet: FilledSheet;
  turns_left: number;
  open: string[];
  earns_extra: boolean;
  spare?: number;
  spare_known?: boolean;
}

export interface Turn {
  seat: number;
  number: number;
  rolls: number;
  roll_counts: boolean;
  rolls_made: number;
  /** Null until they are rolled. */
  dice: number[] | null;
  final: boolean;
  kept: number[];
  announced: string | null;
  moves: (Move & { earlier_points?: number[] })[];
  /** What to send to `advise`. */
  request: Position | null;
  opponents: FilledSheet[];
}

export interface Match {
  /** The whole game, to send with the next action. */
  record: string;
  rules: Rules;
  players: Seat[];
  /** Null once the game is finished. */
  turn: Turn | null;
  last: { seat: number; box: string; points: number; extra: number; dice: number[] | null } | null;
  finished: boolean;
  /** Seats. */
  winners: number[];
  can_undo: boolean;
  can_redo: boolean;
  slips: { seat: number; message: string }[];
}

interface Judgement {
  seat: number;
  name: string;
  played: RankedMove;
  best: RankedMove;
  exact: boolean;
  request: Position;
}

export type Remark = ({ mistake: true; sentence: string } & Judgement) | ({ mistake: false } & Partial<Judgement>);

/** Always, `expected = start + luck - error + unseen`. */
interface Split {
  expected: number;
  luck: number;
  error: number;
  unseen: number;
}

export interface Decision {
  turn: number;
  /** Null for final dice. */
  roll: number | null;
  dice: string;
  move: string;
  best: string;
  loss: number;
  grade: 'fine' | 'slight' | 'mistake' | 'blunder' | 'gamble';
  kind?: string;
  chance_gained?: number;
  helped?: boolean;
  exact: boolean;
  line: number;
  request: Position;
}

export interface PlayerReview extends Split {
  name: string;
  score: number;
  start: number;
  finished: boolean;
  percentile?: number;
  final_assumed?: boolean;
  sheet: FilledSheet;
  /** For a scorecard. */
  boxes?: Record<string, { points: number | null; mean: number }>;
  decisions: Decision[];
  turns: (Split & { turn: number; line: number; box?: string; points?: number })[];
}

export interface Review {
  rules: string;
  start: number;
  exact: boolean;
  players: PlayerReview[];
  slips: { line: number; player: string; text: string; message: string }[];
  skipped: string[];
  reading: string[];
  fits: string[];
  title?: string;
  date?: string;
  noise?: number;
  sampled_games?: number;
  scorecard?: boolean;
  /** These three need several players. */
  winners?: string[];
  played_best?: string[];
  winning?: { turns: number; chances: number[]; exact: boolean }[];
  games?: undefined;
}

/** For a record that holds several games. */
export interface Reviews {
  games: Review[];
  players: PlayerHabits[];
}

export interface PlayerHabits {
  name: string;
  rules: string;
  keeps: boolean;
  error_per_game: number;
  error_per_decision: number;
  errors: (number | null)[];
  games: { game: number; date: string | null; whole: boolean; decisions: number; helped: number; error: number }[];
  habits: { kind: string; count: number; loss: number }[];
  patterns: {
    kind: string;
    text: string;
    count: number;
    loss_per_game: number;
    example: { game: number; turn: number; move: string; best: string; loss: number; request: Position };
  }[];
}

export interface Habits extends WithPage {
  players: PlayerHabits[];
}

/** Present for a strategy other than best play. */
interface Shortfall {
  optimum?: number;
  loss?: number;
  losses?: { box: string; loss: number }[];
  losses_exact?: boolean;
}

export interface Statistics extends Shortfall, WithPage {
  rules: string;
  exact: boolean;
  mean: number;
  sd: number;
  median: number;
  quantiles: Record<1 | 5 | 10 | 25 | 50 | 75 | 90 | 95 | 99, number>;
  /** A probability; null if the upper total was not given. */
  upper_bonus: number | null;
  upper_bonus_by_column?: Record<string, number>;
  boxes: Record<string, { mean: number; zero: number }>;
  distribution: [score: number, probability: number][];
  at_least?: Record<string, number>;
  extra_yahtzees?: { mean: number; chance: number; points: number };
  tails?: { cut_below: number; dropped: number };
  /** The games played, if the figures are sampled. */
  games?: number;
  to_come?: boolean;
}

export interface Simulation extends Shortfall {
  rules: string;
  seed: number;
  games: number;
  mean: number;
  sd: number;
  stderr: number;
  /** With `target` or `duel`. */
  rate?: number;
  rate_stderr?: number;
  scores?: number[];
  to_come?: boolean;
}

export interface Odds extends WithPage {
  rules: string;
  box: string;
  at_least: number;
  probability: number;
  moves: (RankedMove & { probability: number })[];
}

export interface Comparison extends WithPage {
  rules: [string, string];
  values: [number, number];
  exact: boolean;
  games: number;
  differences: { what: string; texts: [string, string] }[];
  changed: { text: string; dice: string; moves: [string, string]; per_game: number; loss: number; requests: [Position, Position] }[];
}

export interface Shape {
  shape: string;
  count?: number;
  low?: number;
  high?: number;
  box?: string;
}

/** A strategy that a person can learn. */
export interface Card extends WithPage {
  format: number;
  game: Rules;
  mean: number;
  optimum: number;
  exact: true;
  rules: {
    text: string;
    worth: number;
    example: { dice: string; keep: number[] };
    keep: Shape;
    if: { fact: string; box?: string; count?: number; holds: boolean }[];
  }[];
  otherwise: Shape & { text: string };
  par: Record<string, number>;
  upper_weight: number;
  notes: string[];
}

/** The guide to a game that has no card. */
export interface Pars extends WithPage {
  game: Rules;
  mean: null;
  optimum: number;
  exact: false;
  games: number;
  rules: [];
  par: Record<string, number>;
  sacrifice: { box: string; cost: number }[];
}

export interface Puzzle {
  request: Position;
  kind: string;
  natural: Move & { loss: number };
}

export interface Marking {
  right: boolean;
  played: Move & { loss: number };
  best: Move & { loss: number };
  weak: Record<string, number>;
  /** These two explain a wrong answer. */
  kind?: string;
  text?: string;
}

export interface Solved {
  rules: string;
  /** Null with `targets`. */
  value: number | null;
  exact: boolean;
  states: number;
  bytes: number;
  seconds: number;
  threads: number;
  simd: string;
}

export interface Trained extends Solved {
  value: number;
  games: number;
  untrained: number;
  in_use: boolean;
}

export interface GameSummary {
  name: string;
  description: string;
}

export interface Catalogue {
  default: Rules;
  games: (GameSummary & { title: string; family: string })[];
  families: { id: string; title: string; games: string[] }[];
  levels: Strength[];
}

/** What it takes to draw a game's sheet. */
export interface Description extends GameSummary {
  title: string;
  dice: number;
  rolls: number;
  last_turn_rolls: number;
  turns: number;
  boxes: {
    id: string;
    label: string;
    needs: string;
    scores: string;
    /** 0 in the lower section. */
    face: number;
    possible: number[];
    /** The box in each column. */
    cells: { name: string; label: string }[];
  }[];
  columns: { id: string; kind: ColumnKind; label: string; multiplier: number; all_thrown: boolean }[];
  announceable: string[];
  threshold: number;
  has_extra: boolean;
  product: { label: string; below: string } | null;
  spare: number | null;
  notes: string[];
  solvable: boolean;
  equally_good: number;
  ruleset: Ruleset;
  /** The ruleset as text to edit. */
  file: string;
}

// Keeps the other names private.
export {};
