// A die as the page holds it: one number, which is its face, or `ODD` more than that for the odd die. So the odd die's 0
// is not an empty place, and its 5 is not a plain 5. Wherever dice lie in places, the odd one has the last.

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

/** What may lie in a place. @param {Cup} cup @param {number} place */
export const facesAt = (cup, place) => (isOddPlace(cup, place) ? oddFaces(cup) : plainFaces(cup));

/** Each die in the first free place of its kind; nothing if one finds none. @param {Cup} cup @param {number[]} dice @param {number[]} [lying] */
export function laidOut(cup, dice, lying = Array(cup.dice).fill(EMPTY)) {
  const faces = [...lying];
  for (const face of dice) {
    const free = faces.findIndex((other, place) => other === EMPTY && facesAt(cup, place).includes(face));
    if (free < 0) return undefined;
    faces[free] = face;
  }
  return faces;
}

/** Of a whole roll as the service lists it. @param {Cup} cup @param {number[]} dice */
export const facesOfRoll = (cup, dice) => dice.map((shown, place) => (isOddPlace(cup, place) ? oddFace(shown) : shown));

/** Of a text such as `64334+9`. @param {string} text */
export const facesOfText = (text) => (text.match(/\+?\d/g) ?? []).map((die) => (die.length > 1 ? oddFace(Number(die)) : Number(die)));

/** @param {number[]} faces */
export const textOf = (faces, gap = ' ') => faces.map((face) => (isOdd(face) ? `+${shownBy(face)}` : face)).join(gap);

/** @param {number[]} plain @param {number | undefined} odd */
const together = (plain, odd) => (odd === undefined ? plain : [...plain, oddFace(odd)]);

/** In rising order; nothing unless the move is a keep. @param {Pick<Offer, 'keep' | 'keep_odd'> | undefined} move */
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
