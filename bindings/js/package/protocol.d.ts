// Generated from data/protocol.schema.json by scripts/generate.py. Do not edit.

/**
 * The points in each filled box; an absent or null box is open. `extra-yahtzees` counts those earned, and `spare-rolls` is the stock as the turn starts. The text that `--sheet` takes will do too.
 */
export type Sheet =
  | {
      [k: string]:
        | number
        | null
        | string
        | unknown[]
        | {
            [k: string]: unknown;
          };
    }
  | string;
/**
 * A built-in game's name or a ruleset, never a path.
 */
export type Rules = string | RulesetOrVariant;
/**
 * A game in full, or by how it differs from a built-in one.
 */
export type RulesetOrVariant = WholeRuleset | Variant;
/**
 * Which box may be filled next, and by which roll.
 */
export type ColumnKind = "free" | "down" | "up" | "dry" | "announced" | "outward" | "inward";
/**
 * How well a computer plays: a level, or the average that it should play at, to the nearest point.
 */
export type Strength = ("easy" | "medium" | "strong" | "perfect") | number;
/**
 * Where that move leads: the fields to send next.
 */
export type After =
  | {
      sheet: FilledSheet;
      /**
       * The open boxes, if the request needed them.
       */
      open?: string[];
      /**
       * The total of the face boxes, if the request needed it.
       */
      upper?: number;
      /**
       * The new total; null with `to_come`.
       */
      score: number | null;
      /**
       * What the score earned besides its box.
       */
      bonuses: {
        /**
         * The rule that paid.
         */
        bonus: "upper" | "extra-yahtzee" | "product" | "awards";
        /**
         * What it paid.
         */
        points: number;
      }[];
      /**
       * Whether the sheet is now full.
       */
      finished: boolean;
      rolls_left?: undefined;
      announced?: undefined;
      /**
       * Present after `keep none`, in a game where that matters.
       */
      all_thrown?: boolean;
    }
  | {
      sheet?: undefined;
      /**
       * The open boxes, if the request needed them.
       */
      open?: string[];
      /**
       * The total of the face boxes, if the request needed it.
       */
      upper?: number;
      score?: undefined;
      bonuses?: undefined;
      finished?: undefined;
      /**
       * After a keep or an announcement, the rerolls that will remain.
       */
      rolls_left: number;
      /**
       * The box declared this turn.
       */
      announced: string | null;
      /**
       * Present after `keep none`, in a game where that matters.
       */
      all_thrown?: boolean;
    };
/**
 * One review, or several.
 */
export type AnalyzeResponse = Review | Reviews;
/**
 * A built-in game's name, or a ruleset in full.
 */
export type WrittenRules = string | Ruleset;
/**
 * A card; or pars, for a game that is too large for one.
 */
export type GuideResponse = Card | Pars;
/**
 * Keeps a game without keeping anything itself: send the last answer's `record` and an `action`, and get the next.
 */
export type MatchRequest =
  | {
      /**
       * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
       */
      id?: unknown;
      /**
       * The method, where no route or call names it; by default `advise`.
       */
      method?: string;
      /**
       * The language of messages and labels, such as `en` or `fr`.
       */
      lang?: string;
      /**
       * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
       */
      quick?: boolean;
      /**
       * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
       */
      exact?: boolean;
      /**
       * Word errors and slips for a screen, without flags, paths or ids.
       */
      labels?: boolean;
      rules?: Rules;
      /**
       * To start a game, the players in the order of play: each a name or an object.
       */
      players: Player[];
      /**
       * The day of the game, such as `2026-12-31`.
       */
      date?: string;
      record?: undefined;
      /**
       * What rolls the dice. The record keeps it.
       */
      seed?: number;
      /**
       * Whether people type their dice, which undo then takes back too. The record keeps it.
       */
      real_dice?: boolean;
      /**
       * One action, or a list. If one is refused, none is done.
       */
      action?: Action | Action[];
    }
  | {
      /**
       * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
       */
      id?: unknown;
      /**
       * The method, where no route or call names it; by default `advise`.
       */
      method?: string;
      /**
       * The language of messages and labels, such as `en` or `fr`.
       */
      lang?: string;
      /**
       * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
       */
      quick?: boolean;
      /**
       * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
       */
      exact?: boolean;
      /**
       * Word errors and slips for a screen, without flags, paths or ids.
       */
      labels?: boolean;
      rules?: Rules;
      players?: undefined;
      /**
       * The day of the game, such as `2026-12-31`.
       */
      date?: string;
      /**
       * To go on with a game, its record.
       */
      record:
        | string
        | {
            [k: string]: unknown;
          }
        | unknown[];
      /**
       * What rolls the dice. The record keeps it.
       */
      seed?: number;
      /**
       * Whether people type their dice, which undo then takes back too. The record keeps it.
       */
      real_dice?: boolean;
      /**
       * One action, or a list. If one is refused, none is done.
       */
      action?: Action | Action[];
    };
export type Player =
  | string
  | {
      /**
       * The player's name.
       */
      name: string;
      /**
       * The strength, if the player is a computer.
       */
      computer?: Strength | null;
      sheet?: Sheet;
    };
/**
 * One step of a match.
 */
export type Action =
  | {
      /**
       * Makes the next roll. Undo never changes what the seed rolls.
       */
      do: "roll";
      /**
       * All the dice as they lie. Without them, the seed rolls.
       */
      dice?: string | number | ArrayLike<number>;
    }
  | {
      /**
       * `final` gives the dice that end the turn, without its rolls; they may be a first roll that lies on the table. `mend` puts right the dice on the table.
       */
      do: "final" | "mend";
      /**
       * All the dice, in any order: `"11666"` or `[1, 1, 6, 6, 6]`. An odd die comes last, as in `"12345+7"`.
       */
      dice: string | number | ArrayLike<number>;
    }
  | {
      /**
       * Keeps, announces or scores.
       */
      do: "move";
      /**
       * The move; or `best`, which may wait for a solve.
       */
      move: string;
      /**
       * Play to win against the others, and not for the best average.
       */
      win?: boolean;
    }
  | {
      /**
       * The box.
       */
      box: string;
      /**
       * The points in it; 0 crosses it out.
       */
      points: number;
      /**
       * Whether the turn earned an extra Yahtzee.
       */
      extra?: boolean;
      /**
       * The stock of rolls that the turn left.
       */
      spare?: number;
      /**
       * Writes a turn by its result alone.
       */
      do: "points";
    }
  | {
      /**
       * Makes a computer's next roll or move, which may wait for a solve.
       */
      do: "computer";
      /**
       * Play to win against the others, and not for the best average.
       */
      win?: boolean;
    }
  | {
      /**
       * The box.
       */
      box: string;
      /**
       * The points in it; 0 crosses it out.
       */
      points?: number;
      /**
       * Whether the turn earned an extra Yahtzee.
       */
      extra?: boolean;
      /**
       * The stock of rolls that the turn left.
       */
      spare?: number;
      /**
       * Changes a turn, or fills an open box out of turn. Later turns stand, but for extra Yahtzees that lose their first.
       */
      do: "amend";
      /**
       * The player's place in the order of play, from 0.
       */
      seat: number;
      /**
       * All the dice, in any order: `"11666"` or `[1, 1, 6, 6, 6]`. An odd die comes last, as in `"12345+7"`.
       */
      dice?: string | number | ArrayLike<number>;
      /**
       * Another box to move the turn to.
       */
      to?: string;
    }
  | {
      /**
       * Opens a box again. Whoever has most open boxes plays next. A gap in a `down` or `up` column is refused.
       */
      do: "clear";
      /**
       * The player's place in the order of play, from 0.
       */
      seat: number;
      /**
       * The box.
       */
      box: string;
    }
  | {
      /**
       * Gives a player another name. Undo leaves it.
       */
      do: "rename";
      /**
       * The player's place in the order of play, from 0.
       */
      seat: number;
      /**
       * The new name.
       */
      name: string;
    }
  | {
      /**
       * `undo` and `redo` apply to a person's last action, with all that computers did after it; amendments and redo go 200 deep. `helped` marks the next move as made with advice, and undo leaves that mark.
       */
      do: "undo" | "redo" | "helped";
    };
/**
 * The turn in hand; null once the game is finished.
 */
export type Turn = {
  /**
   * The player's place in the order of play, from 0.
   */
  seat: number;
  /**
   * Which of the player's turns it is, from 1.
   */
  number: number;
  /**
   * How many rolls the turn allows.
   */
  rolls: number;
  /**
   * Whether it matters on which roll the player stops.
   */
  roll_counts: boolean;
  /**
   * How many rolls have been made.
   */
  rolls_made: number;
  /**
   * The dice on the table; null while they are awaited.
   */
  dice: number[] | null;
  /**
   * Whether they were given as final dice.
   */
  final: boolean;
  /**
   * The plain dice that are kept.
   */
  kept: number[];
  /**
   * What the odd die shows, if it is kept.
   */
  kept_odd?: number;
  /**
   * The box declared this turn.
   */
  announced: string | null;
  /**
   * The legal moves.
   */
  moves: Offer[];
  /**
   * What to ask `advise`; null where there is nothing to ask.
   */
  request: AskedAgain | null;
  /**
   * The `opponents` to add to that request, in order to play to win.
   */
  opponents: FilledSheet[];
} | null;
/**
 * A puzzle, or with `answer` a marking.
 */
export type QuizResponse = Puzzle | Marking;
/**
 * The ruleset, or the list. With an `id`, the list goes under `rules`.
 */
