// The scorepad's own types.

type Session = import('./session.js').Session;

interface Player {
  name: string;
  /** A computer's strength; empty for a person. */
  level: string;
}

interface Settings {
  advice: string;
  goal: string;
  /** What people tap in each turn: `points`, `final` or (if absent) `rolls`. */
  entry?: string;
}

/** What a game starts from. */
interface Choices extends Settings {
  rules: Rules;
  players: Player[];
}

/** What a person asked for. It is saved until the match has taken it. */
type Tap = DiceTap | (Pick<DiceTap, 'advice'> & (
  | { kind: 'points'; seat: number; box: string; points: number; extra?: boolean; spare?: number; hasDice?: boolean }
  | { kind: 'move'; seat: number; box: string; to: string }
  | { kind: 'clear'; seat: number; box: string }
  | { kind: 'rename'; seat: number; name: string }
  | { kind: 'entry'; entry: string }
  // `isMended` is only in taps that an earlier release left waiting.
  | { kind: 'back'; record: string; tray: Tray; isMended?: boolean; isCoached?: boolean }
  | { kind: 'undo' }
));

interface Game extends Settings {
  id: string;
  played: number;
  record: string;
  /** See lib/editions.js. */
  edition?: number;
  tray: Tray;
  runs?: Run[];
  summary: Summary;
  pending?: Tap[];
  /** The record at which advice was last on show, so that the move made from it is marked. */
  helpedAt?: string;
  /** The seats whose last turn was tapped in roll by roll. */
  rerollers?: number[];
  /** While sheets are being copied from paper, nobody's turn comes. */
  isCopying?: boolean;
}

interface Summary {
  rules: string;
  isHouse?: boolean;
  names: string[];
  /** The names less the computers'. */
  people?: string[];
  isDated?: boolean;
  scores?: number[];
  winners?: number[];
  turns: number;
  finished: boolean;
}

/** A game between two taps. */
interface Table extends DiceTable, Pick<Game, 'helpedAt' | 'rerollers'> {
  /** A person's last move, for the coach: the game before it, and the record after it. */
  lastMove?: { before: Pick<Game, 'record' | 'tray'>; record: string; seat: number };
  /** The table before an Undo that has just taken a score back. */
  undone?: { record: string; tray: Tray };
}
