// The dialog that writes, changes, moves or clears one box.

import { h, redraw } from '../lib/dom.js';
import { cellLabel, t } from '../lib/words.js';
import { button, checkbox, select, signButton } from '../parts/fields.js';

/** @typedef {import('./session.js').Session} Session */

/** `extra` is unset until the player says. @type {{seat: number, box: string, extra?: boolean} | null} */
let shown = null;

/** @param {number} seat @param {string} box */
export function openBox(seat, box) {
  shown = { seat, box };
  redraw();
}

export function closeBox() {
  shown = null;
  redraw();
}

/** @param {Session} session */
export function drawBox(session) {
  if (!shown) return null;
  const dialog = shown;
  const { seat, box } = dialog;
  const { rules, match } = session;
  const { name, sheet, open, earns_extra: earnsExtra } = match.players[seat];
  const row = rules.boxes.find(({ cells }) => cells.some((cell) => cell.name === box));
  const isWritten = box in sheet;
  const extraRule = rules.ruleset.extra_yahtzee;
  const mayBeExtra = earnsExtra && extraRule && extraRule.box !== box;
  /** @param {boolean} extra */
  const tick = (extra) => void (dialog.extra = extra);
  /** @param {Tap} tap */
  const choose = (tap) => {
    session.tap(tap);
    closeBox();
  };
  /** @param {number} points @param {string} label */
  const choice = (points, label = String(points)) =>
    button(label, () => choose({ kind: 'points', seat, box, points, extra: dialog.extra }), {
      class: points === sheet[box] && 'primary',
      'aria-current': points === sheet[box] || undefined,
    });
  /** @type {import('../parts/fields.js').Choices} */
  const elsewhere = open.map((cell) => [cell, cellLabel(rules, cell)]);
  return h(
    'dialog.score-box',
    {
      'aria-labelledby': 'box-title',
      'data-once': true,
      onclose: closeBox,
      onclick: (/** @type {MouseEvent} */ event) => {
        const frame = /** @type {HTMLElement} */ (event.currentTarget);
        if (event.target === frame && event.clientY < frame.getBoundingClientRect().top) closeBox();
      },
    },
    h(
      'div.heading',
      {},
      h('h2', { id: 'box-title' }, name, ' · ', cellLabel(rules, box)),
      signButton('×', t('page.close'), closeBox),
    ),
    h('p.note', {}, `${row?.needs} → ${row?.scores}`),
    mayBeExtra && checkbox(t('pad.with_extra', cellLabel(rules, extraRule.box), extraRule.points), dialog.extra, tick),
    h(
      'div.values',
      { role: 'group', 'aria-label': t('pad.entry_points') },
      row?.possible.filter((points) => points !== 0).map((points) => choice(points)),
    ),
    h(
      'div.buttons',
      {},
      choice(0, t('pad.cross_out')),
      isWritten && button(t('pad.clear_box'), () => choose({ kind: 'clear', seat, box })),
    ),
    isWritten &&
      elsewhere.length > 0 &&
      select([['', t('pad.move_box')], ...elsewhere], '', (to) => choose({ kind: 'move', seat, box, to }), {
        'aria-label': t('pad.move_box'),
      }),
  );
}