export type RulesResponse =
  | {
      /**
       * The path or address of this schema, for an editor. yatz does not read it.
       */
      $schema?: string;
      /**
       * The version of the file format.
       */
      format?: number;
      /**
       * A built-in game, which the other fields patch.
       */
      extends?: string;
      /**
       * What the game is called. It changes neither the game nor its table.
       */
      name?: string;
      /**
       * A few words on the game, for people.
       */
      description?: string | null;
      /**
       * Other names that may be typed for it.
       */
      aliases?: string[];
      /**
       * How many dice are rolled; by default 5.
       */
      dice?: number;
      /**
       * Each die shows 1 to this; by default 6.
       */
      faces?: number | null;
      /**
       * One of the dice shows from the first number to the second.
       */
      odd_die?: number[] | null;
      /**
       * Each box takes only this many dice: those that score most there, or least in a `subtract` box and the product's `low`.
       */
      scored_dice?: number | null;
      /**
       * The rolls in a turn; by default 3.
       */
      rolls?: number;
      /**
       * The rolls in the turn that fills the sheet.
       */
      last_turn_rolls?: number | null;
      /**
       * A stock of rolls, for when a turn's own are used.
       */
      spare_rolls?: {
        /**
         * The stock at the start of the game.
         */
        start?: number;
        /**
         * The most that one turn may take from the stock. Not with `save`.
         */
        per_turn?: number | null;
        /**
         * Whether a turn's unused rolls join the stock.
         */
        save?: boolean;
      } | null;
      /**
       * A bonus for the total of the face boxes.
       */
      upper_bonus?: {
        /**
         * The total that the face boxes must reach.
         */
        threshold: number;
        /**
         * What that earns.
         */
        points: number;
        /**
         * Whether each point above the threshold is paid too.
         */
        add_excess?: boolean;
        /**
         * Higher bonuses, of which only the highest reached is paid.
         */
        steps?:
          | {
              /**
               * The total that the face boxes must reach.
               */
              threshold: number;
              /**
               * What that earns.
               */
              points: number;
            }[]
          | null;
      } | null;
      /**
       * Once three boxes are filled, the column gains (high − low) × times, or 0 if that is negative.
       */
      product?: {
        /**
         * The id of a box that does not count by itself.
         */
        high: string;
        /**
         * The id of a box that does not count by itself, and can't be crossed out.
         */
        low: string;
        /**
         * The id of the box that multiplies their difference.
         */
        times: string;
      } | null;
      /**
       * Two boxes, of which one must hold more than the other.
       */
      ordered_pair?: {
        /**
         * The id of the box that must hold more.
         */
        high: string;
        /**
         * The id of the box that must hold less.
         */
        low: string;
      } | null;
      /**
       * With these, the score is the sum of the awards earned, and what the boxes hold is only the total.
       */
      awards?: Award[] | null;
      /**
       * The id of a box. A turn's first roll that matches it wins the game at once.
       */
      served_win?: string | null;
      /**
       * What a repeated all-alike roll earns.
       */
      extra_yahtzee?: {
        /**
         * The id of the box that must be filled first.
         */
        box: string;
        /**
         * What each one earns, once that box holds more than 0.
         */
        points?: number;
        /**
         * How many times it can be earned.
         */
        limit?: number | null;
        /**
         * Where such a roll may go, and what it scores there.
         */
        joker?: "none" | "free" | "forced" | "maximum" | "matching";
      } | null;
      /**
       * The boxes, from top to bottom.
       */
      boxes: Box[];
      /**
       * The columns; by default a single `free` one.
       */
      columns?: Column[];
      /**
       * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
       */
      id?: unknown;
    }
  | GameSummary[]
  | {
      id: unknown;
      rules: GameSummary[];
    };
/**
 * The sums of each sheet. With an `id`, the list goes under `totals`.
 */
export type TotalsResponse =
  | Totals[]
  | {
      id: unknown;
      totals: Totals[];
    };
/**
 * What is wrong, for programs. Later releases may add codes.
 */
export type ErrorCode =
  | "bad-json"
  | "unknown-method"
  | "unknown-field"
  | "missing-field"
  | "repeated-field"
  | "bad-value"
  | "too-large"
  | "unknown-rules"
  | "bad-rules"
  | "unknown-box"
  | "unknown-column"
  | "ambiguous-name"
  | "needs-column"
  | "box-filled"
  | "impossible-points"
  | "not-an-entry"
  | "bad-sheet"
  | "bad-dice"
  | "illegal-move"
  | "game-over"
  | "nothing-to-undo"
  | "bad-record"
  | "bad-table"
  | "newer-format"
  | "cannot-read"
  | "cannot-write"
  | "interrupted"
  | "out-of-memory"
  | "forbidden"
  | "not-found"
  | "busy"
  | "invalid-input"
  | "failed";

export interface Protocol {
  methods: Methods;
  error: ErrorResponse;
  move: Move;
  position: Position;
}
export interface Methods {
  advise: {
    request: AdviseRequest;
    answer: Advice;
  };
  analyze: {
    request: AnalyzeRequest;
    answer: AnalyzeResponse;
  };
  coach: {
    request: CoachRequest;
    answer: Remark;
  };
  compare: {
    request: CompareRequest;
    answer: Comparison;
  };
  describe: {
    request: RulesRequest;
    answer: Description;
  };
  games: {
    request: CommonFields;
    answer: Catalogue;
  };
  guide: {
    request: GuideRequest;
    answer: GuideResponse;
  };
  habits: {
    request: HabitsRequest;
    answer: Habits;
  };
  match: {
    request: MatchRequest;
    answer: Match;
  };
  odds: {
    request: OddsRequest;
    answer: Odds;
  };
  quiz: {
    request: QuizRequest;
    answer: QuizResponse;
  };
  report: {
    request: AnalyzeRequest;
    answer: ReportResponse;
  };
  rules: {
    request: RulesRequest;
    answer: RulesResponse;
  };
  scoresheet: {
    request: ScoresheetRequest;
    answer: ReportResponse;
  };
  simulate: {
    request: SimulateRequest;
    answer: Simulation;
  };
  solve: {
    request: SolveRequest;
    answer: Solved;
  };
  standings: {
    request: StandingsRequest;
    answer: Standings;
  };
  stats: {
    request: StatsRequest;
    answer: Statistics;
  };
  sweep: {
    request: SweepRequest;
    answer: Sweep;
  };
  totals: {
    request: TotalsRequest;
    answer: TotalsResponse;
  };
  train: {
    request: TrainRequest;
    answer: Trained;
  };
  version: {
    request: CommonFields;
    answer: VersionResponse;
  };
  words: {
    request: CommonFields;
    answer: WordsResponse;
  };
}
/**
 * Ranks every legal move, and can judge, explain and apply one.
 */
export interface AdviseRequest {
  sheet?: Sheet;
  /**
   * The only boxes that are still open.
   */
  open?: string[] | string;
  /**
   * With `open`, the total of the face boxes.
   */
  upper?: number;
  /**
   * With `open`, the score so far. Without it, values are the points still to come.
   */
  score?: number | null;
  /**
   * The dice on the table, as `"11666"` or `[1, 1, 6, 6, 6]`. Without them, the answer is for before the first roll.
   */
  dice?: string | number | ArrayLike<number>;
  /**
   * Which roll of the turn gave the dice; by default the first.
   */
  roll?: number;
  /**
   * In place of `roll`, the rerolls still allowed, with any stock included.
   */
  rolls_left?: number;
  rules?: Rules;
  /**
   * The box declared this turn.
   */
  announced?: string | null;
  /**
   * Whether this later roll threw every die.
   */
  all_thrown?: boolean;
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  /**
   * Play for a final score of at least this.
   */
  target?: number;
  /**
   * Play to win against these, in their order of play. Each is a final score, a sheet, or an outline of one. An empty list is the same as none.
   */
  opponents?: (number | Sheet | Outline)[];
  /**
   * A move to judge and apply, such as `keep 66` or `score chance`; or `best`.
   */
  move?: string;
  strength?: Strength;
  /**
   * The same seed gives the same answer. Without one, a fresh one is drawn.
   */
  seed?: number;
  /**
   * List only this many moves.
   */
  top?: number;
  /**
   * Add the `explanation`.
   */
  explain?: boolean;
}
/**
 * A game in full.
 */
export interface WholeRuleset {
  /**
   * The path or address of this schema, for an editor. yatz does not read it.
   */
  $schema?: string;
  /**
   * The version of the file format.
   */
  format?: number;
  /**
   * A built-in game, which the other fields patch.
   */
  extends?: string;
  /**
   * What the game is called. It changes neither the game nor its table.
   */
  name?: string;
  /**
   * A few words on the game, for people.
   */
  description?: string | null;
  /**
   * Other names that may be typed for it.
   */
  aliases?: string[];
  /**
   * How many dice are rolled; by default 5.
   */
  dice?: number;
  /**
   * Each die shows 1 to this; by default 6.
   */
  faces?: number | null;
  /**
   * One of the dice shows from the first number to the second.
   */
  odd_die?: number[] | null;
  /**
   * Each box takes only this many dice: those that score most there, or least in a `subtract` box and the product's `low`.
   */
  scored_dice?: number | null;
  /**
   * The rolls in a turn; by default 3.
   */
  rolls?: number;
  /**
   * The rolls in the turn that fills the sheet.
   */
  last_turn_rolls?: number | null;
  /**
   * A stock of rolls, for when a turn's own are used.
   */
  spare_rolls?: {
    /**
     * The stock at the start of the game.
     */
    start?: number;
    /**
     * The most that one turn may take from the stock. Not with `save`.
     */
    per_turn?: number | null;
    /**
     * Whether a turn's unused rolls join the stock.
     */
    save?: boolean;
  } | null;
  /**
   * A bonus for the total of the face boxes.
   */
  upper_bonus?: {
    /**
     * The total that the face boxes must reach.
     */
    threshold: number;
    /**
     * What that earns.
     */
    points: number;
    /**
     * Whether each point above the threshold is paid too.
     */
    add_excess?: boolean;
    /**
     * Higher bonuses, of which only the highest reached is paid.
     */
    steps?:
      | {
          /**
           * The total that the face boxes must reach.
           */
          threshold: number;
          /**
           * What that earns.
           */
          points: number;
        }[]
      | null;
  } | null;
  /**
   * Once three boxes are filled, the column gains (high − low) × times, or 0 if that is negative.
   */
  product?: {
    /**
     * The id of a box that does not count by itself.
     */
    high: string;
    /**
     * The id of a box that does not count by itself, and can't be crossed out.
     */
    low: string;
    /**
     * The id of the box that multiplies their difference.
     */
    times: string;
  } | null;
  /**
   * Two boxes, of which one must hold more than the other.
   */
  ordered_pair?: {
    /**
     * The id of the box that must hold more.
     */
    high: string;
    /**
     * The id of the box that must hold less.
     */
    low: string;
  } | null;
  /**
   * With these, the score is the sum of the awards earned, and what the boxes hold is only the total.
   */
  awards?: Award[] | null;
  /**
   * The id of a box. A turn's first roll that matches it wins the game at once.
   */
  served_win?: string | null;
  /**
   * What a repeated all-alike roll earns.
   */
  extra_yahtzee?: {
    /**
     * The id of the box that must be filled first.
     */
    box: string;
    /**
     * What each one earns, once that box holds more than 0.
     */
    points?: number;
    /**
     * How many times it can be earned.
     */
    limit?: number | null;
    /**
     * Where such a roll may go, and what it scores there.
     */
    joker?: "none" | "free" | "forced" | "maximum" | "matching";
  } | null;
  /**
   * The boxes, from top to bottom.
   */
  boxes: Box[];
  /**
   * The columns; by default a single `free` one.
   */
  columns?: Column[];
}
export interface Award {
  /**
   * The id of the box that earns it. Without one, the sheet's total does.
   */
  box?: string;
  /**
   * What the box's points over all columns, or the sheet's total, must reach.
   */
  total?: number;
  /**
   * In place of `total`, in how many columns the box must hold more than 0.
   */
  count?: number;
  /**
   * What it adds to the score. Only an award for a total of 0 may be negative.
   */
  points: number;
}
/**
 * A row of the sheet.
 */
