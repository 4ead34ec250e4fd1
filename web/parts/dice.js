import { h } from '../lib/dom.js';
import { EMPTY, allFaces, isOdd, isOddPlace, oddFaces, shownBy } from '../lib/faces.js';
import { t } from '../lib/words.js';

const MOST_PIPS = 6;

/** A die's picture, or an empty place. The odd die is round. @param {number} face */
export const die = (face) =>
  h(
    'span.die',
    { class: isOdd(face) && 'odd', 'data-face': face, 'data-key': face, 'aria-hidden': true },
    face > MOST_PIPS ? h('b', shownBy(face)) : Array.from({ length: face }, () => h('i')),
  );

/**
 * The dice on the table, each a button. A tap holds a die where `held` is given, and otherwise takes it back.
 * @param {RulesView} rules
 * @param {number[]} faces
 * @param {(place: number) => void} tap
 * @param {{held?: boolean[], advised?: boolean[], leaving?: boolean[], mending?: number, isLive?: boolean}} state
 */
export function drawTray(rules, faces, tap, { held, advised = [], leaving = [], mending, isLive = true } = {}) {
  /** @param {number} face @param {number} place */
  function drawDie(face, place) {
    const number = place + 1;
    const name = isOdd(face)
      ? t(advised[place] ? 'page.odd_die_advised' : 'page.odd_die', { face: shownBy(face) })
      : t(advised[place] ? 'page.die_advised' : 'page.die', { number, face });
    return h(
      'button',
      {
        class: [mending === place ? 'mending' : advised[place] && 'best', leaving[place] && 'leaving', isOddPlace(rules, place) && 'odd'].filter(Boolean).join(' '),
        onclick: () => isLive && face !== EMPTY && tap(place),
        'aria-label': face === EMPTY ? t('page.die_empty', { number }) : held ? name : t('page.remove', { name }),
        'aria-pressed': held && Boolean(held[place]),
        'aria-disabled': !isLive || face === EMPTY,
      },
      die(face),
      held && h('small', { 'aria-hidden': true }, held[place] && t('page.kept')),
    );
  }
  return h('div.tray', { role: 'group', 'aria-label': t('page.dice') }, faces.map(drawDie));
}

/**
 * One tap for each real die. While none of these faces is awaited it is dimmed, and a tap is told that.
 * @param {number[]} faces the plain dice's, or the odd one's @param {(face: number, event: Event) => void} enter @param {boolean} isOpen
 */
export const keypad = (faces, enter, isOpen) =>
  faces.length > 0 &&
  h(
    isOdd(faces[0]) ? 'div.keypad.odd' : 'div.keypad',
    { class: !isOpen && 'idle', role: 'group', 'aria-label': t(isOdd(faces[0]) ? 'page.keypad_odd' : 'page.keypad') },
    faces.map((face) =>
      h(
        'button',
        { onclick: (/** @type {Event} */ event) => enter(face, event), 'aria-label': t(isOdd(face) ? 'page.enter_odd' : 'page.enter', { face: shownBy(face) }) },
        die(face),
      ),
    ),
  );

let lastKey = '';

/** The face that a key enters, if any. The odd die's is typed after a `+`, unless no other die has it. @param {RulesView} rules @param {string} key */
export function faceOfKey(rules, key) {
  const isAfterPlus = lastKey === '+' && rules.odd_die;
  if (key !== 'shift') lastKey = key;
  if (!/^\d$/.test(key)) return undefined;
  return (isAfterPlus ? oddFaces(rules) : allFaces(rules)).find((face) => shownBy(face) === Number(key));
}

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
