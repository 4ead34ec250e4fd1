// Draws the dice, the prompt and the keypad, which Play and Ask share.

import { h } from '../lib/dom.js';
import { isOdd, keptBy, oddFaces, plainFaces, textOf } from '../lib/faces.js';
import { t } from '../lib/words.js';
import { drawTray, faceOfKey, keypad, placesOf } from '../parts/dice.js';
import { button } from '../parts/fields.js';
import { wholeRun } from './step.js';
import { awaited, awaitedFaces, isPersonsTurn, isWhole, mayKeep, withAdvice } from './tray.js';

/**
 * @typedef {object} Pad
 * @property {DiceTable} table
 * @property {Move | undefined} best the advice on show
 * @property {(tap: DiceTap) => void} tap
 * @property {() => void} undo
 * @property {boolean} canUndo
 */

/** @type {number | undefined} */
let lastFaceAt;

/** @param {Pick<Pad, 'tap'>} pad @param {number} face @param {Event} event */
function enterFace(pad, face, { timeStamp }) {
  pad.tap({ kind: 'face', face, pause: lastFaceAt === undefined ? undefined : timeStamp - lastFaceAt });
  lastFaceAt = timeStamp;
}

/** Returns whether the key was used. @param {Pick<Pad, 'tap' | 'undo'>} pad @param {RulesView} rules @param {string} key @param {Event} event */
export function pressOnPad(pad, rules, key, event) {
  const face = faceOfKey(rules, key);
  if (face) enterFace(pad, face, event);
  else if (key === 'u' || key === 'backspace') pad.undo();
  else return false;
  return true;
}

/** Which dice the keypad awaits, and for which roll. @param {DiceTable} table @param {Tray} tray */
function promptFor(table, tray) {
  const { match, entry } = table;
  const count = awaited(match, tray);
  const number = Number(match.turn?.rolls_made) + 1;
  if (!isPersonsTurn(match)) return '';
  if (tray.mending !== undefined) return t(tray.mending < 0 ? 'pad.mend_which' : 'pad.mend_face');
  if (count === 0) return t(mayKeep(match) ? 'page.keep_or_score' : 'page.choose_box');
  if (awaitedFaces(table, tray).every(isOdd)) return t('pad.await_odd');
  if (entry === 'final' && !tray.isRolled) return t('pad.await_final', { count });
  if (!isWhole(tray)) return count === tray.faces.length ? t('pad.await_all', { number, count }) : t('pad.await_more', { number, count });
  if (count < tray.faces.length) return t('pad.await_new', { number, count });
  return tray.isAdvised ? t('pad.await_all_again', { number, count }) : t('pad.await_keep', { number, count });
}

/**
 * Says which taps were not counted or were reread as a whole roll, and offers that reading where it is possible.
 * @param {Pad} pad
 */
export function drawSurplus(pad) {
  const { rules, surplus, isRecounted, tray } = pad.table;
  const run = wholeRun(pad.table);
  const count = tray.faces.length;
  return h(
    'div.surplus',
    { role: 'status' },
    surplus && h('p', t(rules.odd_die ? 'pad.surplus_kind' : 'pad.surplus', { taps: textOf(surplus.slice(-2 * count)) })),
    isRecounted && h('p', t('pad.recounted', { dice: textOf(tray.faces) })),
    run && button(t('pad.recount', { count, number: run.roll, dice: textOf(run.faces) }), () => pad.tap({ kind: 'recount' }), { 'data-once': true }),
  );
}

/** @param {Pad} pad */
export const undoButton = (pad) => button(t('page.undo'), () => pad.undo(), { 'aria-disabled': !pad.canUndo, 'aria-keyshortcuts': 'U' });

/** @param {Pad} pad @param {Child} aside the screen's own button @param {string} [prompt] in place of the usual one */
export function drawPad(pad, aside, prompt) {
  const { table, best } = pad;
  const { match, rules } = table;
  const tray = withAdvice(table.tray, best);
  const isLive = isPersonsTurn(match) && tray.faces.some(Boolean);
  const count = awaited(match, tray);
  // After the last roll, what was kept before it no longer matters.
  const showsHeld = !tray.isAdvised && (!isWhole(tray) || match.turn?.moves.some((move) => move.keep));
  const leaves = isWhole(tray) && count > 0 && (tray.isAdvised || tray.held.includes(true)) && tray.mending === undefined;
  // Several columns or an odd die's keypad leave no room on the screen for the extra hint.
  const hasRoom = rules.columns.length === 1 && !rules.odd_die;
  const takes = awaitedFaces(table, tray);
  // Dice that are entered before the player's turn are queued, so the keypad stays lit.
  const isAhead = tray.mending === undefined && (!isPersonsTurn(match) || Boolean(prompt));
  /** @param {number[]} faces */
  const keys = (faces) => keypad(faces, (face, event) => enterFace(pad, face, event), isAhead || takes.includes(faces[0]));
  const kept = keptBy(best);
  return [
    h(
      'div.felt',
      drawTray(rules, tray.faces, (place) => pad.tap({ kind: 'die', place }), {
        held: showsHeld ? tray.held : [],
        advised: kept && placesOf(tray, kept),
        leaving: tray.held.map((held) => Boolean(leaves) && !held),
        mending: tray.mending,
        isLive,
      }),
      button('✎', () => isLive && pad.tap({ kind: 'mend' }), {
        class: 'mend',
        title: t('pad.mend'),
        'aria-label': t('pad.mend'),
        'aria-pressed': tray.mending !== undefined,
        'aria-disabled': !isLive,
      }),
      aside,
    ),
    h('p.prompt', { 'aria-live': 'polite' }, prompt ?? promptFor(table, tray), leaves && tray.isAdvised && hasRoom && h('small', ' ', t('pad.keep_others'))),
    h('div.keys', keys(plainFaces(rules)), undoButton(pad)),
    keys(oddFaces(rules)),
  ];
}

/**
 * Draws the advice as a button that follows it, or the headline if there is no advice.
 * @param {Pad} pad @param {string} headline @param {Child} detail @param {Child} aside
 */
export function drawCoach(pad, headline, detail, aside) {
  const best = pad.table.tray.mending === undefined ? pad.best : undefined;
  const lines = [h('strong', best?.instruction ?? headline), h('small', detail)];
  const keep = keptBy(best);
  const follow = () => pad.tap(keep ? { kind: 'hold', keep } : { kind: 'box', box: best?.box ?? '' });
  return h(
    'div.coach',
    { class: best && 'advising', 'data-once': true },
    h('div', { 'aria-live': 'polite' }, best ? h('button', { onclick: follow, title: t('page.follow') }, lines) : h('p', lines)),
    aside,
  );
}
