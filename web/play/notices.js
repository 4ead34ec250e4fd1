// The dock's notices: progress, waiting taps, errors, the coach's remark, and the offer to redo.

import { h } from '../lib/dom.js';
import { textOf } from '../lib/faces.js';
import { trouble } from '../lib/shelf.js';
import { cellLabel, number, t } from '../lib/words.js';
import { button, problem, signButton } from '../parts/fields.js';
import { drawStatus } from '../parts/status.js';
import { openWhy } from '../parts/why.js';

const LISTED_TAPS = 12;

/** @param {Session} session */
function drawMistake(session) {
  const { rules, adviser, match } = session;
  const { mistake } = adviser;
  if (!mistake) return null;
  const { played, best, request, seat, before } = mistake;
  const loss = t(mistake.exact ? 'pad.mistake' : 'pad.mistake_about', { player: match.players[seat].name, move: played.phrase, loss: number(played.loss) });
  return h(
    'div.mistake',
    { role: 'alert', 'data-once': true },
    h('p', loss, ' ', t('page.better', { move: best.phrase })),
    h(
      'div.buttons',
      button(t('page.take_back'), () => session.tap({ kind: 'back', ...before, isCoached: true })),
      button(t('page.why'), () => openWhy(rules, request, played)),
      signButton('×', t('page.close'), () => adviser.dismiss()),
    ),
  );
}

/** @param {Session} session */
function drawRedo(session) {
  const { undone } = session.table;
  return undone && h('div.buttons', button(t('pad.redo'), () => session.tap({ kind: 'back', ...undone })));
}

/**
 * Lists the taps that are still waiting, so that nobody thinks that they were lost and repeats them.
 * @param {Session} session
 */
function drawWaiting({ isLate, pending, rules }) {
  if (!isLate) return null;
  /** @param {Tap} tap */
  const told = (tap) => {
    if (tap.kind === 'face') return textOf([tap.face]);
    if (tap.kind === 'points') return `${cellLabel(rules, tap.box)} ${tap.points}`;
    return 'box' in tap ? cellLabel(rules, tap.box) : tap.kind === 'undo' ? t('page.undo') : tap.kind === 'roll' ? '⚄' : '•';
  };
  const taps = `${pending.length > LISTED_TAPS ? '… ' : ''}${pending.slice(-LISTED_TAPS).map(told).join(' ')}`;
  return h('p.queue', { role: 'status' }, t(trouble ? 'pad.taps_waiting' : 'pad.taps_saved', { taps }));
}

/** @param {Session} session */
export const drawNotices = (session) => [
  drawStatus(),
  drawWaiting(session),
  problem(session.failure),
  drawMistake(session),
  drawRedo(session),
];
