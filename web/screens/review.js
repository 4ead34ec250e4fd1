// Review: the report that `yatz analyze --html` writes, for a game played here or for any record.

import { latestOnly, reasonFor, send } from '../lib/api.js';
import { catalogue } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { load, save } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { button, field, fileButton, problem, select } from '../parts/fields.js';
import { drawReport } from '../parts/report.js';
import { loadGame } from '../play/game.js';

const EXAMPLE = 'Ana: 25514 keep 55, 15546 keep 55, 45545 score full-house\nBob: 21543 score large-straight';

let text = '';
/** The game of a record that names none; empty for the server's own. */
let rules = '';
let isOwnGame = false;
/** @type {{html?: string, failure?: string, isWaiting?: boolean}} */
let result = {};
/** @type {() => AbortSignal} */
let nextSignal;

/** A file goes as it is, since the server knows more encodings. @param {string | File} record */
async function review(record) {
  /** @type {typeof result} */
  const outcome = { isWaiting: true };
  result = outcome;
  redraw();
  try {
    outcome.html = await send('report', record, nextSignal(), { rules });
  } catch (error) {
    outcome.failure = reasonFor(error);
  }
  outcome.isWaiting = false;
  redraw();
  // On a phone the form fills the screen.
  if (!isOwnGame && outcome.html) document.querySelector('.report')?.scrollIntoView();
}

/** @param {Event} event */
function onsubmit(event) {
  event.preventDefault();
  void review(text);
}

/** @param {Event} event */
function oninput(event) {
  text = /** @type {HTMLTextAreaElement} */ (event.target).value;
  save('record', text);
}

function drawForm() {
  /** @type {[string, string][]} */
  const games = catalogue.games.map(({ name }) => [name, name]);
  return h(
    'form.panel',
    { onsubmit },
    field(t('replay.record'), h('textarea', { rows: 6, placeholder: EXAMPLE, spellcheck: 'false', oninput }, text)),
    h('p.note', {}, t('replay.record_help')),
    field(
      t('replay.record_game'),
      select([['', t('replay.usual_game')], ...games], rules, (name) => (rules = name)),
    ),
    h('div.buttons', {}, fileButton(t('page.open_file'), review), h('button.button.primary', {}, t('replay.review'))),
  );
}

/** @type {View} */
export const reviewScreen = {
  title: 'replay.title',

  async enter(query, signal) {
    nextSignal = latestOnly(signal);
    const game = loadGame(query.get('game') ?? '');
    text = game ? game.record : load('record', '');
    isOwnGame = Boolean(game);
    result = {};
    if (game) void review(text);
  },

  draw() {
    const { html, failure, isWaiting } = result;
    return h(
      'div.narrow.wider',
      {},
      h('h1', { class: isOwnGame && 'unseen' }, t('replay.title')),
      !isOwnGame && drawForm(),
      problem(failure ?? ''),
      isWaiting && h('p.note', { role: 'status' }, t('page.thinking')),
      html && drawReport(html),
      h(
        'div.buttons',
        {},
        isOwnGame && button(t('page.download_record'), () => download('game.txt', text)),
        html && button(t('replay.download_report'), () => download('review.html', html)),
        isOwnGame && h('a.button', { href: '#new' }, t('page.new_game')),
      ),
    );
  },
};
