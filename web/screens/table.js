// Play: the game under way, one from the list, or one that a link brings at `?shared=`.

import { receiveGame } from '../keep/passing.js';
import { Refusal, ask } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { h, mayLag, redraw } from '../lib/dom.js';
import { watch } from '../lib/shelf.js';
import { t } from '../lib/words.js';
import { problem } from '../parts/fields.js';
import { closeBox, drawBox } from '../play/box.js';
import { keepAwake } from '../play/device.js';
import { drawDock } from '../play/dock.js';
import { currentGame, gameKey, loadGame } from '../play/game.js';
import { closeMenu, drawMenu } from '../play/menu.js';
import { Session } from '../play/session.js';
import { drawSheet } from '../play/sheet.js';
import { pressOnPad } from '../turn/pad.js';

/** @type {Session} */
let session;
let updateWakeLock = () => {};

/** @type {View} */
export const tableScreen = {
  title: 'page.tab_play',
  hasDock: () => !session.isGone,

  async enter(query, signal) {
    const id = query.has('shared') ? await receiveGame(location.hash, signal) : query.get('game');
    if (query.has('shared')) history.replaceState(null, '', `#play?game=${encodeURIComponent(String(id))}`);
    const game = id ? loadGame(id) : currentGame();
    if (!game) throw new Refusal({ field: '', code: 'invalid-input', message: t('page.no_game') });
    /** @type {Match} */
    const match = await ask('match', { record: game.record }, signal);
    const started = new Session(game, match, await describe(match.rules, signal), signal);
    signal.throwIfAborted();
    session = started;
    closeBox();
    closeMenu();
    started.start();
    updateWakeLock = keepAwake(() => !started.match.finished, signal);
    watch((key) => key === gameKey(game.id) && void started.drain(), signal);
    // Computers wait while the page is hidden.
    document.addEventListener('visibilitychange', () => void started.drain(), { signal });
    addEventListener('resize', redraw, { signal });
  },

  draw() {
    updateWakeLock();
    if (session.isGone) return [problem(t('pad.deleted')), h('a.button', { href: '#new' }, t('page.new_game'))];
    return [h('div.split.table', mayLag(() => drawSheet(session)), drawDock(session)), drawBox(session), drawMenu(session)];
  },

  press(key, event) {
    if (key === 'r') session.roll();
    else if (key === 'h') session.adviser.reveal();
    else return pressOnPad(session, session.rules, key, event);
    return true;
  },
};
