// Games: those in progress and those played, and the file that keeps them safe.

import { upgradeHouseRules } from '../house/upgrade.js';
import { houseRules } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { isSaving, load } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { button, fileButton, problem, signButton } from '../parts/fields.js';
import { BadBackup, exportAll, importAll } from '../play/backup.js';
import { askToKeepStorage } from '../play/device.js';
import { deleteGame, gameIds, gameKey, loadGame, savedGames } from '../play/game.js';
import { gameLink } from '../play/listing.js';
import { upgradeGames } from '../play/upgrade.js';

/** Far more than a browser's storage holds. */
const LARGEST_FILE = 50e6;

let failure = '';
let news = '';

/** @param {string} id @param {string} names */
function remove(id, names) {
  if (!confirm(t('page.really_delete', { names }))) return;
  deleteGame(id);
  redraw();
}

/** @param {string[]} [keys] */
const downloadBackup = (keys) => download(`yatz-${new Date().toISOString().slice(0, 10)}.json`, exportAll(keys));

/** @param {File} file */
async function importFile(file) {
  failure = news = '';
  try {
    if (file.size > LARGEST_FILE) throw new BadBackup('pad.import_foreign');
    const changed = importAll(await file.text(), () => {
      void upgradeHouseRules();
      houseRules();
    });
    const games = changed.filter((key) => key.startsWith(gameKey(''))).length;
    await upgradeGames();
    askToKeepStorage();
    if (!isSaving()) failure = t('pad.import_full');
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

/** @param {string} title @param {Child[]} items @param {Child} [note] */
const drawList = (title, items, note) =>
  items.length > 0 && h('section.panel', h('h2', title), note, h('ul.stack', items));

/** @type {View} */
export const gamesScreen = {
  title: 'page.tab_games',

  async enter(_query, signal) {
    failure = news = '';
    addEventListener('storage', redraw, { signal });
  },

  draw() {
    const games = savedGames();
    const unreadable = gameIds().filter((id) => !loadGame(id));
    return h(
      'div.narrow',
      h('div.heading', h('h1', t('page.tab_games')), h('a.button.primary', { href: '#new' }, t('page.new_game'))),
      games.length === 0 && h('p.note', t('pad.no_games')),
      drawList(t('pad.in_progress'), games.filter(({ summary }) => !summary.finished).map(drawGame)),
      drawList(t('pad.past_games'), games.filter(({ summary }) => summary.finished).map(drawGame)),
      drawList(t('pad.unreadable'), unreadable.map(drawUnreadable), h('p.note', t('pad.unreadable_help'))),
      h(
        'section.panel',
        h('h2', t('pad.backup')),
        h('p.note', t('pad.backup_help')),
        h('div.buttons', button(t('pad.export'), () => downloadBackup()), fileButton(t('pad.import'), importFile)),
        problem(failure),
        h('p.good', { role: 'status' }, news),
      ),
    );
  },
};
