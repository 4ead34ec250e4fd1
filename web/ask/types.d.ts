// Ask's position. Points are kept as they were typed, so that a bad one can be shown and mended.

type Inquiry = import('./inquiry.js').Inquiry;
type TypedSheet = Record<string, string>;

interface Seat {
  sheet: TypedSheet;
  /** Stands in for the sheet of an opponent who has finished. */
  final?: string;
}

interface Position {
  rules: Rules;
  /** The asker, then the opponents in the order of play. */
  seats: Seat[];
  /** A face for each place, as in a tray. */
  dice: number[];
  roll: number;
  announced: string;
  /** Whether this later roll threw every die, in a game where that matters. */
  thrown: boolean;
  target: string;
}

/** `isBlank` if the sheet has a flaw, so that the match has an empty one in its place. */
type AskTable = DiceTable & { isBlank?: boolean };

/** What is wrong, and where it is on the screen. */
interface Flaw {
  message: string;
  field: string;
  seat?: number;
  box?: string;
}
