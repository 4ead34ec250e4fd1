// Review: the report that `yatz analyze --html` writes, for a game played here or for any record.

import { Lesson } from '../learn/lesson.js';
import { download, h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button, fileButton, problem } from '../parts/fields.js';
import { gamePicker, titleOf } from '../parts/picker.js';
import { drawReport } from '../parts/report.js';
import { loadGame, savedGames } from '../play/game.js';
import { gameFacts, gameLink, gameTitle } from '../play/listing.js';
import { loadDraft, movedLines, saveDraft, withNewText } from '../review/draft.js';
import { drawEditor, goToLine, revealFaults } from '../review/editor.js';
import { readFiles } from '../review/file.js';
import { linkReview, rulesOf, slipLines } from '../review/links.js';

const LISTED_GAMES = 2;

/** @type {import('../review/draft.js').Draft} */
let draft = { text: '' };
/** The game played here that is on show. @type {Game | null} */
let game = null;
/** @type {Game[]} */
let games = [];
/** The report and its scroll position outlive a visit, so that the Back button finds them as they were left. */
const review = new Lesson(new AbortController().signal, (content) => linkReview(content, showLine, readAs, addWay));
let scroll = 0;
/** Shown above the text. @type {Pick<Fault, 'message' | 'line' | 'faults' | 'readings'> | undefined} */
let fault;
/** Where each line of the reviewed text now is. Faults and slips keep the numbers that they came with. @type {number[]} */
let places = [];

/** The current number of a line of the reviewed text, or 0 if the line was deleted. @param {number} line */
const placeOf = (line) => places[Math.min(line, places.length) - 1] ?? 0;

/** @param {typeof draft} changed */
function keep(changed) {
  draft = changed;
  if (!game) saveDraft(draft);
}

/** @param {number} line @param {string} message */
function showLine(line, message) {
  fault = { line, message };
  redraw();
  if (placeOf(line)) goToLine(placeOf(line));
  else revealFaults();
}

/** @param {Rules} [rules] */
function readAs(rules) {
  keep({ ...draft, rules });
  if (draft.text.trim()) void submit();
  else redraw();
}

/** @param {string[]} [ways] */
function readBy(ways) {
  keep({ ...draft, ways });
  void submit();
}

/** @param {string} way */
function addWay(way) {
  readBy([...new Set(draft.ways).add(way)]);
}

/** @param {string} record @param {() => void} [onShown] */
async function show(record, onShown) {
  fault = undefined;
  const move = movedLines(record, draft.text);
  places = record.split('\n').map((_, place) => move(place + 1));
  const coming = review.show('report', { record, rules: draft.rules, read_as: draft.ways }, onShown);
  // If a report is ready already, it is the one from before, so its scroll position is restored.
  if (review.shown) review.shown.onShown = () => scrollTo(0, scroll);
  else scroll = 0;
  if (onShown) redraw();
  await coming;
  if (!review.fault) return;
  fault = review.fault;
  redraw();
  if (onShown) revealFaults(placeOf(fault.line ?? 1));
}

async function submit() {
  if (!draft.text.trim()) {
    review.clear();
    keep({ ...draft, reviewed: undefined });
    fault = { message: t('replay.empty') };
  } else {
    keep({ ...draft, reviewed: draft.text });
    // On a phone the form fills the screen, so the page scrolls down to the report.
    await show(draft.text, () => document.querySelector('.report')?.scrollIntoView());
  }
  redraw();
}

/** @param {string} text */
function startAfresh(text) {
  keep(withNewText(draft, text));
  review.clear();
  fault = undefined;
}

/** @param {File[]} files */
async function upload(...files) {
  const read = await readFiles(files);
  if ('text' in read) {
    // A redraw does not replace the text of a focused box, so the focus is removed first.
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
    startAfresh(read.text);
    await submit();
  } else {
    fault = { message: read.failure };
    redraw();
    revealFaults();
  }
}

/** @param {string} text @param {boolean} isNew */
function type(text, isNew) {
  const [move, originals] = [movedLines(draft.text, text), draft.reviewed?.split('\n')];
  places = places.map((line, place) => move(line, originals?.[place]));
  if (isNew) startAfresh(text);
  else keep({ ...draft, text });
  redraw();
}

/** @param {{line: number, message: string}} one */
function drawFault({ line, message }) {
  const place = placeOf(line);
  return place > 0 && h('div.review-fault', problem(message), button(t('replay.go_to_line', { line: place }), () => goToLine(place)));
}

function drawRecord() {
  const { message = '', line, faults = [], readings = [] } = fault ?? {};
  // `message` repeats the messages of the faults, which are drawn separately, so only what follows them is shown.
  const last = faults.at(-1);
  const rest = last ? message.split(last.message).at(-1) : message;
  const marked = [line ?? 0, ...faults.map((one) => one.line), ...(review.shown ? slipLines(review.shown.content) : [])];
  return h(
    'div.review-record',
    faults.length > 0 && h('div.stack', faults.map(drawFault)),
    problem(rest?.trim() ?? ''),
    readings.length > 0 && h('div.stack', readings.map(({ read_as: way, text }) => button(text, () => addWay(way)))),
    drawEditor(draft.text, marked.map(placeOf), game ? undefined : type),
  );
}

function drawGames() {
  const links = games.map((played) => gameLink(played, 'review'));
  const older = links.splice(LISTED_GAMES);
  const more = older.length > 0 && h('details', h('summary', t('replay.older', { count: older.length })), h('div.stack', older));
  return links.length > 0 && h('section.panel', h('h2', t('replay.played_here')), h('div.stack', links, more));
}

function drawForm() {
  const found = !draft.rules && review.shown && draft.reviewed === draft.text && rulesOf(review.shown.content);
  const label = found ? t('replay.game_found', { game: titleOf(found) }) : t('replay.find_game');
  return h(
    'form.panel',
    { onsubmit: submit },
    h('div', h('h2', t('replay.record')), h('p.note', t('replay.record_help'))),
    drawRecord(),
    gamePicker(t('page.game'), draft.rules, readAs, { label, choose: readAs }),
    draft.ways && button(t('replay.forget_ways'), () => readBy()),
    h('div.buttons', fileButton(t('page.open_file'), upload, true), h('button.button.primary', t('replay.review'))),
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
