// The Ask screen gives advice on any position. The address holds the whole position.

import { addressOf, readAddress } from '../ask/address.js';
import { drawDock } from '../ask/dock.js';
import { Inquiry, LAST_ADDRESS } from '../ask/inquiry.js';
import { blankPosition } from '../ask/position.js';
import { drawSeats, drawSheet, pointsInput } from '../ask/sheet.js';
import { latestRules } from '../lib/catalogue.js';
import { h, mayLag } from '../lib/dom.js';
import { linkTo } from '../lib/link.js';
import { load } from '../lib/storage.js';
import { cellLabel, t } from '../lib/words.js';
import { button, field, problem, select } from '../parts/fields.js';
import { drawBestMoves } from '../parts/moves.js';
import { gamePicker } from '../parts/picker.js';
import { openShare } from '../parts/share.js';
import { openWhy } from '../parts/why.js';
import { pressOnPad } from '../turn/pad.js';

/** @type {Inquiry} */
let inquiry;

/** Where the reader left off, under their house rules as they now stand. @param {AbortSignal} signal */
async function reopen(signal) {
  const query = new URLSearchParams(load(LAST_ADDRESS, '').split('?')[1]);
  const opened = await readAddress(query, signal);
  const { rules } = opened.position;
  const edited = latestRules(rules);
  if (edited === rules) return opened;
  query.set('rules', JSON.stringify(edited));
  return readAddress(query, signal);
}

function drawFields() {
  const { position, view, answer } = inquiry;
  /** @type {Options} */
  const announceable = view.announceable
    .filter((box) => box === position.announced || !Object.hasOwn(position.seats[0].sheet, box))
    .map((box) => [box, cellLabel(view, box)]);
  return h(
    'div.ask-fields',
    gamePicker(t('page.game'), position.rules, (rules) => void inquiry.changeGame(rules)),
    position.seats.length === 1 &&
      field(
        t('ask.target'),
        pointsInput(position.target, (text) => inquiry.change({ target: text.trim() }, 'target'), answer.flaw?.field === 'target', {
          placeholder: t('page.none'),
        }),
      ),
    announceable.length > 0 &&
      field(
        t('ask.announcement'),
        select(
          [['', t('ask.no_box')], ...announceable],
          position.announced,
          (announced) => inquiry.change({ announced }),
          { 'aria-invalid': answer.flaw?.field === 'announced' },
        ),
      ),
  );
}

/** @type {View} */
export const askScreen = {
  title: 'ask.title',
  hasDock: () => true,

  async enter(query, signal) {
    const opened = await (String(query) ? readAddress(query, signal) : reopen(signal));
    signal.throwIfAborted();
    inquiry = new Inquiry(opened, signal);
    // A damaged address, or a position opened from a review (`look`), must not overwrite the user's saved position.
    if (String(query) && opened.dropped.length === 0 && !query.has('look')) inquiry.remember();
    else if (!String(query)) history.replaceState(null, '', addressOf(opened.position));
  },

  draw() {
    const { view, position, dropped } = inquiry;
    const { question, advice } = inquiry.answer;
    return h(
      'div.split.ask',
      h(
        'div.sheet',
        h(
          'div.heading',
          h('h1', t('ask.title')),
          button(t('house.share'), () => openShare(t('ask.share'), t('ask.share_help'), linkTo(addressOf(position).slice(1)))),
          button(t('ask.clear'), () => inquiry.change(blankPosition(position.rules, view))),
        ),
        problem(dropped.length > 0 ? t('ask.bad_address', { parts: dropped.join(', ') }) : ''),
        drawFields(),
        drawSeats(inquiry),
        mayLag(() => drawSheet(inquiry)),
      ),
      h(
        'div.side',
        drawDock(inquiry),
        question && drawBestMoves(advice, (move) => openWhy(view, question, move)),
      ),
    );
  },

  press: (key, event) => pressOnPad(inquiry, inquiry.view, key, event),
};
