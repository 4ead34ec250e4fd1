// Finds the bytes that several files have in common. Networks all start from the same random weights, and training
// leaves a third of them as they were. package/shipped.js puts a file together again.

/** A piece ends at one byte in so many. Its contents choose the place, so equal stretches are cut alike wherever they lie. */
const USUAL_LENGTH = 64;
/** A shorter piece is not worth pointing to. */
const LEAST_LENGTH = 4;

/** With a letter for each byte, so that they can be keys. @param {Buffer} bytes */
function piecesOf(bytes) {
  const ends = [...bytes.keys()].filter((at) => at > 0 && bytes[at] % USUAL_LENGTH === 0);
  return [0, ...ends].map((start, place) => bytes.toString('latin1', start, ends[place]));
}

/**
 * Gives the common bytes, and for each file its `own` and the `steps` that mix the two.
 * @param {Buffer[]} files @returns {{common: Buffer, rests: {own: Buffer, steps: import('./package/built.js').Step[]}[]}}
 */
export function share(files) {
  const cut = files.map(piecesOf);
  /** @type {Map<string, number>} */
  const owners = new Map();
  for (const pieces of cut) for (const piece of new Set(pieces)) owners.set(piece, (owners.get(piece) ?? 0) + 1);

  let common = '';
  /** @type {Map<string, number>} */
  const places = new Map();
  const rests = cut.map((pieces) => {
    let own = '';
    /** @type {import('./package/built.js').Step[]} */
    const steps = [];
    for (const piece of pieces) {
      const isCommon = piece.length >= LEAST_LENGTH && Number(owners.get(piece)) > 1;
      if (isCommon && !places.has(piece)) {
        places.set(piece, common.length);
        common += piece;
      }
      const [from, start] = isCommon ? [1, Number(places.get(piece))] : [0, own.length];
      if (!isCommon) own += piece;
      const last = steps.at(-1);
      if (last?.[0] === from && last[2] === start) last[2] += piece.length;
      else steps.push([from, start, start + piece.length]);
    }
    return { own: Buffer.from(own, 'latin1'), steps };
  });
  return { common: Buffer.from(common, 'latin1'), rests };
}