export interface Box {
  /**
   * A pattern: `[3, 2]` is three of one face and two of another.
   */
  groups?: number[];
  /**
   * Whether the groups may show the same face.
   */
  same_face?: boolean;
  /**
   * A pattern: this many faces in a row.
   */
  run?: number;
  /**
   * A pattern: dice that contain one of these sets, such as `"12345"`.
   */
  any_of?: (string | number)[];
  /**
   * The least and the most that the dice may total.
   */
  sum?: number[];
  /**
   * The points for a match: one number, or one for each roll on which the player may stop.
   */
  points?: number | number[];
  /**
   * Which dice are added to the points.
   */
  add?: "none" | "matched" | "all";
  /**
   * Its name in sheets and records, made of letters, digits, `-` and `_`.
   */
  id: string;
  /**
   * What the sheet calls it.
   */
  label?: string;
  /**
   * Other names that may be typed for it.
   */
  aliases?: string[];
  /**
   * A pattern: any dice match, and score the sum of those that show this face.
   */
  face?: number;
  /**
   * Several ways to score, in place of the box's own. The highest that matches counts.
   */
  cases?: Scoring[];
  /**
   * Multiplies the whole score: one number, or one for each roll.
   */
  times?: number | number[];
  /**
   * The box scores 0 unless the box with this id, in the same column, already holds points.
   */
  after?: string;
  /**
   * Whether the box counts against the total.
   */
  subtract?: boolean;
}
/**
 * Which dice match, and what they score. With no pattern, any dice match.
 */
export interface Scoring {
  /**
   * A pattern: `[3, 2]` is three of one face and two of another.
   */
  groups?: number[];
  /**
   * Whether the groups may show the same face.
   */
  same_face?: boolean;
  /**
   * A pattern: this many faces in a row.
   */
  run?: number;
  /**
   * A pattern: dice that contain one of these sets, such as `"12345"`.
   */
  any_of?: (string | number)[];
  /**
   * The least and the most that the dice may total.
   */
  sum?: number[];
  /**
   * The points for a match: one number, or one for each roll on which the player may stop.
   */
  points?: number | number[];
  /**
   * Which dice are added to the points.
   */
  add?: "none" | "matched" | "all";
}
/**
 * A column, with its own bonus and ordered pair.
 */
export interface Column {
  /**
   * Its name in sheets and records, made of letters, digits, `-` and `_`.
   */
  id: string;
  kind: ColumnKind;
  /**
   * Scales the column's total.
   */
  multiplier?: number;
  /**
   * In an `outward` or `inward` column, the id of the first box of the lower half.
   */
  middle?: string;
  /**
   * Whether a `dry` or `announced` column also takes any roll in which every die was thrown.
   */
  all_thrown?: boolean;
}
/**
 * A JSON merge patch on a built-in game: objects merge, null removes, and anything else replaces.
 */
export interface Variant {
  /**
   * The path or address of this schema, for an editor. yatz does not read it.
   */
  $schema?: string;
  /**
   * The version of the file format.
   */
  format?: number;
  /**
   * A built-in game, which the other fields patch.
   */
  extends: string;
  /**
   * What the game is called. It changes neither the game nor its table.
   */
  name?: string;
  /**
   * A few words on the game, for people.
   */
  description?: string | null;
  /**
   * Other names that may be typed for it.
   */
  aliases?: string[];
  /**
   * How many dice are rolled; by default 5.
   */
  dice?: number;
  /**
   * Each die shows 1 to this; by default 6.
   */
  faces?: number | null;
  /**
   * One of the dice shows from the first number to the second.
   */
  odd_die?: number[] | null;
  /**
   * Each box takes only this many dice: those that score most there, or least in a `subtract` box and the product's `low`.
   */
  scored_dice?: number | null;
  /**
   * The rolls in a turn; by default 3.
   */
  rolls?: number;
  /**
   * The rolls in the turn that fills the sheet.
   */
  last_turn_rolls?: number | null;
  /**
   * A stock of rolls, for when a turn's own are used.
   */
  spare_rolls?: {
    /**
     * The stock at the start of the game.
     */
    start?: number;
    /**
     * The most that one turn may take from the stock. Not with `save`.
     */
    per_turn?: number | null;
    /**
     * Whether a turn's unused rolls join the stock.
     */
    save?: boolean;
  } | null;
  /**
   * A bonus for the total of the face boxes.
   */
  upper_bonus?: {
    /**
     * The total that the face boxes must reach.
     */
    threshold?: number;
    /**
     * What that earns.
     */
    points?: number;
    /**
     * Whether each point above the threshold is paid too.
     */
    add_excess?: boolean;
    /**
     * Higher bonuses, of which only the highest reached is paid.
     */
    steps?:
      | {
          /**
           * The total that the face boxes must reach.
           */
          threshold: number;
          /**
           * What that earns.
           */
          points: number;
        }[]
      | null;
  } | null;
  /**
   * Once three boxes are filled, the column gains (high − low) × times, or 0 if that is negative.
   */
  product?: {
    /**
     * The id of a box that does not count by itself.
     */
    high?: string;
    /**
     * The id of a box that does not count by itself, and can't be crossed out.
     */
    low?: string;
    /**
     * The id of the box that multiplies their difference.
     */
    times?: string;
  } | null;
  /**
   * Two boxes, of which one must hold more than the other.
   */
  ordered_pair?: {
    /**
     * The id of the box that must hold more.
     */
    high?: string;
    /**
     * The id of the box that must hold less.
     */
    low?: string;
  } | null;
  /**
   * With these, the score is the sum of the awards earned, and what the boxes hold is only the total.
   */
  awards?: Award[] | null;
  /**
   * The id of a box. A turn's first roll that matches it wins the game at once.
   */
  served_win?: string | null;
  /**
   * What a repeated all-alike roll earns.
   */
  extra_yahtzee?: {
    /**
     * The id of the box that must be filled first.
     */
    box?: string;
    /**
     * What each one earns, once that box holds more than 0.
     */
    points?: number;
    /**
     * How many times it can be earned.
     */
    limit?: number | null;
    /**
     * Where such a roll may go, and what it scores there.
     */
    joker?: "none" | "free" | "forced" | "maximum" | "matching";
  } | null;
  /**
   * A list replaces the boxes. An object patches them by id, and a new id goes at the end.
   */
  boxes?:
    | BoxFields[]
    | {
        [k: string]:
          | BoxFields
          | null
          | {
              [k: string]: unknown;
            };
      };
  /**
   * A list replaces the columns, and an object patches them by id.
   */
  columns?:
    | ColumnFields[]
    | {
        [k: string]:
          | ColumnFields
          | null
          | {
              [k: string]: unknown;
            };
      }
    | null;
}
/**
 * A row of the sheet.
 */
export interface BoxFields {
  /**
   * A pattern: `[3, 2]` is three of one face and two of another.
   */
  groups?: number[];
  /**
   * Whether the groups may show the same face.
   */
  same_face?: boolean;
  /**
   * A pattern: this many faces in a row.
   */
  run?: number;
  /**
   * A pattern: dice that contain one of these sets, such as `"12345"`.
   */
  any_of?: (string | number)[];
  /**
   * The least and the most that the dice may total.
   */
  sum?: number[];
  /**
   * The points for a match: one number, or one for each roll on which the player may stop.
   */
  points?: number | number[];
  /**
   * Which dice are added to the points.
   */
  add?: "none" | "matched" | "all";
  /**
   * Its name in sheets and records, made of letters, digits, `-` and `_`.
   */
  id?: string;
  /**
   * What the sheet calls it.
   */
  label?: string;
  /**
   * Other names that may be typed for it.
   */
  aliases?: string[];
  /**
   * A pattern: any dice match, and score the sum of those that show this face.
   */
  face?: number;
  /**
   * Several ways to score, in place of the box's own. The highest that matches counts.
   */
  cases?: Scoring[];
  /**
   * Multiplies the whole score: one number, or one for each roll.
   */
  times?: number | number[];
  /**
   * The box scores 0 unless the box with this id, in the same column, already holds points.
   */
  after?: string;
  /**
   * Whether the box counts against the total.
   */
  subtract?: boolean;
}
/**
 * A column, with its own bonus and ordered pair.
 */
export interface ColumnFields {
  /**
   * Its name in sheets and records, made of letters, digits, `-` and `_`.
   */
  id?: string;
  kind?: ColumnKind;
  /**
   * Scales the column's total.
   */
  multiplier?: number;
  /**
   * In an `outward` or `inward` column, the id of the first box of the lower half.
   */
  middle?: string;
  /**
   * Whether a `dry` or `announced` column also takes any roll in which every die was thrown.
   */
  all_thrown?: boolean;
}
/**
 * A sheet by its open boxes.
 */
export interface Outline {
  sheet?: Sheet;
  /**
   * The only boxes that are still open.
   */
  open: string[] | string;
  /**
   * With `open`, the total of the face boxes.
   */
  upper?: number;
  /**
   * With `open`, the score so far. Without it, values are the points still to come.
   */
  score?: number | null;
}
export interface Advice {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The sheet's total so far.
   */
  score: number;
  /**
   * The expected final score under best play; with `target` or `opponents`, a probability.
   */
  value: number;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * Present if `open` came without `score`. Values are then the points still to come.
   */
  to_come?: boolean;
  /**
   * In a game with awards, what the boxes add up to.
   */
  total?: number;
  /**
   * Present if the request was `quick`, and asking without that may do better.
   */
  provisional?: boolean;
  /**
   * Present if the answer is an estimate, and asking with `exact` would make it exact.
   */
  can_be_exact?: boolean;
  /**
   * Present if expected scores are estimates: from trained weights, its own or a near sheet's, or from the columns' own values.
   */
  basis?: "learned" | "columns";
  /**
   * The stock that was assumed, if the sheet gave none.
   */
  assumed_spare_rolls?: number;
  /**
   * With `target` or `opponents`, the expected score under best-average play.
   */
  expected?: number;
  /**
   * Every legal move, best first. Of equal values, scoring comes first, then announcing, then keeping; then the order of the sheet or the dice.
   */
  moves: RankedMove[];
  judged?: RankedMove;
  after?: After;
  reason?: Reason;
  /**
   * With `explain`, how the best move and one other tend to end.
   */
  explanation?: Explanation[];
}
/**
 * A move, and what it is worth.
 */
