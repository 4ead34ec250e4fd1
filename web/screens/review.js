// Review: the report that `yatz analyze --html` writes, for a game played here or for any record.

import { Lesson } from '../learn/lesson.js';
import { catalogue } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, fileButton, problem } from '../parts/fields.js';
import { gamePicker } from '../parts/picker.js';
import { drawReport } from '../parts/report.js';
import { loadGame, savedGames } from '../play/game.js';
import { gameFacts, gameLink, gameTitle } from '../play/listing.js';
import { gameNamedIn, loadDraft, saveDraft, withText } from '../review/draft.js';
import { drawEditor, goToLine, revealLine } from '../review/editor.js';
import { readFile } from '../review/file.js';
import { linkReview, rulesOf, slipLines } from '../review/links.js';

const LISTED_LINES = 6;
const LISTED_GAMES = 2;

/** @type {import('../review/draft.js').Draft} */
let draft = { text: '' };
/** The game played here that is on show. @type {Game | null} */
let game = null;
/** @type {Game[]} */
let games = [];
/** It and the scrolling outlive the visit, so that Back finds the report as it was left. */
const review = new Lesson(new AbortController().signal, (content) => linkReview(content, showLine, readAs));
let scroll = 0;
/** Shown above the text. @type {{message: string, line?: number, faults?: Fault['faults']} | undefined} */
let fault;

/** @param {typeof draft} changed */
function keep(changed) {
  draft = changed;
  if (!game) saveDraft(draft);
}

/** @param {number} line @param {string} message */
function showLine(line, message) {
  fault = { line, message };
  redraw();
  goToLine(line);
}

/** @param {Rules} rules */
function readAs(rules) {
  keep({ ...draft, rules });
  if (draft.text.trim()) void submit();
  else redraw();
}

/** @param {string} record @param {() => void} [onShown] */
async function show(record, onShown) {
  fault = undefined;
  const coming = review.show('report', { record, rules: draft.rules }, onShown);
  // Only a report that was kept is here so soon.
  if (review.shown) review.shown.onShown = () => scrollTo(0, scroll);
  else scroll = 0;
  if (onShown) redraw();
  await coming;
  if (!review.fault) return;
  fault = review.fault;
  redraw();
  if (onShown) revealLine(fault.line);
}

async function submit() {
  if (!draft.text.trim()) {
    review.clear();
    keep({ ...draft, reviewed: undefined });
    fault = { message: t('replay.empty') };
  } else {
    keep({ ...draft, reviewed: draft.text });
    // On a phone the form fills the screen.
    await show(draft.text, () => document.querySelector('.report')?.scrollIntoView());
  }
  redraw();
}

/** @param {File} file */
async function upload(file) {
  const read = await readFile(file);
  if ('text' in read) {
    keep(withText(draft, read.text));
    await submit();
  } else {
    fault = { message: read.failure };
    redraw();
  }
}

/** @param {string} text */
function type(text) {
  // Lines have moved, so the fault's number would mislead.
  if (fault && text.split('\n').length !== draft.text.split('\n').length) fault = { message: fault.message };
  keep(withText(draft, text));
  redraw();
}

function drawRecord() {
  const lines = [...new Set(fault?.faults?.map(({ line }) => line) ?? (fault?.line ? [fault.line] : []))];
  const slips = review.shown && draft.reviewed === draft.text ? slipLines(review.shown.content) : [];
  return h(
    'div.review-record',
    problem(fault?.message ?? ''),
    !review.shown && lines.length > 0 && h('div.buttons', lines.slice(0, LISTED_LINES).map((line) => button(t('replay.go_to_line', { line }), () => goToLine(line)))),
    drawEditor(draft.text, lines.length > 0 ? lines : slips, game ? undefined : type),
  );
}

function drawGames() {
  const links = games.map((played) => gameLink(played, 'review'));
  const older = links.splice(LISTED_GAMES);
  const more = older.length > 0 && h('details', h('summary', t('replay.older', { count: older.length })), h('div.stack', older));
  return links.length > 0 && h('section.panel', h('h2', t('replay.played_here')), h('div.stack', links, more));
}

function drawForm() {
  const readUnder = review.shown && draft.reviewed === draft.text ? rulesOf(review.shown.content) : gameNamedIn(draft.text);
  return h(
    'form.panel',
    { onsubmit: submit },
    h('div', h('h2', t('replay.record')), h('p.note', t('replay.record_help'))),
    drawRecord(),
    gamePicker(t('page.game'), draft.rules ?? readUnder ?? catalogue.default, readAs),
    h('div.buttons', fileButton(t('page.open_file'), upload), h('button.button.primary', t('replay.review'))),
  );
}

/** @type {View} */
export const reviewScreen = {
  title: 'replay.title',

  async enter(query, signal) {
    signal.addEventListener('abort', () => review.isWaiting && review.clear());
    game = loadGame(query.get('game') ?? '');
    games = savedGames().filter(({ summary }) => summary.turns > 0);
    draft = game ? { text: game.record, reviewed: game.record } : loadDraft();
    fault = query.has('game') && !game ? { message: t('replay.no_game') } : undefined;
    if (draft.reviewed && !fault) void show(draft.reviewed);
    else review.clear();
    addEventListener('scroll', () => review.shown?.content.isConnected && (scroll = scrollY), { signal });
  },

  draw() {
    const { shown, isWaiting } = review;
    return h(
      'div.narrow.wider.review',
      game
        ? h('div', h('h1', game.summary.names.join(', ')), h('p.note', `${gameTitle(game)} · ${gameFacts(game)}`))
        : [h('h1', t('replay.title')), drawGames(), drawForm()],
      isWaiting && h('p.note', { role: 'status' }, t('page.thinking')),
      shown && draft.reviewed !== draft.text && h('p.note', t('replay.stale')),
      shown && drawReport(shown),
      game && (shown ? h('details.panel', h('summary', t('replay.record')), drawRecord()) : fault && drawRecord()),
      h(
        'div.buttons',
        game && button(t('replay.download_record'), () => download('game.txt', draft.text)),
        shown && button(t('replay.download_report'), () => download('review.html', shown.html)),
        game && h('a.button', { href: '#review' }, t('replay.another')),
      ),
    );
  },
};
