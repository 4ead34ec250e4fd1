// Draws the Ask screen's sheets: the user's and the opponents', one at a time.

import { h, redraw, update } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { drawCard } from '../parts/card.js';
import { NUMERIC, button, field, segments, textInput } from '../parts/fields.js';
import { drawOffer } from '../parts/moves.js';
import { offersAt } from '../turn/tray.js';
import { MOST_OPPONENTS, SPARE, entryLabel, isCount, seatName } from './position.js';

export const FLAW_ID = 'flaw';

/**
 * The input error to show. It is hidden while the focused box holds the start of a valid score, as 2 is of 24.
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
 * This is a text input, because a number input would not pass on a `-` or an `x`, which cross a box out.
 * @param {string} value
 * @param {(text: string) => void} change
 * @param {boolean} isFlawed
 * @param {Record<string, unknown>} [more]
 */
export const pointsInput = (value, change, isFlawed, more) =>
  textInput(value, change, {
    ...NUMERIC,
    maxlength: 6,
    'aria-invalid': isFlawed,
    'aria-describedby': isFlawed ? FLAW_ID : undefined,
    // The redraw is deferred, because the blur may itself have been caused by a redraw that is still running.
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
        h('b', final ?? inquiry.answers.totals[seat]?.score),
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
  const { view, seat, position, answer, table } = inquiry;
  const { sheet } = position.seats[seat];
  const flaw = shownFlaw(inquiry);
  /** @param {string} box */
  function drawEntry(box) {
    const text = Object.hasOwn(sheet, box) ? sheet[box] : '';
    return pointsInput(
      text === '0' && !isCount(view, box) ? '✕' : text,
      (typed) => inquiry.write(box, typed),
      flaw?.seat === seat && flaw.box === box,
      {
        class: 'ask-entry',
        placeholder: isCount(view, box) && (box === SPARE ? String(view.spare) : '×0'),
        'aria-label': entryLabel(view, box),
        'data-box': box,
        // Without this key, the focused input would keep its text when another seat is shown.
        'data-key': `${seat} ${box}`,
      },
    );
  }
  const isScoring = seat === 0 && inquiry.isInTurn && !inquiry.isFilling && !answer.flaw && !table?.isBlank;
  const offers = table ? offersAt(table) : [];
  /** @param {Cell} cell */
  function drawCell({ name }) {
    if (!isScoring || Object.hasOwn(sheet, name)) return drawEntry(name);
    const offer = offers.findLast(({ box }) => box === name);
    const isBest = answer.advice?.moves.some(({ move, as_good: isAsGood, repeats }) => move === offer?.move && isAsGood && !repeats);
    return offer && drawOffer(view, offer, Boolean(isBest), { onclick: () => inquiry.tap({ kind: 'box', box: name }), 'data-once': true });
  }
  const lane = { name: '', totals: inquiry.answers.totals[seat], draw: drawCell, drawCount: drawEntry };
  return [drawCard(view, [lane]), h('p.note', t(isScoring ? 'ask.help_scoring' : 'ask.help'))];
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
          pointsInput(final, (text) => inquiry.changeSeat({ final: text.trim() }, 'final'), answer.flaw?.seat === seat, {
            'data-key': seat,
          }),
        ),
    position.seats.length > 2 && h('p.note', t('ask.order')),
  ];
}
