// A turn's dice, as Play and Ask both enter them.

/** The dice on the table, in their places. lib/faces.js says how a face is held. */
interface Tray {
  faces: number[];
  held: boolean[];
  /** Whether the page rolled the last dice. */
  isRolled?: boolean;
  /** Whether the player has picked the dice to keep, so that advice no longer does. */
  isChosen?: boolean;
  /** Whether that choice was put there whole, as by Undo. If it is the advised one, it shows as such. */
  isRestored?: boolean;
  /** Whether the held dice are only the advice's. */
  isAdvised?: boolean;
  /** The place of the die that the next face replaces; -1 until one is picked. */
  mending?: number;
  /** How many dice lay there once the odd one was tapped in, so that Undo takes them back in order. */
  oddAt?: number;
}

/** `advice` is the move that was on show, and `pause` the milliseconds since the last face was tapped. */
type DiceTap = { advice?: Pick<Offer, 'keep' | 'keep_odd'> } & (
  | { kind: 'face'; face: number; pause?: number }
  | { kind: 'roll'; faces: number[] }
  | { kind: 'die'; place: number }
  | { kind: 'hold'; keep: number[] }
  | { kind: 'box'; box: string }
  | { kind: 'mend' | 'recount' | 'settle' }
);

/** The faces tapped in a row since a reroll began, which may be all the dice and not only the new ones. */
interface Run {
  /** The match as it awaited that roll. */
  record: string;
  /** The match before the keep, if that was only the advice's, which the player may have ignored. */
  unkept?: string;
  /** Whether there was time to roll again between two of the faces. */
  hasGap?: boolean;
  roll: number;
  kept: number[];
  faces: number[];
}

/** A match between two taps. */
interface DiceTable {
  rules: RulesView;
  match: Match;
  tray: Tray;
  /** What people tap in each turn: `points`, `final` or (if absent) `rolls`. */
  entry?: string;
  runs?: Run[];
  /** The last faces tapped, if they were not awaited. */
  surplus?: number[];
  /** How the latest rolls lay, for Undo to put them back so. */
  layouts?: number[][];
  /** Whether the last taps were read as all the dice. */
  isRecounted?: boolean;
}
