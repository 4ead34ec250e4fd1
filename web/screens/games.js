// The Games screen lists the saved games, and exports and imports backups.

import { BadBackup, exportAll, importAll } from '../keep/backup.js';
import { upgradeGames } from '../keep/old_games.js';
import { download, h, redraw, update } from '../lib/dom.js';
import { saveAll } from '../lib/shelf.js';
import { load } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { button, field, fileButton, problem, signButton, textInput } from '../parts/fields.js';
import { askToKeepStorage } from '../play/device.js';
import { dateOf, deleteGame, gameIds, gameKey, savedGames } from '../play/game.js';
import { gameLink } from '../play/listing.js';
import { Standings } from '../play/standings.js';
import { isOfflineReady } from '../transport/offline.js';

/** This many bytes hold about ten thousand games. */
const LARGEST_FILE = 50e6;
const LISTED_GAMES = 30;

let failure = '';
let news = '';
/** @type {Standings} */
let standings;
const list = { search: '', length: LISTED_GAMES, link: '' };

/** @param {string} id @param {string} names */
function remove(id, names) {
  if (!confirm(t('page.really_delete', { names }))) return;
  deleteGame(id);
  void standings.refresh();
  redraw();
}

/** @param {string[]} [keys] */
const downloadBackup = (keys) => download(`yatz-${dateOf(Date.now())}.json`, exportAll(keys));

/** @param {File} file */
async function importFile(file) {
  failure = news = '';
  try {
    if (file.size > LARGEST_FILE) throw new BadBackup('pad.import_foreign');
    const changed = await importAll(await file.text());
    const games = changed.filter((key) => key.startsWith(gameKey(''))).length;
    await upgradeGames();
    void standings.refresh();
    askToKeepStorage();
    if (!(await saveAll())) failure = t('pad.import_full');
    else news = games > 0 ? t('pad.imported', { count: games }) : t(changed.length > 0 ? 'pad.imported_no_game' : 'pad.imported_nothing');
  } catch (error) {
    failure = t(error instanceof BadBackup ? error.message : 'pad.import_damaged');
  }
  redraw();
}

/** @param {Game} game */
function drawGame(game) {
  const names = game.summary.names.join(', ');
  return h('li.row', gameLink(game), signButton('×', t('pad.delete', { names }), () => remove(game.id, names)));
}

/** A game that is damaged, of a later version, or could not be converted. @param {string} id */
function drawUnreadable(id) {
  const { players } = load(gameKey(id), /** @type {Partial<Choices> | null} */ (null)) ?? {};
  const names = Array.isArray(players) ? players.map((player) => player?.name).join(', ') : t('pad.unknown_players');
  return h(
    'li.row',
    h('div.game', h('strong', names), button(t('pad.export_game'), () => downloadBackup([gameKey(id)]))),
    signButton('×', t('pad.delete', { names }), () => remove(id, names)),
  );
}

/** So that `lea` finds Léa. @param {string} text */
const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Each word must be in some player's name. @param {Game} game */
const isSought = ({ summary }) => plain(list.search).split(/[\s,]+/).every((word) => summary.names.some((name) => plain(name).includes(word)));

/**
 * Opens a pasted link. An installed app needs this, because a tapped link opens in the browser, which has separate
 * storage.
 */
function openLink() {
  const address = /#((play\?shared=[\w-]+|(ask|rules)\?\S+))/.exec(list.link)?.[1];
  [failure, news] = [address ? '' : t('pad.link_damaged'), ''];
  if (address) [location.hash, list.link] = [address, ''];
  redraw();
}

function drawKeeping() {
  return h(
    'section.panel',
    h('div.buttons', button(t('pad.export'), () => downloadBackup()), fileButton(t('pad.import'), importFile)),
    h('p.note', t('pad.backup_help'), isOfflineReady && ` ${t('page.offline_ready')}`),
    h(
      'details',
      h('summary', t('pad.receive')),
      h('form.row', { onsubmit: openLink }, field(t('house.paste_link'), textInput(list.link, (link) => (list.link = link), { inputmode: 'url' })), h('button.button', t('house.open_link'))),
    ),
    problem(failure),
    h('p.good', { role: 'status' }, news),
  );
}

/** @param {string} title @param {Child[]} items @param {Child} [note] */
const drawList = (title, items, note) =>
  items.length > 0 && h('section.panel', h('h2', title), note, h('ul.stack', items));

/** @type {View} */
export const gamesScreen = {
  title: 'page.tab_games',

  async enter(_, signal) {
    standings = new Standings(signal);
    failure = news = '';
  },

  draw() {
    const games = savedGames();
    const readable = new Set(games.map(({ id }) => id));
    const found = games.filter(isSought);
    const [open, past] = [false, true].map((isOver) => found.filter(({ summary }) => summary.finished === isOver));
    const search = (/** @type {string} */ text) => update(list, { search: text, length: LISTED_GAMES });
    return h(
      'div.narrow',
      h('div.heading', h('h1', t('page.tab_games')), h('a.button.primary', { href: '#new' }, t('page.new_game'))),
      standings.draw(),
      drawKeeping(),
      games.length === 0 && h('p.note', t('pad.no_games')),
      (games.length > 1 || list.search) && field(t('pad.search'), textInput(list.search, search, { type: 'search' })),
      list.search && h('p.note', { role: 'status' }, t('pad.found', { count: found.length })),
      drawList(t('pad.in_progress'), open.slice(0, list.length).map(drawGame)),
      drawList(t('pad.past_games'), past.slice(0, list.length).map(drawGame)),
      Math.max(open.length, past.length) > list.length && button(t('pad.more_games'), () => update(list, { length: 2 * list.length })),
      drawList(t('pad.unreadable'), gameIds().filter((id) => !readable.has(id)).map(drawUnreadable), h('p.note', t('pad.unreadable_help'))),
    );
  },
};