export interface RankedMove {
  /**
   * Its name, such as `keep 344`, `keep none`, `score chance` or `announce announced.yams`.
   */
  move: string;
  /**
   * The plain dice that are kept.
   */
  keep?: number[];
  /**
   * What the odd die shows, if it is kept.
   */
  keep_odd?: number;
  /**
   * The box that it scores or announces.
   */
  box?: string;
  /**
   * The points that it writes there, if it scores.
   */
  points?: number;
  /**
   * With `labels`, its words for a list or a sentence, such as "keep 6 6 6".
   */
  phrase?: string;
  /**
   * Beside `phrase`, the move as an order, such as "Keep 6 6 6 and roll two."
   */
  instruction?: string;
  /**
   * The expected final score after it; or a probability, where the question is about one.
   */
  value: number;
  /**
   * The best move's value less this one's.
   */
  loss: number;
  /**
   * With `target` or `opponents`, the expected score under best-average play.
   */
  expected?: number;
  /**
   * With `labels`, in `advise`: present if it is the same as an earlier move, but for an identical column.
   */
  repeats?: boolean;
  /**
   * With `labels`, in `advise`: whether it is as good as the best move.
   */
  as_good?: boolean;
  /**
   * In `odds`, the chance of making the box after it.
   */
  probability?: number;
}
/**
 * The points in each filled box, with any `extra-yahtzees` and `spare-rolls`.
 */
export interface FilledSheet {
  [k: string]: number;
}
/**
 * Why the best move is better than another.
 */
export interface Reason {
  /**
   * One or two sentences, which name the largest term.
   */
  text: string;
  /**
   * The kind of the largest term in favour of the best move; or `risk`, `tie` or `forced`.
   */
  kind: string;
  /**
   * They add up to the gap in points between the two moves, and the largest in size comes first.
   */
  terms: {
    /**
     * A kind, and after a colon its box if it has one.
     */
    name: string;
    /**
     * What it adds in favour of the best move.
     */
    points: number;
  }[];
}
export interface Explanation {
  /**
   * The move.
   */
  move: string;
  /**
   * The mean points of this turn.
   */
  now: number;
  /**
   * The mean points of the turns after it.
   */
  later: number;
  /**
   * The chance of the upper bonus.
   */
  upper_bonus?: number;
  /**
   * Present if that chance is an estimate, from so many games.
   */
  sampled_games?: number;
  /**
   * Where the turn ends.
   */
  endings: {
    /**
     * A box.
     */
    box: string;
    /**
     * The chance of ending there.
     */
    probability: number;
    /**
     * The mean points written there.
     */
    points: number;
  }[];
}
/**
 * Reviews each game of a file.
 */
export interface AnalyzeRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * The text of a game's file, or a JSON record as it is.
   */
  record:
    | string
    | {
        [k: string]: unknown;
      }
    | unknown[];
  /**
   * How to read what the file leaves open.
   *
   * Items: A way to read a file.
   */
  read_as?: (
    | "zeros"
    | "player"
    | "aside"
    | "points"
    | "counts"
    | "balance"
    | "boxes-down"
    | "boxes-across"
    | "turn-table"
    | "rounds"
    | "names-across"
    | "names-down"
    | "notes"
  )[];
  /**
   * Refuse a record that has slips.
   */
  strict?: boolean;
  /**
   * Asks for the chances of winning, which every review of several players has.
   */
  win?: boolean;
}
/**
 * The review of one game.
 */
export interface Review {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The game's file, where `yatz analyze` read several.
   */
  file?: string;
  /**
   * What the file calls this game, among several.
   */
  title?: string;
  /**
   * The day of the game, such as `2026-12-31`.
   */
  date?: string;
  /**
   * The first player's `start`.
   */
  start: number;
  /**
   * Whether no expected score is an estimate.
   */
  exact: boolean;
  /**
   * For estimates, the loss that can't be told from none.
   */
  noise?: number;
  /**
   * Present if percentiles and box means are estimates, from so many games.
   */
  sampled_games?: number;
  /**
   * Present for a paper scorecard.
   */
  scorecard?: boolean;
  /**
   * The players, in the order of play.
   */
  players: PlayerReview[];
  /**
   * What can't have happened as written.
   */
  slips: {
    /**
     * The line of the file.
     */
    line: number;
    /**
     * Whose turn it is about.
     */
    player: string;
    /**
     * That line as it was typed.
     */
    text: string;
    /**
     * What does not fit.
     */
    message: string;
  }[];
  /**
   * A sentence for each line or column that was left out.
   */
  skipped: string[];
  /**
   * Sentences on how the file was read.
   */
  reading: string[];
  /**
   * Present if blank boxes could be counted as zeros.
   */
  readings?: Reading[];
  /**
   * Where there are slips under a game that was named, the built-in games under which there would be none.
   */
  fits: string[];
  /**
   * With several players, the names of those who won.
   */
  winners?: string[];
  /**
   * With several players, the names of those who played best.
   */
  played_best?: string[];
  /**
   * With several players, up to three rolls or decisions that moved a chance most, the largest first.
   */
  turning_points?: {
    /**
     * Whose turn it was.
     */
    player: string;
    /**
     * Which of the player's own turns it is, from 1.
     */
    turn: number;
    /**
     * Their chance of winning before it.
     */
    before: number;
    /**
     * Their chance after it.
     */
    after: number;
    /**
     * Whether it was a roll or a decision.
     */
    cause: "luck" | "error";
  }[];
  /**
   * With several players, their chances of winning through the game.
   */
  winning?: {
    /**
     * How many turns had been played.
     */
    turns: number;
    /**
     * Each player's chance.
     */
    chances: number[];
    /**
     * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
     */
    exact: boolean;
  }[];
}
/**
 * One player's part in a review. One who is known only by a total has no `sheet`, `expected`, `luck`, `error` or `unseen`.
 */
export interface PlayerReview {
  /**
   * The expected final score afterwards. For a player it is `start + luck - error + unseen`.
   */
  expected?: number;
  /**
   * What the rolls added to it.
   */
  luck?: number;
  /**
   * What the decisions took from it.
   */
  error?: number;
  /**
   * What can't be split into the two, since the rolls are not recorded.
   */
  unseen?: number;
  /**
   * The player's name.
   */
  name: string;
  /**
   * The sheet's total; or with awards, their sum.
   */
  score: number;
  /**
   * In a game with awards, what the boxes add up to.
   */
  total?: number;
  /**
   * The expected final score before the first turn.
   */
  start: number;
  /**
   * Whether the sheet is full.
   */
  finished: boolean;
  /**
   * For a full sheet, the percentage of best-play games from the same start that end lower, ties counting half.
   */
  percentile?: number;
  /**
   * With several players, the chance of winning before the first turn.
   */
  chance_start?: number;
  /**
   * What everyone's rolls added to that chance.
   */
  chance_luck?: number;
  /**
   * What the player's own decisions took from it.
   */
  chance_error?: number;
  /**
   * What the other players' decisions added to it.
   */
  chance_others?: number;
  /**
   * What the record or an estimate does not account for.
   */
  chance_unseen?: number;
  /**
   * The chance at the end: `chance_start + chance_luck - chance_error + chance_others + chance_unseen`.
   */
  chance_end?: number;
  /**
   * Present if single rolls were taken as final dice.
   */
  final_assumed?: boolean;
  sheet?: FilledSheet;
  /**
   * For a scorecard, each box by name.
   */
  boxes?: {
    [k: string]: {
      /**
       * Its points; null if it is open.
       */
      points: number | null;
      /**
       * Its mean under best play.
       */
      mean: number;
    };
  };
  /**
   * The decisions, in the order played.
   */
  decisions: Decision[];
  /**
   * The turns, in the order played.
   */
  turns: TurnReview[];
}
/**
 * One move, judged.
 */
export interface Decision {
  /**
   * Which of the player's own turns it is, from 1.
   */
  turn: number;
  /**
   * The move that was made.
   */
  move: string;
  /**
   * The best move.
   */
  best: string;
  /**
   * The expected points that were given up.
   */
  loss: number;
  request: AskedAgain;
  /**
   * Which roll of the turn gave the dice; null for final dice.
   */
  roll: number | null;
  /**
   * The dice on the table.
   */
  dice: string;
  /**
   * How good the move was.
   */
  grade: "fine" | "slight" | "mistake" | "blunder" | "gamble";
  /**
   * The broad kind of a wrong move.
   */
  kind?:
    | "kept-too-many"
    | "kept-too-few"
    | "kept-others"
    | "stopped-early"
    | "rolled-on"
    | "wrong-box"
    | "wrong-cross"
    | "announcement";
  /**
   * With several players, the mover's chance of winning after the move.
   */
  chance?: number;
  /**
   * With several players, the mover's best chance of winning less that one.
   */
  chance_lost?: number;
  reason?: Reason;
  /**
   * Present if the move gave up points, but is graded `fine` since the game was already decided.
   */
  decided?: boolean;
  /**
   * For a gamble, what it added to the chance of winning.
   */
  chance_gained?: number;
  /**
   * Present if the move was made with advice.
   */
  helped?: boolean;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * The line of the file.
   */
  line: number;
}
/**
 * The request that asks `advise` about this position.
 */
export interface AskedAgain {
  sheet: Sheet;
  /**
   * The only boxes that are still open.
   */
  open?: string[] | string;
  /**
   * With `open`, the total of the face boxes.
   */
  upper?: number;
  /**
   * With `open`, the score so far. Without it, values are the points still to come.
   */
  score?: number | null;
  /**
   * The dice on the table, as `"11666"` or `[1, 1, 6, 6, 6]`. Without them, the answer is for before the first roll.
   */
  dice?: string | number | ArrayLike<number>;
  /**
   * Which roll of the turn gave the dice; by default the first.
   */
  roll?: number;
  /**
   * In place of `roll`, the rerolls still allowed, with any stock included.
   */
  rolls_left?: number;
  rules: Rules;
  /**
   * The box declared this turn.
   */
  announced?: string | null;
  /**
   * Whether this later roll threw every die.
   */
  all_thrown?: boolean;
}
export interface TurnReview {
  /**
   * The expected final score afterwards. For a player it is `start + luck - error + unseen`.
   */
  expected: number;
  /**
   * What the rolls added to it.
   */
  luck: number;
  /**
   * What the decisions took from it.
   */
  error: number;
  /**
   * What can't be split into the two, since the rolls are not recorded.
   */
  unseen: number;
  /**
   * Which of the player's own turns it is, from 1.
   */
  turn: number;
  /**
   * The line of the file.
   */
  line: number;
  /**
   * The box that it filled, once it is over.
   */
  box?: string;
  /**
   * The points that it wrote.
   */
  points?: number;
}
export interface Reading {
  /**
   * What to add to the request's `read_as`.
   */
  read_as:
    | "zeros"
    | "player"
    | "aside"
    | "points"
    | "counts"
    | "balance"
    | "boxes-down"
    | "boxes-across"
    | "turn-table"
    | "rounds"
    | "names-across"
    | "names-down"
    | "notes";
  /**
   * What that does.
   */
  text: string;
}
/**
 * The answer for several games.
 */
