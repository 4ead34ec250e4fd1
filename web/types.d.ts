// What the page draws, and what the service sends.

/** An element as `h` describes it. */
interface Recipe {
  tag: string;
  attributes: Record<string, string>;
  handlers: Record<string, unknown>;
  children: (Recipe | string)[];
}

type Child = Recipe | string | number | false | null | undefined | Child[];

// The page's names for the protocol's types.
type Advice = import('yatz').Advice;
type Comparison = import('yatz').Comparison;
type BoxRule = import('yatz').Box;
type BoxView = import('yatz').BoxView;
type Cell = import('yatz').Cell;
type Fault = import('yatz').Refusal;
type Marking = import('yatz').Marking;
type Move = import('yatz').RankedMove;
type Offer = import('yatz').Offer;
type Sheet = import('yatz').FilledSheet;
type Story = import('yatz').Explanation;
type Match = import('yatz').Match;
type RulesView = import('yatz').Description;
type Ruleset = import('yatz').Ruleset;
type Turn = NonNullable<Match['turn']>;
/** The page gives rules, sheets and dice in one form only. */
type Question = Omit<import('yatz').AdviseRequest, 'rules' | 'sheet' | 'dice'> & { rules: Rules; sheet: Sheet; dice?: number[] };
type Remark = { mistake: false } | (Required<import('yatz').Remark> & { mistake: true; request: Question });
/** A built-in game's name, or a house rule in full. */
type Rules = string | Ruleset;
type Totals = import('yatz').Totals;
type Progress = Partial<import('yatz').Progress>;

interface View {
  title: string;
  /** `signal` ends when the reader leaves the screen. */
  enter(query: URLSearchParams, signal: AbortSignal): Promise<void>;
  draw(): Child;
  /** Returns whether the key was used. */
  press?(key: string, event: KeyboardEvent): boolean;
  /** Whether it draws the page's status itself. */
  hasDock?(): boolean;
}
