// The dialog that explains the best move, beside another.

import { ask, reasonFor } from '../lib/api.js';
import { h, redraw } from '../lib/dom.js';
import { cellLabel, instruction, number, percent, t } from '../lib/words.js';
import { button, problem, signButton } from './fields.js';
import { caveat, drawMove, drawMoves, outlook } from './moves.js';

const FIRST_MOVES = 6;
const ENDINGS = 4;

/** @type {{rules: RulesView, question: Question, advice?: Advice, failure?: string, showsAll?: boolean} | null} */
let shown = null;
let asking = new AbortController();

export function closeWhy() {
  asking.abort();
  shown = null;
  redraw();
}

/** @param {Move} [move] the runner-up if none */
async function compareWith(move) {
  const dialog = shown;
  if (!dialog) return;
  asking.abort();
  asking = new AbortController();
  try {
    dialog.advice = await ask('advise', { ...dialog.question, move: move?.move, explain: true }, asking.signal);
  } catch (error) {
    dialog.failure = reasonFor(error);
  }
  redraw();
  document.querySelector('dialog')?.scrollTo(0, 0);
}

/** @param {RulesView} rules @param {Question} question @param {Move} [move] */
export function openWhy(rules, question, move) {
  shown = { rules, question };
  redraw();
  void compareWith(move);
}

/** @param {RulesView} rules @param {Advice} advice @param {Story} story */
function drawStory(rules, advice, story) {
  const move = advice.moves.find((other) => other.move === story.move) ?? advice.moves[0];
  const rest = story.endings.slice(ENDINGS).reduce((sum, ending) => sum + ending.probability, 0);
  /** @param {string} label @param {number} chance */
  const ending = (label, chance) =>
    h(
      'li',
      {},
      h('span', {}, label),
      h('b', {}, percent(chance, 0)),
      h('progress', { value: chance, 'aria-hidden': true }),
    );
  /** @param {string} key @param {string} value */
  const figure = (key, value) => h('div', {}, h('dt', {}, t(key)), h('dd', {}, value));
  return h(
    'section.story',
    {},
    h('h3', {}, drawMove(rules, move)),
    h('p.note', {}, t('advice.story_ends')),
    h(
      'ul',
      {},
      story.endings
        .slice(0, ENDINGS)
        .map(({ box, points, probability }) =>
          ending(
            t(points > 0 ? 'advice.story_ending' : 'advice.story_crossed', cellLabel(rules, box), number(points)),
            probability,
          ),
        ),
      rest > 0 && ending(t('advice.story_other'), rest),
    ),
    h(
      'dl',
      {},
      figure('advice.story_now', number(story.now)),
      figure('advice.story_later', number(story.later)),
      story.upper_bonus !== undefined &&
        figure(
          rules.columns.length > 1 ? 'advice.story_bonus_columns' : 'advice.story_bonus',
          percent(story.upper_bonus, 0),
        ),
    ),
  );
}

/** The backdrop's clicks come to the dialog, from beyond its edges. @param {MouseEvent} event */
function closeIfOutside({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
}

export function drawWhy() {
  const dialog = shown;
  if (!dialog) return null;
  const { rules, question, advice } = dialog;
  const sampled = advice?.explanation?.[0].sampled_games;
  const showAll = () => {
    dialog.showsAll = true;
    redraw();
  };
  return h(
    'dialog',
    { onclose: closeWhy, onclick: closeIfOutside, 'aria-labelledby': 'why' },
    h(
      'div.heading',
      {},
      h('h2', { id: 'why' }, advice ? instruction(rules, advice.moves[0]) : t('page.thinking')),
      signButton('×', t('page.close'), () => document.querySelector('dialog')?.close()),
    ),
    problem(dialog.failure ?? ''),
    advice && [
      h('p', {}, outlook(question, advice)),
      h(
        'div.stories',
        {},
        advice.explanation?.map((story) => drawStory(rules, advice, story)),
      ),
      h('p.note', {}, t('page.compare')),
      drawMoves(rules, advice.moves.slice(0, dialog.showsAll ? undefined : FIRST_MOVES), compareWith),
      !dialog.showsAll &&
        advice.moves.length > FIRST_MOVES &&
        button(t('page.all_moves', advice.moves.length), showAll),
      caveat(advice),
      sampled !== undefined && h('p.note', {}, t('advice.story_sampled', sampled)),
    ],
  );
}