export interface Reviews {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * A review of each game.
   */
  games: Review[];
  /**
   * An entry for each player and each set of games that are alike.
   */
  players: PlayerHabits[];
}
export interface PlayerHabits {
  /**
   * The player's name.
   */
  name: string;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * False for games of final dice.
   */
  keeps: boolean;
  /**
   * The mean error of whole games with no help; if there are none, of the games that there are.
   */
  error_per_game: number;
  /**
   * The average that their decisions are worth. It needs whole games with every roll, played without advice.
   */
  strength?: number;
  /**
   * The standard error of `strength`, from two such games on.
   */
  strength_stderr?: number;
  /**
   * The mean loss of the moves made without help, over whole games.
   */
  error_per_decision: number;
  /**
   * The error in each game reviewed; null for one that is not among these.
   */
  errors: (number | null)[];
  /**
   * These games, in order of date.
   */
  games: {
    /**
     * The game's place among those reviewed, from 0.
     */
    game: number;
    /**
     * Its day, if that is known.
     */
    date: string | null;
    /**
     * Whether it is a whole game.
     */
    whole: boolean;
    /**
     * How many decisions were judged.
     */
    decisions: number;
    /**
     * How many were made with advice.
     */
    helped: number;
    /**
     * What the decisions cost.
     */
    error: number;
  }[];
  /**
   * Broad kinds of mistake.
   */
  habits: {
    /**
     * The broad kind of a wrong move.
     */
    kind:
      | "kept-too-many"
      | "kept-too-few"
      | "kept-others"
      | "stopped-early"
      | "rolled-on"
      | "wrong-box"
      | "wrong-cross"
      | "announcement";
    /**
     * How often it was made.
     */
    count: number;
    /**
     * What it cost in all.
     */
    loss: number;
  }[];
  /**
   * Narrow kinds of mistake, with those made only once last.
   */
  patterns: Pattern[];
}
export interface Pattern {
  /**
   * The name of a narrow kind of mistake.
   */
  kind: string;
  /**
   * The mistake in words.
   */
  text: string;
  /**
   * How often it was made.
   */
  count: number;
  /**
   * What it costs in a game.
   */
  loss_per_game: number;
  /**
   * Its worst case.
   */
  example: {
    /**
     * Which of the player's own turns it is, from 1.
     */
    turn: number;
    /**
     * The move that was made.
     */
    move: string;
    /**
     * The best move.
     */
    best: string;
    /**
     * The expected points that were given up.
     */
    loss: number;
    request: AskedAgain;
    /**
     * The game's place among those reviewed, from 0.
     */
    game: number;
  };
}
/**
 * Judges the last move of a record.
 */
export interface CoachRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * The text of a game's file, or a JSON record as it is.
   */
  record:
    | string
    | {
        [k: string]: unknown;
      }
    | unknown[];
  /**
   * The loss that passes without remark; by default 2 points.
   */
  tolerance?: number;
}
export interface Remark {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * Whether a review would call the move a mistake, and it lost more than the tolerance. If the move can't be judged, this is the only field.
   */
  mistake: boolean;
  /**
   * The player's place in the order of play, from 0.
   */
  seat?: number;
  /**
   * The player's name.
   */
  name?: string;
  played?: RankedMove;
  best?: RankedMove;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact?: boolean;
  request?: AskedAgain;
  /**
   * For a mistake, the remark in words.
   */
  sentence?: string;
}
/**
 * Sets two games side by side.
 */
export interface CompareRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  other: Rules;
}
export interface Comparison {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * The names of the two games.
   */
  rules: string[];
  /**
   * The expected score of each.
   */
  values: number[];
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * The second game's expected score less the first's. Estimates are measured like for like.
   */
  difference: number;
  /**
   * Its standard error; 0 if both games are solved.
   */
  difference_stderr: number;
  /**
   * False if the difference is within twice its error, so that even its sign is in doubt.
   */
  clear: boolean;
  /**
   * How many games were played to find the changed moves.
   */
  games: number;
  /**
   * Where the rules differ.
   */
  differences: {
    /**
     * The box or the rule.
     */
    what: string;
    /**
     * What each game says of it.
     */
    texts: string[];
  }[];
  /**
   * Where best play differs.
   */
  changed: {
    /**
     * The change in words.
     */
    text: string;
    /**
     * The dice of an example.
     */
    dice: string;
    /**
     * The best move in each game.
     */
    moves: string[];
    /**
     * How often it comes up in a game.
     */
    per_game: number;
    /**
     * What it costs to play the one game's move in the other.
     */
    loss: number;
    /**
     * The example in each game.
     */
    requests: AskedAgain[];
  }[];
}
/**
 * Checks a ruleset and gives it in full; or, given none, lists the built-in games.
 */
export interface RulesRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * In place of `rules`, the text of a ruleset file.
   */
  text?: string;
}
export interface Description {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The name of the game.
   */
  name: string;
  /**
   * A few words on the game.
   */
  description: string;
  /**
   * What people call the game.
   */
  title: string;
  /**
   * How many dice are rolled.
   */
  dice: number;
  /**
   * The plain dice show 1 to this.
   */
  faces: number;
  /**
   * The lowest and the highest number on the odd die; null in a game without one.
   */
  odd_die: number[] | null;
  /**
   * What earns match points, in a game that is played for them.
   */
  awards: AwardView[];
  /**
   * The rolls in a turn.
   */
  rolls: number;
  /**
   * The rolls in the turn that fills the sheet.
   */
  last_turn_rolls: number;
  /**
   * The turns in a game.
   */
  turns: number;
  /**
   * The boxes, from top to bottom.
   */
  boxes: BoxView[];
  /**
   * The columns.
   */
  columns: {
    /**
     * Its name in sheets and records, made of letters, digits, `-` and `_`.
     */
    id: string;
    kind: ColumnKind;
    /**
     * What the sheet calls it.
     */
    label: string;
    /**
     * Scales its total.
     */
    multiplier: number;
    /**
     * Whether it also takes any roll in which every die was thrown.
     */
    all_thrown: boolean;
  }[];
  /**
   * The boxes that can be announced.
   */
  announceable: string[];
  /**
   * The rows of the sheet, from top to bottom.
   */
  rows: RowView[];
  /**
   * Whether extra Yahtzees earn points.
   */
  has_extra: boolean;
  /**
   * The stock of rolls at the start; null in a game without one.
   */
  spare: number | null;
  /**
   * The other rules, in words.
   */
  notes: string[];
  /**
   * Whether the game is small enough to be solved whole.
   */
  solvable: boolean;
  /**
   * Moves that differ by less than this are as good as each other.
   */
  equally_good: number;
  ruleset: Ruleset;
  /**
   * The ruleset as text to edit.
   */
  file: string;
}
export interface AwardView {
  /**
   * What it takes, in words.
   */
  label: string;
  /**
   * The figure to reach.
   */
  threshold: number;
  /**
   * What it adds to the score.
   */
  points: number;
}
export interface BoxView {
  /**
   * Its name in sheets and records, made of letters, digits, `-` and `_`.
   */
  id: string;
  /**
   * What the sheet calls it.
   */
  label: string;
  /**
   * The dice that it needs, in words.
   */
  needs: string;
  /**
   * What it scores, in words.
   */
  scores: string;
  /**
   * Its face; 0 in the lower section.
   */
  face: number;
  /**
   * The points that it can hold.
   */
  possible: number[];
  /**
   * The box in each column.
   */
  cells: Cell[];
}
export interface Cell {
  /**
   * Its name in a sheet or a move.
   */
  name: string;
  /**
   * Its name for people.
   */
  label: string;
}
export interface RowView {
  /**
   * A box, or the field of `totals` that the row shows.
   */
  kind: "box" | "product" | "upper" | "bonus" | "extra" | "spare" | "total";
  /**
   * What the sheet calls it.
   */
  label: string;
  /**
   * Whether it is in the lower half, for a sheet drawn in two.
   */
  lower: boolean;
  /**
   * For a box, its place in `boxes`.
   */
  box?: number;
  /**
   * For a row that a sheet holds as a count, its name there.
   */
  entry?: string;
}
/**
 * A ruleset as yatz writes it.
 */
export interface Ruleset {
  /**
   * The path or address of this schema, for an editor. yatz does not read it.
   */
  $schema?: string;
  /**
   * The version of the file format.
   */
  format?: number;
  /**
   * A built-in game, which the other fields patch.
   */
  extends?: string;
  /**
   * What the game is called. It changes neither the game nor its table.
   */
  name: string;
  /**
   * A few words on the game, for people.
   */
  description?: string;
  /**
   * Other names that may be typed for it.
   */
  aliases?: string[];
  /**
   * How many dice are rolled; by default 5.
   */
  dice: number;
  /**
   * Each die shows 1 to this; by default 6.
   */
  faces?: number;
  /**
   * One of the dice shows from the first number to the second.
   */
  odd_die?: number[];
  /**
   * Each box takes only this many dice: those that score most there, or least in a `subtract` box and the product's `low`.
   */
  scored_dice?: number;
  /**
   * The rolls in a turn; by default 3.
   */
  rolls: number;
  /**
   * The rolls in the turn that fills the sheet.
   */
  last_turn_rolls?: number;
  /**
   * A stock of rolls, for when a turn's own are used.
   */
  spare_rolls?: {
    /**
     * The stock at the start of the game.
     */
    start?: number;
    /**
     * The most that one turn may take from the stock. Not with `save`.
     */
    per_turn?: number | null;
    /**
     * Whether a turn's unused rolls join the stock.
     */
    save?: boolean;
  };
  /**
   * A bonus for the total of the face boxes.
   */
  upper_bonus?: {
    /**
     * The total that the face boxes must reach.
     */
    threshold: number;
    /**
     * What that earns.
     */
    points: number;
    /**
     * Whether each point above the threshold is paid too.
     */
    add_excess?: boolean;
    /**
     * Higher bonuses, of which only the highest reached is paid.
     */
    steps?:
      | {
          /**
           * The total that the face boxes must reach.
           */
          threshold: number;
          /**
           * What that earns.
           */
          points: number;
        }[]
      | null;
  };
  /**
   * Once three boxes are filled, the column gains (high − low) × times, or 0 if that is negative.
   */
  product?: {
    /**
     * The id of a box that does not count by itself.
     */
    high: string;
    /**
     * The id of a box that does not count by itself, and can't be crossed out.
     */
    low: string;
    /**
     * The id of the box that multiplies their difference.
     */
    times: string;
  };
  /**
   * Two boxes, of which one must hold more than the other.
   */
  ordered_pair?: {
    /**
     * The id of the box that must hold more.
     */
    high: string;
    /**
     * The id of the box that must hold less.
     */
    low: string;
  };
  /**
   * With these, the score is the sum of the awards earned, and what the boxes hold is only the total.
   */
  awards?: Award[];
  /**
   * The id of a box. A turn's first roll that matches it wins the game at once.
   */
  served_win?: string;
  /**
   * What a repeated all-alike roll earns.
   */
  extra_yahtzee?: {
    /**
     * The id of the box that must be filled first.
     */
    box: string;
    /**
     * What each one earns, once that box holds more than 0.
     */
    points?: number;
    /**
     * How many times it can be earned.
     */
    limit?: number | null;
    /**
     * Where such a roll may go, and what it scores there.
     */
    joker?: "none" | "free" | "forced" | "maximum" | "matching";
  };
  /**
   * The boxes, from top to bottom.
   */
  boxes: Box[];
  /**
   * The columns; by default a single `free` one.
   */
  columns?: Column[];
}
/**
 * The fields that every request may have.
 */
