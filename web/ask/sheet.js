// Ask's sheets: the asker's and the opponents', one on show at a time.

import { h, redraw, update } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { drawCard } from '../parts/card.js';
import { button, field, segments, textInput } from '../parts/fields.js';
import { MOST_OPPONENTS, SPARE, entryLabel, isCount, seatName } from './position.js';

export const FLAW_ID = 'flaw';

/**
 * The flaw, unless its field is still being typed in: a 2 may be on its way to 24.
 * @param {Inquiry} inquiry
 */
export function shownFlaw({ answer: { flaw }, view, seat }) {
  const focused = document.activeElement;
  if (flaw?.seat !== seat || !(focused instanceof HTMLInputElement)) return flaw;
  const box = view.boxes.find(({ cells }) => cells.some(({ name }) => name === focused.dataset.box));
  const isBegun = (/** @type {number} */ points) => `${points}`.startsWith(focused.value) && `${points}` !== focused.value;
  const isItsOwn = flaw.box === focused.dataset.box && focused.value !== '';
  return isItsOwn && box?.possible.some(isBegun) ? undefined : flaw;
}

/**
 * Text, because a number field hides a `-` or an `x` from the page.
 * @param {string} value
 * @param {(text: string) => void} change
 * @param {boolean} isFlawed
 * @param {Record<string, unknown>} [more]
 */
export const pointsInput = (value, change, isFlawed, more) =>
  textInput(value, change, {
    inputmode: 'numeric',
    maxlength: 6,
    'aria-invalid': isFlawed,
    'aria-describedby': isFlawed ? FLAW_ID : undefined,
    onfocus: (/** @type {FocusEvent} */ { target }) => target instanceof HTMLInputElement && target.select(),
    // Later, since a redraw can itself be what takes the focus away.
    onblur: () => setTimeout(redraw),
    ...more,
  });

/** @param {Inquiry} inquiry */
export function drawSeats(inquiry) {
  const { seats } = inquiry.position;
  const flaw = shownFlaw(inquiry);
  return h(
    'div.ask-seats',
    { role: 'group', 'aria-label': t('ask.sheets') },
    seats.map(({ final }, seat) =>
      h(
        'button.ask-seat',
        { onclick: () => update(inquiry, { seat }), 'aria-pressed': seat === inquiry.seat, class: flaw?.seat === seat && 'flawed' },
        h('span', seatName(seat)),
        ' ',
        h('b', final ?? inquiry.totals[seat]?.score),
      ),
    ),
    seats.length <= MOST_OPPONENTS &&
      button(seats.length > 1 ? '+' : t('ask.add_opponent'), () => inquiry.addOpponent(), {
        'aria-label': t('ask.add_opponent'),
      }),
  );
}

/** @param {Inquiry} inquiry */
function drawOwnCard(inquiry) {
  const { view, seat, position, answer } = inquiry;
  const { sheet } = position.seats[seat];
  const moves = (seat === 0 && answer.advice?.moves) || [];
  const flaw = shownFlaw(inquiry);
  /** @param {string} box */
  function drawEntry(box) {
    const move = moves.find((legal) => legal.box === box);
    const text = Object.hasOwn(sheet, box) ? sheet[box] : '';
    const isAdvised = move?.as_good;
    // An offer of 0 in every box would look like a sheet crossed out.
    const offer = move && (move.points === undefined ? '⚑' : move.points || (isAdvised && '✕'));
    return pointsInput(
      text === '0' && !isCount(view, box) ? '✕' : text,
      (typed) => inquiry.write(box, typed),
      flaw?.seat === seat && flaw.box === box,
      {
        class: isAdvised ? 'ask-entry advised' : 'ask-entry',
        placeholder: !isCount(view, box) ? offer : box === SPARE ? String(view.spare) : '×0',
        'aria-label': entryLabel(view, box),
        'data-box': box,
        // Or the field with the focus would keep another seat's text.
        'data-key': `${seat} ${box}`,
      },
    );
  }
  const lane = { name: '', totals: inquiry.totals[seat], draw: (/** @type {Cell} */ cell) => drawEntry(cell.name), drawCount: drawEntry };
  return [drawCard(view, [lane]), h('p.note', t('ask.help'))];
}

/** @param {Inquiry} inquiry */
export function drawSheet(inquiry) {
  const { seat, position, answer } = inquiry;
  const { final } = position.seats[seat];
  return [
    seat > 0 &&
      h(
        'div.ask-opponent',
        segments(
          seatName(seat),
          [
            ['sheet', t('ask.playing')],
            ['final', t('ask.finished')],
          ],
          final === undefined ? 'sheet' : 'final',
          (kind) => inquiry.changeSeat({ final: kind === 'final' ? '' : undefined }),
        ),
        button(t('ask.remove'), () => inquiry.removeOpponent()),
      ),
    final === undefined
      ? drawOwnCard(inquiry)
      : field(
          t('ask.final'),
          pointsInput(final, (text) => inquiry.changeSeat({ final: text.trim() }), answer.flaw?.seat === seat, {
            'data-key': seat,
          }),
        ),
    position.seats.length > 2 && h('p.note', t('ask.order')),
  ];
}
