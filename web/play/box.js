// The dialog that writes, changes, moves or clears one box.

import { ask, reasonFor } from '../lib/api.js';
import { h, redraw, update } from '../lib/dom.js';
import { range } from '../lib/faces.js';
import { cellLabel, t } from '../lib/words.js';
import { drawDialog } from '../parts/dialog.js';
import { button, checkbox, select } from '../parts/fields.js';

/**
 * The open dialog. `extra` is undefined unless the box holds an extra or the user has changed the checkbox. `offer` is
 * what the current dice score in the box.
 * @type {{seat: number, box: string, extra?: boolean, spare?: number, offer?: Offer, places?: Options, mayClear?: boolean} | null}
 */
let shown = null;

/** @param {Session} session @param {number} seat @param {string} box @param {Offer} [offer] */
export async function openBox({ match, rules, signal }, seat, box, offer) {
  const { sheet, open, extras } = match.players[seat];
  /** @type {NonNullable<typeof shown>} */
  const dialog = (shown = { seat, box, offer, extra: extras[box] || undefined });
  redraw();
  if (!(box in sheet)) return;
  // Only the service knows which changes are legal, so each one is tried and its result is not saved.
  /** @param {object} action @returns {Promise<Match | undefined>} */
  const attempt = (action) => ask('match', { record: match.record, action: { ...action, seat, box } }, signal).catch((error) => void reasonFor(error));
  update(dialog, { mayClear: Boolean(await attempt({ do: 'clear' })) });
  /** @type {Options} */
  const places = [];
  for (const to of open) {
    const moved = shown === dialog && (await attempt({ do: 'amend', to }));
    if (moved) places.push([to, t('page.ending', { box: cellLabel(rules, to), points: moved.players[seat].sheet[to] })]);
  }
  update(dialog, { places });
}

/** @param {number} least @param {number} most @returns {Options} */
const stockChoices = (least, most) => [
  ['', t('pad.spare_left')],
  ...range(least, most).map((count) => /** @type {Options[0]} */ ([String(count), t('pad.spare_n', { count })])),
];

export function closeBox() {
  shown = null;
  redraw();
}

/** @param {Session} session */
export function drawBox(session) {
  if (!shown) return null;
  const dialog = shown;
  const { seat, box, offer, places = [], mayClear } = dialog;
  const { rules, match } = session;
  const { name, sheet, extras, most_spare: mostSpare, spare = 0, spare_known: isKnown } = match.players[seat];
  const row = rules.boxes.find(({ cells }) => cells.some((cell) => cell.name === box));
  const isWritten = box in sheet;
  const perTurn = rules.ruleset.spare_rolls?.per_turn;
  const stocks = mostSpare !== undefined && (perTurn && isKnown && !isWritten ? stockChoices(Math.max(spare - perTurn, 0), spare) : stockChoices(0, mostSpare));
  const extraRule = rules.ruleset.extra_yahtzee;
  const values = offer ? [offer.points ?? 0, ...(offer.earlier_points ?? [])] : [0, ...(row?.possible ?? [])];
  const mayBeExtra = !offer && box in extras && extraRule;
  /** @param {Tap} tap */
  const choose = (tap) => {
    session.tap(tap);
    closeBox();
  };
  /**
   * In a filled box, changing the checkbox applies at once, with no need to choose the points again.
   * @param {boolean} extra
   */
  const tick = (extra) => {
    dialog.extra = extra;
    if (isWritten) choose({ kind: 'points', seat, box, points: sheet[box], extra });
  };
  /** @param {string} count */
  const leave = (count) => {
    dialog.spare = count ? Number(count) : undefined;
    if (isWritten && count) choose({ kind: 'points', seat, box, points: sheet[box], spare: dialog.spare });
  };
  /** Changing a filled box's points drops its extra, which was earned with the old points. @param {number} points */
  const extraWith = (points) => (isWritten && points !== sheet[box] ? undefined : dialog.extra);
  /** @param {number} points @param {string} label */
  const choice = (points, label = String(points)) =>
    button(label, () => choose({ kind: 'points', seat, box, points, extra: extraWith(points), spare: dialog.spare, hasDice: Boolean(offer) }), {
      class: points === sheet[box] && 'primary',
      'aria-current': points === sheet[box] || undefined,
    });
  return drawDialog(
    `${name} · ${cellLabel(rules, box)}`,
    { class: 'score-box', 'data-once': true, onclose: closeBox },
    h('p.note', `${row?.needs} → ${row?.scores}`),
    mayBeExtra && checkbox(t('pad.with_extra', { box: cellLabel(rules, extraRule.box), points: extraRule.points }), dialog.extra, tick),
    stocks && select(stocks, String(dialog.spare ?? ''), leave, { 'aria-label': t('pad.spare_left') }),
    h(
      'div.values',
      { role: 'group', 'aria-label': t('pad.entry_points') },
      values.filter((points) => points !== 0).map((points) => choice(points)),
    ),
    h(
      'div.buttons',
      values.includes(0) && choice(0, t('pad.cross_out')),
      isWritten && button(t('pad.clear_box'), () => choose({ kind: 'clear', seat, box }), { disabled: !mayClear }),
    ),
    // The list is drawn before its choices have loaded, so that the layout does not shift under the user's finger.
    isWritten &&
      select([['', t('pad.move_box')], ...places], '', (to) => choose({ kind: 'move', seat, box, to }), {
        'aria-label': t('pad.move_box'),
        disabled: places.length === 0,
      }),
  );
}