export interface CommonFields {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
}
export interface Catalogue {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  default: WrittenRules;
  /**
   * The built-in game that people play where the request's language is spoken.
   */
  regional: string;
  /**
   * The games.
   */
  games: ListedGame[];
  /**
   * The families of games.
   */
  families: {
    /**
     * Its name for programs.
     */
    id: string;
    /**
     * Its name for people.
     */
    title: string;
    /**
     * The names of its games.
     */
    games: string[];
  }[];
  /**
   * The strengths of computers, weakest first.
   *
   * Items: A named strength.
   */
  levels: ("easy" | "medium" | "strong" | "perfect")[];
  /**
   * The languages that yatz speaks.
   */
  languages: {
    /**
     * The language of messages and labels, such as `en` or `fr`.
     */
    code: string;
    /**
     * Its own name for itself.
     */
    name: string;
  }[];
  /**
   * The most that a ruleset may have.
   */
  limits: {
    /**
     * The most awards.
     */
    awards: number;
    /**
     * The most boxes.
     */
    boxes: number;
    /**
     * The most columns.
     */
    columns: number;
  };
}
export interface ListedGame {
  /**
   * The name of the game.
   */
  name: string;
  /**
   * A few words on the game.
   */
  description: string;
  /**
   * What people call the game.
   */
  title: string;
  /**
   * The id of its family.
   */
  family: string;
}
/**
 * Gives a strategy that a person can learn.
 */
export interface GuideRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * The most rules on the card; by default 12.
   */
  max_rules?: number;
  /**
   * Search for a card afresh, with this many passes.
   */
  passes?: number;
  /**
   * Search for a card afresh, from this seed.
   */
  seed?: number;
}
/**
 * A strategy card, which is also the format of its file.
 */
export interface Card {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  game?: Rules;
  /**
   * The mean under best play.
   */
  optimum?: number;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact?: boolean;
  /**
   * The points to expect in each box.
   */
  par: {
    [k: string]: number;
  };
  /**
   * In a file that `guide --output` wrote, the command that made it.
   */
  command?: string;
  /**
   * The version of the file format.
   */
  format: number;
  /**
   * The card's mean score.
   */
  mean?: number;
  /**
   * What to keep. The first rule that applies is followed.
   */
  rules: {
    keep: Shape;
    /**
     * What must also be true.
     */
    if?: {
      /**
       * Something about the sheet or the turn.
       */
      fact: "box-open" | "either-open" | "last-reroll" | "bonus-earned" | "open-at-most" | "upper-open-at-most";
      /**
       * The box of `box-open`, or the first of `either-open`.
       */
      box?: string;
      /**
       * The second box of `either-open`.
       */
      other?: string;
      /**
       * The number of boxes, for the last two facts.
       */
      count?: number;
      /**
       * False if the fact must not be true.
       */
      holds?: boolean;
    }[];
    /**
     * The rule in words.
     */
    text?: string;
    /**
     * What the rule adds to the mean.
     */
    worth?: number;
    /**
     * A position that this rule decides.
     */
    example?: {
      /**
       * All the dice, in any order: `"11666"` or `[1, 1, 6, 6, 6]`. An odd die comes last, as in `"12345+7"`.
       */
      dice: string | number | ArrayLike<number>;
      /**
       * Those that it keeps.
       */
      keep: string | number | ArrayLike<number>;
      /**
       * The rerolls that are left.
       */
      rolls_left?: number;
      /**
       * The boxes that are filled.
       */
      filled?: string[];
      /**
       * Present if the upper bonus is earned.
       */
      bonus?: boolean;
      /**
       * The box that was announced.
       */
      announced?: string;
    };
  }[];
  otherwise: Shape;
  /**
   * Multiplies a face box's distance from its par, until the bonus is earned.
   */
  upper_weight?: number;
  /**
   * Subtracted for either of the last two face boxes, if its score would put the bonus off course; by default 0.
   */
  off_course?: number;
  /**
   * How to read the card.
   */
  notes?: string[];
}
/**
 * Dice to look for, and keep.
 */
export interface Shape {
  /**
   * The kind of shape.
   */
  shape:
    | "alike"
    | "alike-open"
    | "open-first"
    | "open-on-tie"
    | "run"
    | "one-each"
    | "pairs"
    | "between"
    | "towards"
    | "made";
  /**
   * How many dice it needs; by default 1.
   */
  count?: number;
  /**
   * Its lowest face; by default 1.
   */
  low?: number;
  /**
   * Its highest face; by default 6.
   */
  high?: number;
  /**
   * The box of `towards` and `made`.
   */
  box?: string;
  /**
   * The shape in words.
   */
  text?: string;
}
/**
 * The guide to a game that has no card.
 */
export interface Pars {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  game: Rules;
  /**
   * The mean under best play.
   */
  optimum: number;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * The points to expect in each box.
   */
  par: {
    [k: string]: number;
  };
  /**
   * In a file that `guide --output` wrote, the command that made it.
   */
  command?: string;
  /**
   * There is no card to have a mean.
   */
  mean: null;
  /**
   * There are no rules.
   */
  rules: unknown[];
  /**
   * How many games the pars come from.
   */
  games: number;
  /**
   * The boxes that are cheapest to cross out, in order.
   */
  sacrifice: {
    /**
     * A box.
     */
    box: string;
    /**
     * What crossing it out costs.
     */
    cost: number;
  }[];
}
/**
 * Finds each person's recurring mistakes in several games.
 */
export interface HabitsRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * The games.
   */
  games: StoredGame[];
  /**
   * The quiz's misses, for the page to list.
   */
  misses?: Miss[];
  /**
   * Only this player.
   */
  player?: string;
}
export interface StoredGame {
  /**
   * The text of a game's file, or a JSON record as it is.
   */
  record:
    | string
    | {
        [k: string]: unknown;
      }
    | unknown[];
  /**
   * The day of the game, such as `2026-12-31`.
   */
  date?: string;
  /**
   * Whether all of it was played with advice.
   */
  helped?: boolean;
}
export interface Miss {
  answer: AdviseRequest;
  /**
   * How many times running it has been answered rightly since.
   */
  streak: number;
  /**
   * How many other answers come before it is asked again.
   */
  wait: number;
}
export interface Habits {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * An entry for each player and each set of games that are alike.
   */
  players: PlayerHabits[];
}
export interface Match {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The whole game as text, to send with the next action.
   */
  record: string;
  rules: WrittenRules;
  /**
   * The players, by seat.
   */
  players: Seat[];
  turn: Turn;
  /**
   * The last finished turn, or null.
   */
  last: {
    /**
     * The player's place in the order of play, from 0.
     */
    seat: number;
    /**
     * The box that it filled.
     */
    box: string;
    /**
     * The points that it wrote.
     */
    points: number;
    /**
     * The points of its extra Yahtzee.
     */
    extra: number;
    /**
     * The upper bonus that it earned.
     */
    bonus: number;
    /**
     * Its last dice, if they are known.
     */
    dice: number[] | null;
  } | null;
  /**
   * The day of the game, if the record has one.
   */
  date: string | null;
  /**
   * How many boxes are filled, on all the sheets together.
   */
  turns_played: number;
  /**
   * Whether every sheet is full, or a served hand has won.
   */
  finished: boolean;
  /**
   * The dice, if a served hand has won.
   */
  served?: number[];
  /**
   * The seats with the highest total, once the game is finished.
   */
  winners: number[];
  /**
   * Whether there is anything to undo.
   */
  can_undo: boolean;
  /**
   * Whether there is anything to redo.
   */
  can_redo: boolean;
  /**
   * Turns that no longer fit the rules, and count as written.
   */
  slips: {
    /**
     * The player's place in the order of play, from 0.
     */
    seat: number;
    /**
     * What does not fit.
     */
    message: string;
  }[];
}
export interface Seat {
  /**
   * The sheet's total; or with awards, their sum.
   */
  score: number;
  /**
   * In a game with awards, what the boxes add up to.
   */
  total?: number;
  /**
   * How each of the game's awards stands.
   */
  awards?: {
    /**
     * What is compared with its threshold.
     */
    progress: number;
    /**
     * Whether that has reached it.
     */
    earned: boolean;
  }[];
  /**
   * The points of its extra Yahtzees.
   */
  extra: number;
  /**
   * The stock of rolls, in a game that has one.
   */
  spare?: number;
  /**
   * False if the stock is not known for certain.
   */
  spare_known?: boolean;
  /**
   * The sums of each column.
   */
  columns: {
    /**
     * The total of its face boxes.
     */
    upper: number;
    /**
     * Its upper bonus.
     */
    bonus: number;
    /**
     * The total that earns the next step of that bonus, or else its last; in a game that has one.
     */
    threshold?: number;
    /**
     * The points of its extra Yahtzees, in a game that has them.
     */
    extra?: number;
    /**
     * Its product, in a game that has one.
     */
    product?: number;
    /**
     * Its total.
     */
    total: number;
  }[];
  /**
   * The player's name.
   */
  name: string;
  /**
   * A computer's strength; null for a person.
   */
  computer: Strength | null;
  sheet: FilledSheet;
  /**
   * How many boxes are empty.
   */
  turns_left: number;
  /**
   * The boxes that may be filled next.
   */
  open: string[];
  /**
   * Whether an all-alike roll would now earn an extra Yahtzee.
   */
  earns_extra: boolean;
  /**
   * The boxes in which an extra Yahtzee may be written, and whether each has one.
   */
  extras: {
    [k: string]: boolean;
  };
  /**
   * The largest stock of rolls that a turn so far can have left, in a game that has one.
   */
  most_spare?: number;
}
export interface Offer {
  /**
   * Its name, such as `keep 344`, `keep none`, `score chance` or `announce announced.yams`.
   */
  move: string;
  /**
   * The plain dice that are kept.
   */
  keep?: number[];
  /**
   * What the odd die shows, if it is kept.
   */
  keep_odd?: number;
  /**
   * The box that it scores or announces.
   */
  box?: string;
  /**
   * The points that it writes there, if it scores.
   */
  points?: number;
  /**
   * With `labels`, its words for a list or a sentence, such as "keep 6 6 6".
   */
  phrase?: string;
  /**
   * Beside `phrase`, the move as an order, such as "Keep 6 6 6 and roll two."
   */
  instruction?: string;
  /**
   * What final dice score instead, if they came on an earlier roll.
   */
  earlier_points?: number[];
}
/**
 * Gives the best chance of making a box in one turn.
 */
