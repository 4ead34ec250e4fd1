// Play: the game under way, or one from the list.

import { Refusal, ask } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { download, h, mayLag, redraw } from '../lib/dom.js';
import { whenAnotherTabSaves } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { drawRules } from '../parts/card.js';
import { FACES } from '../parts/dice.js';
import { button } from '../parts/fields.js';
import { titleOf } from '../parts/picker.js';
import { closeBox, drawBox } from '../play/box.js';
import { keepAwake } from '../play/device.js';
import { drawDock } from '../play/dock.js';
import { currentGame, gameKey, loadGame } from '../play/game.js';
import { drawOptions, sizeNote } from '../play/options.js';
import { Session } from '../play/session.js';
import { drawSheet } from '../play/sheet.js';

/** @type {Session} */
let session;
let updateWakeLock = () => {};
let seatInView = -1;

function downloadRecord() {
  download(`${session.rules.name}-${new Date().toISOString().slice(0, 10)}.txt`, session.game.record);
}

function drawMenu() {
  const { game, rules, match } = session;
  return h(
    'section.panel.menu',
    { 'aria-label': t('page.this_game') },
    h('h2', titleOf(match.rules)),
    sizeNote(rules),
    !match.finished && drawOptions(game, match.players.length, (settings) => session.configure(settings)),
    h(
      'div.buttons',
      h('a.button', { href: '#new' }, t('page.new_game')),
      match.last && [
        !match.finished && h('a.button', { href: `#review?game=${game.id}` }, t('page.review_so_far')),
        button(t('page.download_record'), downloadRecord),
      ],
    ),
    drawRules(rules),
  );
}

/** A large table's names don't all fit across a phone. */
function showSeat() {
  const tab = document.querySelector('.players [aria-pressed=true]');
  if (!(tab instanceof HTMLElement) || seatInView === session.shownSeat) return;
  seatInView = session.shownSeat;
  tab.parentElement?.scrollTo(tab.offsetLeft - (innerWidth - tab.offsetWidth) / 2, 0);
}

/** @type {View} */
export const tableScreen = {
  title: 'page.tab_play',

  async enter(query, signal) {
    const id = query.get('game');
    const game = id ? loadGame(id) : currentGame();
    if (!game) throw new Refusal({ field: '', code: 'invalid-input', message: t('page.no_game') });
    /** @type {Match} */
    const match = await ask('match', { record: game.record }, signal);
    const started = new Session(game, match, await describe(match.rules, signal), signal);
    signal.throwIfAborted();
    session = started;
    seatInView = -1;
    closeBox();
    started.start();
    updateWakeLock = keepAwake(() => !started.match.finished, signal);
    const resume = () => void started.resume();
    whenAnotherTabSaves(gameKey(game.id), resume, signal);
    document.addEventListener('visibilitychange', resume, { signal });
    addEventListener('focus', resume, { signal });
    addEventListener('resize', redraw, { signal });
  },

  draw() {
    updateWakeLock();
    queueMicrotask(showSeat);
    return [h('div.split.table', mayLag(() => drawSheet(session)), drawDock(session), drawMenu()), drawBox(session)];
  },

  press(key) {
    if (FACES.includes(Number(key))) session.enterFace(Number(key));
    else if (key === 'r') session.roll();
    else if (key === 'u' || key === 'backspace') session.undo();
    else if (key === 'h') session.adviser.reveal();
    else return false;
    return true;
  },
};
