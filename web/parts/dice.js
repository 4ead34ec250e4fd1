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
 * Draws the dice as buttons. If `held` is given, a tap holds or releases a die. Otherwise a tap removes it.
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
 * Draws the keys for entering real dice, one tap for each die. Unless `isOpen`, the keys are dimmed, but they still
 * call `enter`, so that the page can say why a tap was not counted.
 * @param {number[]} faces the plain dice's, or the odd one's
 * @param {(face: number, event: Event) => void} enter
 * @param {boolean} isOpen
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

/**
 * The face that a key enters, if any. The odd die's face is typed after a `+`, which may be left out if no other die
 * has that face.
 * @param {RulesView} rules @param {string} key
 */
export function faceOfKey(rules, key) {
  const isAfterPlus = lastKey === '+' && rules.odd_die;
  if (key !== 'shift') lastKey = key;
  if (!/^\d$/.test(key)) return undefined;
  return (isAfterPlus ? oddFaces(rules) : allFaces(rules)).find((face) => shownBy(face) === Number(key));
}

/**
 * Finds the places of the dice in a keep. Among equal dice it prefers held ones, so that the fewest need a tap.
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