export interface OddsRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * The dice on the table, as `"11666"` or `[1, 1, 6, 6, 6]`. Without them, the answer is for before the first roll.
   */
  dice?: string | number | ArrayLike<number>;
  /**
   * Which roll of the turn gave the dice; by default the first.
   */
  roll?: number;
  /**
   * In place of `roll`, the rerolls still allowed, with any stock included.
   */
  rolls_left?: number;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * The box.
   */
  box: string;
  /**
   * Give the chance of at least these points in it; by default, of any.
   */
  at_least?: number;
}
export interface Odds {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The id of the box.
   */
  box: string;
  /**
   * The points that count as making it.
   */
  at_least: number;
  /**
   * The chance of that, with the best keeps.
   */
  probability: number;
  /**
   * With `dice`, the moves, best first.
   *
   * Items: A move, and what it is worth.
   */
  moves: {
    /**
     * Its name, such as `keep 344`, `keep none`, `score chance` or `announce announced.yams`.
     */
    move: string;
    /**
     * The plain dice that are kept.
     */
    keep?: number[];
    /**
     * What the odd die shows, if it is kept.
     */
    keep_odd?: number;
    /**
     * The box that it scores or announces.
     */
    box?: string;
    /**
     * The points that it writes there, if it scores.
     */
    points?: number;
    /**
     * With `labels`, its words for a list or a sentence, such as "keep 6 6 6".
     */
    phrase?: string;
    /**
     * Beside `phrase`, the move as an order, such as "Keep 6 6 6 and roll two."
     */
    instruction?: string;
    /**
     * The expected final score after it; or a probability, where the question is about one.
     */
    value: number;
    /**
     * The best move's value less this one's.
     */
    loss: number;
    /**
     * With `target` or `opponents`, the expected score under best-average play.
     */
    expected?: number;
    /**
     * With `labels`, in `advise`: present if it is the same as an earlier move, but for an identical column.
     */
    repeats?: boolean;
    /**
     * With `labels`, in `advise`: whether it is as good as the best move.
     */
    as_good?: boolean;
    /**
     * In `odds`, the chance of making the box after it.
     */
    probability: number;
  }[];
}
/**
 * Poses a position; or, with `answer`, marks a move.
 */
export interface QuizRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * The same seed gives the same answer. Without one, a fresh one is drawn.
   */
  seed?: number;
  /**
   * A weight for each narrow kind of mistake that should come back.
   */
  weak?: {
    [k: string]: number;
  };
  /**
   * The positions that were missed and are not yet learnt, as the last marking gave them.
   */
  misses?: Miss[];
  /**
   * With `answer`, the puzzle's natural move, against which a right answer is explained.
   */
  natural?: string;
  /**
   * A puzzle's `request`, with the `move` to mark.
   */
  answer?: {
    sheet?: Sheet;
    /**
     * The only boxes that are still open.
     */
    open?: string[] | string;
    /**
     * With `open`, the total of the face boxes.
     */
    upper?: number;
    /**
     * With `open`, the score so far. Without it, values are the points still to come.
     */
    score?: number | null;
    /**
     * The dice on the table, as `"11666"` or `[1, 1, 6, 6, 6]`. Without them, the answer is for before the first roll.
     */
    dice?: string | number | ArrayLike<number>;
    /**
     * Which roll of the turn gave the dice; by default the first.
     */
    roll?: number;
    /**
     * In place of `roll`, the rerolls still allowed, with any stock included.
     */
    rolls_left?: number;
    rules?: Rules;
    /**
     * The box declared this turn.
     */
    announced?: string | null;
    /**
     * Whether this later roll threw every die.
     */
    all_thrown?: boolean;
    /**
     * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
     */
    id?: unknown;
    /**
     * The method, where no route or call names it; by default `advise`.
     */
    method?: string;
    /**
     * The language of messages and labels, such as `en` or `fr`.
     */
    lang?: string;
    /**
     * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
     */
    quick?: boolean;
    /**
     * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
     */
    exact?: boolean;
    /**
     * Word errors and slips for a screen, without flags, paths or ids.
     */
    labels?: boolean;
    /**
     * Play for a final score of at least this.
     */
    target?: number;
    /**
     * Play to win against these, in their order of play. Each is a final score, a sheet, or an outline of one. An empty list is the same as none.
     */
    opponents?: (number | Sheet | Outline)[];
    /**
     * A move to judge and apply, such as `keep 66` or `score chance`; or `best`.
     */
    move: string;
    strength?: Strength;
    /**
     * The same seed gives the same answer. Without one, a fresh one is drawn.
     */
    seed?: number;
    /**
     * List only this many moves.
     */
    top?: number;
    /**
     * Add the `explanation`.
     */
    explain?: boolean;
  };
  /**
   * With `answer`, the puzzle's `kind`.
   */
  kind?: string;
}
/**
 * A position to think about.
 */
export interface Puzzle {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  request: AskedAgain;
  /**
   * The name of a narrow kind of mistake.
   */
  kind: string;
  /**
   * Whether it is one of the `misses`.
   */
  again: boolean;
  natural: RankedMove;
}
/**
 * The verdict on an answer.
 */
export interface Marking {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * Whether the move is as good as the best.
   */
  right: boolean;
  played: RankedMove;
  best: RankedMove;
  /**
   * A weight for each narrow kind of mistake that should come back.
   */
  weak: {
    [k: string]: number;
  };
  /**
   * The name of a narrow kind of mistake.
   */
  kind?: string;
  /**
   * The positions that were missed and are not yet learnt, as the last marking gave them.
   */
  misses: Miss[];
  reason: Reason;
  /**
   * For a wrong answer, the mistake in words.
   */
  text?: string;
}
export interface ReportResponse {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
}
export interface GameSummary {
  /**
   * The name of the game.
   */
  name: string;
  /**
   * A few words on the game.
   */
  description: string;
}
/**
 * Draws a blank sheet to print.
 */
export interface ScoresheetRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
}
/**
 * Plays many games, and sums them up.
 */
export interface SimulateRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  sheet?: Sheet;
  /**
   * The only boxes that are still open.
   */
  open?: string[] | string;
  /**
   * With `open`, the total of the face boxes.
   */
  upper?: number;
  /**
   * With `open`, the score so far. Without it, values are the points still to come.
   */
  score?: number | null;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * Who plays: a computer of some strength, the game's own `card`, or a card as `guide` gives it. The default is best play.
   */
  strategy?: Strength | "card" | Card;
  /**
   * How many games to play; by default 10,000.
   */
  games?: number;
  /**
   * The same seed gives the same answer. Without one, a fresh one is drawn.
   */
  seed?: number;
  /**
   * Play for a final score of at least this.
   */
  target?: number;
  /**
   * Play to win against a player who goes for the best average.
   */
  duel?: boolean;
  /**
   * List each game's score, for up to ten million games.
   */
  scores?: boolean;
}
export interface Simulation {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The mean final score.
   */
  mean: number;
  /**
   * The standard deviation of the final score.
   */
  sd: number;
  /**
   * Present if `open` came without `score`. Values are then the points still to come.
   */
  to_come?: boolean;
  /**
   * With a `strategy`, the mean under best play.
   */
  optimum?: number;
  /**
   * With a `strategy`, what it loses against that.
   */
  loss?: number;
  /**
   * With a `strategy`, where it loses.
   */
  losses?: BoxLoss[];
  /**
   * Whether `losses` are exact.
   */
  losses_exact?: boolean;
  /**
   * The seed that plays these games again.
   */
  seed: number;
  /**
   * How many games were played.
   */
  games: number;
  /**
   * The standard error of the mean.
   */
  stderr: number;
  /**
   * The share of games that reached the `target`, or won the `duel`.
   */
  rate?: number;
  /**
   * The standard error of that share.
   */
  rate_stderr?: number;
  /**
   * Each game's score, if that was asked for.
   */
  scores?: number[];
}
export interface BoxLoss {
  /**
   * A box; or `bonuses`, for all that no box holds.
   */
  box: string;
  /**
   * The mean points lost there.
   */
  loss: number;
}
/**
 * Solves a game afresh, and caches its table. It never trains.
 */
export interface SolveRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * Solve for every target score.
   */
  targets?: boolean;
}
export interface Solved {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The expected score of an empty sheet; null with `targets`.
   */
  value: number | null;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * How many states were valued.
   */
  states: number;
  /**
   * The size of the file.
   */
  bytes: number;
  /**
   * Where the file went. Only the command says this.
   */
  file?: string;
  /**
   * How long it took.
   */
  seconds: number;
  /**
   * How many threads worked on it.
   */
  threads: number;
  /**
   * The instruction set that was used.
   */
  simd: string;
}
/**
 * Ranks the players of a file, or of several games.
 */
