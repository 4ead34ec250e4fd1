// Games and sheets.

/** A built-in game's name, a house rule in full, or changes to a built-in game. */
export type Rules = string | Ruleset | Variant;

/** Points by box, such as `{ sixes: 24, 'down.ones': 3 }`; also `extra-yahtzees` and `spare-rolls`. Absent or null is open. */
export type Sheet = Record<string, number | null | undefined>;

export interface Scoring {
  groups?: number[];
  same_face?: boolean;
  run?: number;
  any_of?: string[];
  /** The least and the most that the dice may total. */
  sum?: number[];
  /** One number, or one for each roll. */
  points?: number | number[];
  add?: string;
}

export interface Box extends Scoring {
  id: string;
  label?: string;
  aliases?: string[];
  face?: number;
  cases?: Scoring[];
  times?: number | number[];
  after?: string;
  subtract?: boolean;
}

export type ColumnKind = 'free' | 'down' | 'up' | 'outward' | 'inward' | 'dry' | 'announced';

export interface Column {
  id: string;
  kind?: ColumnKind;
  multiplier?: number;
  middle?: string;
  all_thrown?: boolean;
}

export interface BonusStep {
  threshold: number;
  points: number;
}

export interface Ruleset {
  format?: number;
  name: string;
  description?: string;
  aliases?: string[];
  dice?: number;
  scored_dice?: number;
  rolls?: number;
  last_turn_rolls?: number;
  spare_rolls?: { start?: number; save?: boolean };
  boxes: Box[];
  upper_bonus?: BonusStep & { add_excess?: boolean; steps?: BonusStep[] };
  product?: { high: string; low: string; times: string };
  ordered_pair?: { high: string; low: string };
  extra_yahtzee?: { box: string; points?: number; limit?: number; joker?: 'none' | 'free' | 'forced' | 'maximum' | 'matching' };
  columns?: Column[];
}

/** A JSON merge patch, in which null removes a field. */
type Patch<T> = T extends unknown[] ? T : T extends object ? { [K in keyof T]?: Patch<T[K]> | null } : T;

export interface Variant extends Patch<Omit<Ruleset, 'boxes'>> {
  extends: string;
  /** As an object, it changes boxes by id. */
  boxes?: Box[] | Record<string, Patch<Box> | null>;
}

// Keeps the other names private.
export {};
