// The page holds a die as one number: its face, plus `ODD` for the odd die. This keeps the odd die's 0 apart from
// `EMPTY`, and its 5 apart from a plain 5. In an array of dice by place, the odd die is always last.

/** @typedef {Pick<RulesView, 'dice' | 'faces' | 'odd_die'>} Cup */

export const EMPTY = 0;
const ODD = 10;

/** @param {number} shown */
export const oddFace = (shown) => ODD + shown;

/** @param {number} face */
export const isOdd = (face) => face >= ODD;

/** What a die shows, which is also how a request gives it. @param {number} face */
export const shownBy = (face) => face % ODD;

/** @param {number} low @param {number} high */
export const range = (low, high) => Array.from({ length: high - low + 1 }, (_, place) => low + place);

/** @param {Cup} cup */
export const plainFaces = ({ faces }) => range(1, faces);

/** @param {Cup} cup */
export const oddFaces = ({ odd_die: odd }) => (odd ? range(odd[0], odd[1]).map(oddFace) : []);

/** @param {Cup} cup */
export const allFaces = (cup) => [...plainFaces(cup), ...oddFaces(cup)];

/** @param {Cup} cup @param {number} place */
export const isOddPlace = (cup, place) => Boolean(cup.odd_die) && place === cup.dice - 1;

/** The faces that the die in this place can show. @param {Cup} cup @param {number} place */
export const facesAt = (cup, place) => (isOddPlace(cup, place) ? oddFaces(cup) : plainFaces(cup));

/**
 * Puts each die in the first empty place that can take it. Returns undefined if a die has no place.
 * @param {Cup} cup @param {number[]} dice @param {number[]} [lying]
 */
export function laidOut(cup, dice, lying = Array(cup.dice).fill(EMPTY)) {
  const faces = [...lying];
  for (const face of dice) {
    const free = faces.findIndex((other, place) => other === EMPTY && facesAt(cup, place).includes(face));
    if (free < 0) return undefined;
    faces[free] = face;
  }
  return faces;
}

/**
 * Converts a whole roll from the service, which lists the odd die last, to the page's numbers.
 * @param {Cup} cup @param {number[]} dice
 */
export const facesOfRoll = (cup, dice) => dice.map((shown, place) => (isOddPlace(cup, place) ? oddFace(shown) : shown));

/** Parses dice from a text such as `64334+9`, where `+` marks the odd die. @param {string} text */
export const facesOfText = (text) => (text.match(/\+?\d/g) ?? []).map((die) => (die.length > 1 ? oddFace(Number(die)) : Number(die)));

/** @param {number[]} faces */
export const textOf = (faces, gap = ' ') => faces.map((face) => (isOdd(face) ? `+${shownBy(face)}` : face)).join(gap);

/** @param {number[]} plain @param {number | undefined} odd */
const together = (plain, odd) => (odd === undefined ? plain : [...plain, oddFace(odd)]);

/**
 * The dice that a move keeps, in rising order, or undefined if the move is not a keep.
 * @param {Pick<Offer, 'keep' | 'keep_odd'> | undefined} move
 */
export const keptBy = (move) => move?.keep && together(move.keep, move.keep_odd);

/** @param {Turn | null} turn */
export const keptIn = (turn) => (turn ? together(turn.kept, turn.kept_odd) : []);

/** Whether a move keeps just these. @param {Pick<Offer, 'keep' | 'keep_odd'>} move @param {number[]} faces */
export const keeps = (move, faces) => keptBy(move)?.join() === faces.toSorted((a, b) => a - b).join();

/** @param {number[]} faces @returns {number} one of them, at random */
export function drawnFrom(faces) {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  // The highest bytes would favour the low faces.
  return byte < 256 - (256 % faces.length) ? faces[byte % faces.length] : drawnFrom(faces);
}