export interface StandingsRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * The text of a game's file, or a JSON record as it is.
   */
  record?:
    | string
    | {
        [k: string]: unknown;
      }
    | unknown[];
  /**
   * How to read what the file leaves open.
   *
   * Items: A way to read a file.
   */
  read_as?: (
    | "zeros"
    | "player"
    | "aside"
    | "points"
    | "counts"
    | "balance"
    | "boxes-down"
    | "boxes-across"
    | "turn-table"
    | "rounds"
    | "names-across"
    | "names-down"
    | "notes"
  )[];
  /**
   * Refuse a record that has slips.
   */
  strict?: boolean;
  /**
   * In place of `record`, the records of several games.
   */
  games?: StoredGame[];
  /**
   * False leaves out strength and luck, and so needs no solve.
   */
  judge?: boolean;
}
export interface Standings {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * For each game's rules, the players who filled a sheet, the highest mean first.
   */
  players: PlayerStanding[];
  /**
   * Each two players who finished a game together.
   */
  head_to_head: {
    /**
     * Their names.
     */
    players: string[];
    /**
     * The name of the game.
     */
    rules: string;
    /**
     * How often each finished ahead of the other.
     */
    wins: number[];
    /**
     * How often they finished level.
     */
    draws: number;
    /**
     * Whether the lead is more than luck explains.
     */
    clear: boolean;
  }[];
}
export interface PlayerStanding {
  /**
   * The player's name.
   */
  name: string;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * How many sheets they filled.
   */
  games: number;
  /**
   * How often they had the highest total alone, in a finished game of two or more.
   */
  wins: number;
  /**
   * How often they shared it.
   */
  draws: number;
  /**
   * Their mean total; null if a served win cut each of their games short.
   */
  mean: number | null;
  /**
   * Its standard error; null for one game.
   */
  stderr: number | null;
  /**
   * Their highest total, or null likewise.
   */
  best: number | null;
  /**
   * The average that their decisions are worth. It needs whole games with every roll, played without advice.
   */
  strength?: number;
  /**
   * The standard error of `strength`, from two such games on.
   */
  strength_stderr?: number;
  /**
   * What the rolls added to a game, over whole games with every roll.
   */
  luck?: number;
}
/**
 * Gives the distribution of the final score.
 */
export interface StatsRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  sheet?: Sheet;
  /**
   * The only boxes that are still open.
   */
  open?: string[] | string;
  /**
   * With `open`, the total of the face boxes.
   */
  upper?: number;
  /**
   * With `open`, the score so far. Without it, values are the points still to come.
   */
  score?: number | null;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * Who plays: a computer of some strength, the game's own `card`, or a card as `guide` gives it. The default is best play.
   */
  strategy?: Strength | "card" | Card;
  /**
   * Also give the chance of at least this final score, or of each in a list.
   */
  at_least?: number | number[];
}
export interface Statistics {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The mean final score.
   */
  mean: number;
  /**
   * The standard deviation of the final score.
   */
  sd: number;
  /**
   * Present if `open` came without `score`. Values are then the points still to come.
   */
  to_come?: boolean;
  /**
   * With a `strategy`, the mean under best play.
   */
  optimum?: number;
  /**
   * With a `strategy`, what it loses against that.
   */
  loss?: number;
  /**
   * With a `strategy`, where it loses.
   */
  losses?: BoxLoss[];
  /**
   * Whether `losses` are exact.
   */
  losses_exact?: boolean;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * Present if the figures are sampled, from so many games.
   */
  games?: number;
  /**
   * The median final score.
   */
  median: number;
  /**
   * The final score at 1, 5, 10, 25, 50, 75, 90, 95 and 99 percent.
   */
  quantiles: {
    [k: string]: number;
  };
  /**
   * The chance of the upper bonus; null if the upper total was not given.
   */
  upper_bonus: number | null;
  /**
   * That chance in each of several columns.
   */
  upper_bonus_by_column?: {
    [k: string]: number;
  };
  /**
   * Each box by name.
   */
  boxes: {
    [k: string]: BoxStatistics;
  };
  /**
   * Pairs of a final score and its probability.
   */
  distribution: number[][];
  /**
   * The chance of at least each score that was asked about.
   */
  at_least?: {
    [k: string]: number;
  };
  /**
   * Present in a game that has them.
   */
  extra_yahtzees?: {
    /**
     * Their mean number.
     */
    mean: number;
    /**
     * The chance of any.
     */
    chance: number;
    /**
     * Their mean points.
     */
    points: number;
  };
  /**
   * What a counted distribution leaves out.
   */
  tails?: {
    /**
     * Tails with less than this chance were cut while counting.
     */
    cut_below: number;
    /**
     * The chance that they held in all.
     */
    dropped: number;
  };
}
export interface BoxStatistics {
  /**
   * Its mean points.
   */
  mean: number;
  /**
   * The chance that it ends at 0.
   */
  zero: number;
}
/**
 * Values a game for each of a range of one setting.
 */
export interface SweepRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * Add the answer as a page.
   */
  html?: boolean;
  /**
   * The setting and its range, as `upper_bonus.threshold=50..75`, or with a step, `full-house.points=20..40..5`.
   */
  set: string;
}
export interface Sweep {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The answer as a page.
   */
  html?: string;
  /**
   * With `labels`, that page's heading.
   */
  title?: string;
  /**
   * With `labels`, its markup below the heading, to be shown inside another page.
   */
  body?: string;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The setting that varies.
   */
  key: string;
  /**
   * The game for each setting.
   */
  sweep: {
    /**
     * What the setting is.
     */
    setting: number;
    /**
     * The expected score.
     */
    value: number;
    /**
     * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
     */
    exact: boolean;
  }[];
}
/**
 * Adds up sheets.
 */
export interface TotalsRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * The sheets.
   */
  sheets: Sheet[];
}
/**
 * The sums of a sheet.
 */
export interface Totals {
  /**
   * The sheet's total; or with awards, their sum.
   */
  score: number;
  /**
   * In a game with awards, what the boxes add up to.
   */
  total?: number;
  /**
   * How each of the game's awards stands.
   */
  awards?: {
    /**
     * What is compared with its threshold.
     */
    progress: number;
    /**
     * Whether that has reached it.
     */
    earned: boolean;
  }[];
  /**
   * The points of its extra Yahtzees.
   */
  extra: number;
  /**
   * The stock of rolls, in a game that has one.
   */
  spare?: number;
  /**
   * False if the stock is not known for certain.
   */
  spare_known?: boolean;
  /**
   * The sums of each column.
   */
  columns: {
    /**
     * The total of its face boxes.
     */
    upper: number;
    /**
     * Its upper bonus.
     */
    bonus: number;
    /**
     * The total that earns the next step of that bonus, or else its last; in a game that has one.
     */
    threshold?: number;
    /**
     * The points of its extra Yahtzees, in a game that has them.
     */
    extra?: number;
    /**
     * Its product, in a game that has one.
     */
    product?: number;
    /**
     * Its total.
     */
    total: number;
  }[];
}
/**
 * Goes on training the estimates of a game that is too large to solve.
 */
export interface TrainRequest {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The method, where no route or call names it; by default `advise`.
   */
  method?: string;
  /**
   * The language of messages and labels, such as `en` or `fr`.
   */
  lang?: string;
  /**
   * Never wait for a long solve: take what is solved already, a small endgame, or else an estimate.
   */
  quick?: boolean;
  /**
   * Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked.
   */
  exact?: boolean;
  /**
   * Word errors and slips for a screen, without flags, paths or ids.
   */
  labels?: boolean;
  rules?: Rules;
  /**
   * How long to train.
   */
  seconds: number;
}
export interface Trained {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The name of the game.
   */
  rules: string;
  /**
   * The expected score of an empty sheet; null with `targets`.
   */
  value: number | null;
  /**
   * True if values are within 0.002 points, or 0.0002 in probability. False for an estimate.
   */
  exact: boolean;
  /**
   * How many states were valued.
   */
  states: number;
  /**
   * The size of the file.
   */
  bytes: number;
  /**
   * Where the file went. Only the command says this.
   */
  file?: string;
  /**
   * How long it took.
   */
  seconds: number;
  /**
   * How many threads worked on it.
   */
  threads: number;
  /**
   * The instruction set that was used.
   */
  simd: string;
  /**
   * How many games the weights have learned from.
   */
  games: number;
  /**
   * The mean score without weights.
   */
  untrained: number;
  /**
   * Whether advice will use these weights.
   */
  in_use: boolean;
}
export interface VersionResponse {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  /**
   * The release, such as `0.1.0`.
   */
  version: string;
  /**
   * The revision of the solver. Tables of an older one are solved again.
   */
  revision: number;
}
/**
 * The wording, by key. The keys are the page's own, and may change in any release.
 */
export interface WordsResponse {
  [k: string]: unknown;
}
/**
 * What comes in place of an answer.
 */
export interface ErrorResponse {
  /**
   * Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits.
   */
  id?: unknown;
  error: Refusal;
}
/**
 * Why there is no answer.
 */
export interface Refusal {
  /**
   * The field at fault, or `request`.
   */
  field: string;
  /**
   * What is wrong, for people. It may change between releases.
   */
  message: string;
  code: ErrorCode;
  /**
   * The place within the field, such as `boxes[9].points`.
   */
  path?: string;
  /**
   * The box that it is about.
   */
  box?: string;
  /**
   * The line of the file.
   */
  line?: number;
  /**
   * The ways in which the file could be read.
   */
  readings?: Reading[];
  /**
   * The position at fault, in Python's array calls.
   */
  row?: number;
  /**
   * Every fault of a file.
   */
  faults?: {
    /**
     * The line of the file.
     */
    line: number;
    /**
     * What is wrong there.
     */
    message: string;
  }[];
}
/**
 * A legal move.
 */
export interface Move {
  /**
   * Its name, such as `keep 344`, `keep none`, `score chance` or `announce announced.yams`.
   */
  move: string;
  /**
   * The plain dice that are kept.
   */
  keep?: number[];
  /**
   * What the odd die shows, if it is kept.
   */
  keep_odd?: number;
  /**
   * The box that it scores or announces.
   */
  box?: string;
  /**
   * The points that it writes there, if it scores.
   */
  points?: number;
  /**
   * With `labels`, its words for a list or a sentence, such as "keep 6 6 6".
   */
  phrase?: string;
  /**
   * Beside `phrase`, the move as an order, such as "Keep 6 6 6 and roll two."
   */
  instruction?: string;
}
/**
 * A moment in a turn, as `advise` takes it.
 */
export interface Position {
  sheet?: Sheet;
  /**
   * The only boxes that are still open.
   */
  open?: string[] | string;
  /**
   * With `open`, the total of the face boxes.
   */
  upper?: number;
  /**
   * With `open`, the score so far. Without it, values are the points still to come.
   */
  score?: number | null;
  /**
   * The dice on the table, as `"11666"` or `[1, 1, 6, 6, 6]`. Without them, the answer is for before the first roll.
   */
  dice?: string | number | ArrayLike<number>;
  /**
   * Which roll of the turn gave the dice; by default the first.
   */
  roll?: number;
  /**
   * In place of `roll`, the rerolls still allowed, with any stock included.
   */
  rolls_left?: number;
  rules?: Rules;
  /**
   * The box declared this turn.
   */
  announced?: string | null;
  /**
   * Whether this later roll threw every die.
   */
  all_thrown?: boolean;
}
