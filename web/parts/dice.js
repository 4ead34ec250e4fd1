import { h } from '../lib/dom.js';
import { t } from '../lib/words.js';

export const FACES = [1, 2, 3, 4, 5, 6];

/** A die's picture; 0 is an empty place. @param {number} face */
export const die = (face) =>
  h(
    'span.die',
    { 'data-face': face, 'data-key': face, 'aria-hidden': true },
    Array.from({ length: face }, () => h('i')),
  );

/**
 * The dice on the table, each a button. A tap holds a die where `held` is given, and otherwise takes it back.
 * @param {number[]} faces
 * @param {(place: number) => void} tap
 * @param {{held?: boolean[], advised?: boolean[], leaving?: boolean[], mending?: number, isLive?: boolean}} state
 */
export function drawTray(faces, tap, { held, advised = [], leaving = [], mending, isLive = true } = {}) {
  /** @param {number} face @param {number} place */
  function drawDie(face, place) {
    const number = place + 1;
    const name = t(advised[place] ? 'page.die_advised' : 'page.die', { number, face });
    return h(
      'button',
      {
        class: [mending === place ? 'mending' : advised[place] && 'best', leaving[place] && 'leaving'].filter(Boolean).join(' '),
        onclick: () => isLive && face > 0 && tap(place),
        'aria-label': face === 0 ? t('page.die_empty', { number }) : held ? name : t('page.remove', { name }),
        'aria-pressed': held && Boolean(held[place]),
        'aria-disabled': !isLive || face === 0,
      },
      die(face),
      held && h('small', { 'aria-hidden': true }, held[place] && t('page.kept')),
    );
  }
  return h('div.tray', { role: 'group', 'aria-label': t('page.dice') }, faces.map(drawDie));
}

/** One tap for each real die. While none is awaited it is dimmed, and a tap is told that. @param {(face: number, event: Event) => void} enter @param {boolean} isOpen */
export const keypad = (enter, isOpen) =>
  h(
    'div.keypad',
    { class: !isOpen && 'idle', role: 'group', 'aria-label': t('page.keypad') },
    FACES.map((face) =>
      h(
        'button',
        { onclick: (/** @type {Event} */ event) => enter(face, event), 'aria-label': t('page.enter', { face }) },
        die(face),
      ),
    ),
  );

/**
 * Which places make up a keep. Held dice come first, so that the fewest need a tap.
 * @param {Tray} tray
 * @param {number[]} keep
 */
export function placesOf({ faces, held }, keep) {
  const chosen = faces.map(() => false);
  for (const face of keep) {
    const free = [...faces.keys()].filter((place) => faces[place] === face && !chosen[place]);
    if (free.length > 0) chosen[free.find((place) => held[place]) ?? free[0]] = true;
  }
  return chosen;
}

/** @returns {number} */
export function rollDie() {
  // Bytes from 252 up would favour the low faces.
  const [byte] = crypto.getRandomValues(new Uint8Array(1)).filter((value) => value < 252);
  return byte === undefined ? rollDie() : (byte % FACES.length) + 1;
}
