// House rules as the browser keeps them. Numbers stay as typed, and what is switched off keeps its settings.

type Editing = import('./editing.js').Editing;

interface DraftBox extends Pick<BoxRule, 'id' | 'aliases' | 'after'> {
  label: string;
  /** For a box added in the form, whose id is no name. */
  firstLabel?: string;
  /** Which of the patterns below counts. */
  kind: string;
  face: number;
  groups: number[];
  same_face: boolean;
  run: number;
  any_of: string;
  points: string;
  add: string;
  subtract: boolean;
  /** Lists of numbers, as typed. Drafts from before these rules have none. */
  later?: string;
  times?: string;
  sum?: string;
  /** For the kind `cases`. */
  cases?: DraftBox[];
  isRemoved?: boolean;
}

interface DraftColumn extends Pick<import('yatz').Column, 'id' | 'middle' | 'all_thrown'> {
  kind: string;
  multiplier: string;
  /** As typed, if it was. The id is made of it. */
  name?: string;
}

interface DraftStep {
  threshold: string;
  points: string;
}

interface DraftAward {
  /** Empty for the sheet's total. */
  box: string;
  /** Which of the next two counts. */
  kind: 'total' | 'count';
  total: string;
  count: string;
  points: string;
}

interface DraftAwards {
  isOn: boolean;
  list: DraftAward[];
}

interface Draft extends Pick<Ruleset, 'name' | 'description' | 'aliases' | 'dice' | 'faces' | 'rolls' | 'scored_dice' | 'last_turn_rolls'> {
  boxes: DraftBox[];
  upper_bonus: DraftStep & { isOn: boolean; add_excess: boolean; steps?: DraftStep[] };
  spare_rolls?: { isOn: boolean; start: string; save: boolean; per_turn?: string };
  odd_die?: { isOn: boolean; low: number; high: number };
  awards?: DraftAwards;
  served_win?: { isOn: boolean; box: string };
  product?: { isOn: boolean; high: string; low: string; times: string };
  extra_yahtzee: { isOn: boolean; box: string; points: string; limit: string; joker: string };
  ordered_pair: { isOn: boolean; high: string; low: string };
  columns: DraftColumn[];
  removedColumns: DraftColumn[];
}

interface HouseRule {
  id: string;
  created: number;
  /** See lib/editions.js. */
  edition?: number;
  /** What its expected score is compared with. */
  base?: Rules;
  draft: Draft;
  /** The draft as it last was without a fault. */
  ruleset?: Ruleset;
  /** Those under which other screens may have remembered it. */
  formerNames?: string[];
  isDeleted?: boolean;
}
