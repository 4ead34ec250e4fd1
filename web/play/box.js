// The dialog that writes, changes, moves or clears one box.

import { ask, reasonFor } from '../lib/api.js';
import { h, redraw } from '../lib/dom.js';
import { cellLabel, t } from '../lib/words.js';
import { drawDialog } from '../parts/dialog.js';
import { button, checkbox, select } from '../parts/fields.js';

/**
 * `extra` is unset until it is known. `offer` is what the dice on the table score in the box.
 * @type {{seat: number, box: string, extra?: boolean, spare?: number, offer?: Offer} | null}
 */
let shown = null;

/**
 * A sheet only counts its extra Yahtzees, so this tries the box without one.
 * @param {Session} session @param {number} seat @param {string} box
 */
async function earnedExtra({ match, signal }, seat, box) {
  const { sheet, extra } = match.players[seat];
  const action = { do: 'amend', seat, box, points: sheet[box], extra: false };
  /** @type {Match} */
  const without = await ask('match', { record: match.record, action }, signal);
  return without.players[seat].extra < extra;
}

/** @param {Session} session @param {number} seat @param {string} box @param {Offer} [offer] */
export async function openBox(session, seat, box, offer) {
  const { sheet, extra } = session.match.players[seat];
  shown = { seat, box, offer };
  const dialog = shown;
  redraw();
  if (!(box in sheet) || extra === 0) return;
  if (await earnedExtra(session, seat, box).catch((error) => void reasonFor(error))) dialog.extra ??= true;
  redraw();
}

/** Every stock that a turn so far can have left. @param {Session} session @param {number} seat @returns {Options} */
function stockChoices({ rules, match }, seat) {
  const turns = Object.keys(match.players[seat].sheet).length;
  const most = Number(rules.spare) + (rules.ruleset.spare_rolls?.save ? turns * (rules.rolls - 1) : 0);
  /** @type {Options} */
  const counts = Array.from({ length: most + 1 }, (_, count) => [String(count), t('pad.spare_n', { count })]);
  return [['', t('pad.spare_left')], ...counts];
}

export function closeBox() {
  shown = null;
  redraw();
}

/** @param {Session} session */
export function drawBox(session) {
  if (!shown) return null;
  const dialog = shown;
  const { seat, box, offer } = dialog;
  const { rules, match } = session;
  const { name, sheet, open, earns_extra: earnsExtra } = match.players[seat];
  const row = rules.boxes.find(({ cells }) => cells.some((cell) => cell.name === box));
  const isWritten = box in sheet;
  const extraRule = rules.ruleset.extra_yahtzee;
  const values = offer ? [offer.points ?? 0, ...(offer.earlier_points ?? [])] : [0, ...(row?.possible ?? [])];
  const mayBeExtra = !offer && (earnsExtra || dialog.extra) && extraRule && extraRule.box !== box;
  /** @param {Tap} tap */
  const choose = (tap) => {
    session.tap(tap);
    closeBox();
  };
  /** In a written box, the tick is the whole change. @param {boolean} extra */
  const tick = (extra) => {
    dialog.extra = extra;
    if (isWritten) choose({ kind: 'points', seat, box, points: sheet[box], extra });
  };
  /** @param {string} count */
  const leave = (count) => {
    dialog.spare = count ? Number(count) : undefined;
    if (isWritten && count) choose({ kind: 'points', seat, box, points: sheet[box], spare: dialog.spare });
  };
  /** A written extra Yahtzee can't stay with other points. @param {number} points */
  const extraWith = (points) => (isWritten && points !== sheet[box] ? undefined : dialog.extra);
  /** @param {number} points @param {string} label */
  const choice = (points, label = String(points)) =>
    button(label, () => choose({ kind: 'points', seat, box, points, extra: extraWith(points), spare: dialog.spare, hasDice: Boolean(offer) }), {
      class: points === sheet[box] && 'primary',
      'aria-current': points === sheet[box] || undefined,
    });
  /** @type {Options} */
  const elsewhere = open.map((cell) => [cell, cellLabel(rules, cell)]);
  return drawDialog(
    `${name} · ${cellLabel(rules, box)}`,
    { class: 'score-box', 'data-once': true, onclose: closeBox },
    h('p.note', {}, `${row?.needs} → ${row?.scores}`),
    mayBeExtra && checkbox(t('pad.with_extra', { box: cellLabel(rules, extraRule.box), points: extraRule.points }), dialog.extra, tick),
    rules.spare !== null &&
      select(stockChoices(session, seat), String(dialog.spare ?? ''), leave, { 'aria-label': t('pad.spare_left') }),
    h(
      'div.values',
      { role: 'group', 'aria-label': t('pad.entry_points') },
      values.filter((points) => points !== 0).map((points) => choice(points)),
    ),
    h(
      'div.buttons',
      {},
      values.includes(0) && choice(0, t('pad.cross_out')),
      isWritten && button(t('pad.clear_box'), () => choose({ kind: 'clear', seat, box })),
    ),
    isWritten &&
      elsewhere.length > 0 &&
      select([['', t('pad.move_box')], ...elsewhere], '', (to) => choose({ kind: 'move', seat, box, to }), {
        'aria-label': t('pad.move_box'),
      }),
  );
}
