// What the server sends, and what the browser saves.

/** An element as `h` describes it. */
interface Recipe {
  tag: string;
  attributes: Record<string, string>;
  handlers: Record<string, unknown>;
  children: (Recipe | string)[];
}

type Child = Recipe | string | number | false | null | undefined | Child[];

interface CaseRule {
  groups?: number[];
  same_face?: boolean;
  run?: number;
  any_of?: string[];
  sum?: number[];
  /** One number, or one for each roll. */
  points?: number | number[];
  add?: string;
}

interface BoxRule extends CaseRule {
  id: string;
  label?: string;
  face?: number;
  cases?: CaseRule[];
  times?: number | number[];
  after?: string;
  subtract?: boolean;
}

interface BonusStep {
  threshold: number;
  points: number;
}

interface Ruleset {
  name: string;
  description?: string;
  aliases?: string[];
  dice: number;
  rolls: number;
  boxes: BoxRule[];
  upper_bonus?: { threshold: number; points: number; add_excess?: boolean; steps?: BonusStep[] };
  scored_dice?: number;
  last_turn_rolls?: number;
  spare_rolls?: { start?: number; save?: boolean };
  product?: { high: string; low: string; times: string };
  ordered_pair?: { high: string; low: string };
  extra_yahtzee?: { box: string; points: number; limit?: number; joker: string };
  columns?: { id: string; kind: string; multiplier?: number; middle?: string; all_thrown?: boolean }[];
}

/** A built-in game's name, or a house rule in full. */
type Rules = string | Ruleset;
type Sheet = Record<string, number>;

interface Cell {
  name: string;
  label: string;
}

interface BoxView {
  id: string;
  label: string;
  needs: string;
  scores: string;
  face: number;
  cells: Cell[];
}

interface RulesView {
  name: string;
  description: string;
  dice: number;
  rolls: number;
  turns: number;
  boxes: BoxView[];
  columns: { label: string; multiplier: number; all_thrown: boolean }[];
  last_turn_rolls: number;
  /** The stock at the start, in a game that has one. */
  spare: number | null;
  product: { label: string; below: string } | null;
  announceable: string[];
  threshold: number;
  has_extra: boolean;
  notes: string[];
  solvable: boolean;
  equally_good: number;
  ruleset: Ruleset;
  file: string;
}

interface Totals {
  score: number;
  extra: number;
  columns: { upper: number; bonus: number; total: number; product?: number }[];
  /** In a match. */
  spare?: number;
  spare_known?: boolean;
}

interface Question {
  rules: Rules;
  sheet: Sheet;
  dice?: number[];
  rolls_left?: number;
  announced?: string | null;
  all_thrown?: boolean;
  move?: string;
  target?: number;
  /** Sheets, or final scores. */
  opponents?: (Sheet | number)[];
}

/** A legal move. */
interface Offer {
  move: string;
  keep?: number[];
  box?: string;
  points?: number;
  /** What final dice score instead, if they came on an earlier roll. */
  earlier_points?: number[];
}

interface Move extends Offer {
  value: number;
  loss: number;
  /** Present when `value` is a chance. */
  expected?: number;
}

interface Story {
  move: string;
  now: number;
  later: number;
  upper_bonus?: number;
  sampled_games?: number;
  endings: { box: string; probability: number; points: number }[];
}

interface Advice {
  /** A better answer is on its way. */
  provisional?: boolean;
  score: number;
  value: number;
  exact: boolean;
  expected?: number;
  basis?: string;
  moves: Move[];
  explanation?: Story[];
  after?: { sheet?: Sheet };
}

interface Turn {
  seat: number;
  number: number;
  /** How many the turn allows. */
  rolls: number;
  /** Whether the roll on which the player stops changes the sheet. */
  roll_counts: boolean;
  rolls_made: number;
  dice: number[] | null;
  kept: number[];
  announced: string | null;
  moves: Offer[];
  request: Question | null;
  opponents: Sheet[];
}

interface Match {
  record: string;
  rules: Rules;
  players: (Totals & { name: string; computer: string | null; sheet: Sheet; open: string[]; earns_extra: boolean })[];
  turn: Turn | null;
  last: { seat: number; box: string; points: number; extra: number } | null;
  finished: boolean;
  winners: number[];
  can_undo: boolean;
}

type Remark = { mistake: false } | { mistake: true; exact: boolean; played: Move; best: Move; request: Question };

interface Progress {
  task?: string;
  done?: number;
  average?: number;
}

/** The dice on the table, in their places. A face of 0 is still to be rolled. */
interface Tray {
  faces: number[];
  held: boolean[];
  /** Whether the page rolled the last dice. */
  isRolled?: boolean;
}

interface Player {
  name: string;
  /** A computer's strength; empty for a person. */
  level: string;
}

interface Settings {
  advice: string;
  goal: string;
}

/** What a game starts from. */
interface Choices extends Settings {
  rules: Rules;
  players: Player[];
}

interface Game extends Settings {
  id: string;
  played: number;
  record: string;
  tray: Tray;
  summary: Summary;
}

interface View {
  title: string;
  /** `signal` ends when the reader leaves the screen. */
  enter(query: URLSearchParams, signal: AbortSignal): Promise<void>;
  draw(): Child;
  /** Returns whether the key was used. */
  press?(key: string): boolean;
}

/** The protocol's `error` object. */
interface Fault {
  field: string;
  message: string;
  code: string;
  line?: number;
  /** Each line at fault, where a file has any. */
  faults?: { line: number; message: string }[];
  /** Within the field, such as `boxes[9].points`. */
  path?: string;
  /** The box that it is about, as requests name it. */
  box?: string;
}
