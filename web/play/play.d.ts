// The scorepad's own types.

type Session = import('./session.js').Session;

/** The dice on the table, in their places. A face of 0 is still to be rolled. */
interface Tray {
  faces: number[];
  held: boolean[];
  /** Whether the page rolled the last dice. */
  isRolled?: boolean;
  /** Whether the player has picked the dice to keep, so that advice no longer does. */
  isChosen?: boolean;
  /** The place of the die that the next face replaces; -1 until one is picked. */
  mending?: number;
  /** The only die tapped since the roll. */
  tapped?: number;
}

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
type Tap =
  | { kind: 'face'; face: number }
  | { kind: 'roll'; faces: number[] }
  | { kind: 'die'; place: number }
  | { kind: 'hold'; keep: number[] }
  | { kind: 'box'; box: string }
  | { kind: 'points'; seat: number; box: string; points: number; extra?: boolean; spare?: number; hasDice?: boolean }
  | { kind: 'move'; seat: number; box: string; to: string }
  | { kind: 'clear'; seat: number; box: string }
  | { kind: 'entry'; entry: string }
  | { kind: 'back'; record: string; tray: Tray; isMended?: boolean; isCoached?: boolean }
  | { kind: 'mend' | 'undo' | 'settle' };

interface Game extends Settings {
  id: string;
  played: number;
  record: string;
  tray: Tray;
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
interface Table {
  game: Game;
  match: Match;
  /** A person's last move, for the coach: the game before it, and the record after it. */
  lastMove?: { before: Pick<Game, 'record' | 'tray'>; record: string; seat: number };
  /** The table before an Undo that has just taken a score back. */
  undone?: { record: string; tray: Tray };
  /** What the last two taps meant, if they were to put a die right and not to roll again. */
  slip?: { record: string; tray: Tray; from: number; to: number };
}
