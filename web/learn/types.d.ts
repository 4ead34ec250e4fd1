// The Learn screen's own types.

type Quiz = import('./quiz.js').Quiz;

/** A kind of mistake that recurs in a player's games, and whether the quiz has put its example in this visit. */
type Pattern = import('yatz').Pattern & { isAsked?: boolean };

interface Puzzle {
  question: Question;
  kind: string;
  natural: string;
  /** For a position from the player's games: what tells it from the others. */
  own?: string;
  /** Whether it was missed before. */
  again?: boolean;
}

type Posed = Puzzle & { offers: Offer[]; totals: Totals };

/** What is stored of one player's quizzes on one game. */
interface QuizRecord {
  asked: number;
  right: number;
  weak: Record<string, number>;
  /** Their own mistakes that they have since put right. */
  seen: string[];
  misses: import('yatz').Miss[];
  /** The question on show, until it is answered or skipped, and the rules that it was put under. */
  open?: { posed: Puzzle; rules: string };
}

/** The screen's settings, which outlive a visit. */
interface Studying {
  topic: string;
  rules: Rules;
  other: Rules;
  mostRules: string;
  strategy: string;
  atLeast: string;
  box: string;
  dice: number[];
  roll: number;
  player?: string;
  /** The game that had been played last, at the last visit. */
  followed?: string;
}
