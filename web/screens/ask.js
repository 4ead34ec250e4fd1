// Ask: advice on any position. The address holds all of it.

import { readAddress } from '../ask/address.js';
import { drawDock } from '../ask/dock.js';
import { Inquiry, LAST_ADDRESS } from '../ask/inquiry.js';
import { drawSeats, drawSheet, pointsInput } from '../ask/sheet.js';
import { latestRules } from '../lib/catalogue.js';
import { h, mayLag } from '../lib/dom.js';
import { load } from '../lib/storage.js';
import { cellLabel, t } from '../lib/words.js';
import { FACES } from '../parts/dice.js';
import { button, field, problem, select } from '../parts/fields.js';
import { drawBestMoves } from '../parts/moves.js';
import { gamePicker } from '../parts/picker.js';
import { openWhy } from '../parts/why.js';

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
    gamePicker(t('page.game'), position.rules, (rules) => void inquiry.startOver(rules)),
    position.seats.length === 1 &&
      field(
        t('ask.target'),
        pointsInput(position.target, (text) => inquiry.aimAt(text), answer.flaw?.field === 'target', {
          placeholder: t('page.none'),
        }),
      ),
    announceable.length > 0 &&
      field(
        t('ask.announcement'),
        select(
          [['', t('ask.no_box')], ...announceable],
          position.announced,
          (announced) => inquiry.changeTurn({ announced }),
          { 'aria-invalid': answer.flaw?.field === 'announced' },
        ),
      ),
  );
}

/** @type {View} */
export const askScreen = {
  title: 'ask.title',

  async enter(query, signal) {
    const opened = await (String(query) ? readAddress(query, signal) : reopen(signal));
    signal.throwIfAborted();
    inquiry = new Inquiry(opened, signal);
    // A damaged address, or a look at a reviewed move, must not cost the reader the sheet that they typed.
    if (opened.dropped.length === 0 && !query.has('look')) inquiry.remember();
  },

  draw() {
    const { view, position, dropped, before } = inquiry;
    const { question, advice } = inquiry.answer;
    return h(
      'div.split.ask',
      h(
        'div.sheet',
        h(
          'div.heading',
          h('h1', t('ask.title')),
          before && button(t('ask.undo'), () => inquiry.undo()),
          button(t('ask.clear'), () => inquiry.startOver(position.rules)),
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

  press(key) {
    if (FACES.includes(Number(key))) inquiry.enterDie(Number(key));
    else if (key === 'backspace') inquiry.removeDie(inquiry.position.dice.findLastIndex(Boolean));
    else return false;
    return true;
  },
};
