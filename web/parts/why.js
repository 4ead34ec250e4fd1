// The dialog that explains the best move, beside another.

import { advise, reasonFor } from '../lib/api.js';
import { h, redraw, update } from '../lib/dom.js';
import { cellLabel, number, percent, t } from '../lib/words.js';
import { drawDialog } from './dialog.js';
import { button, problem } from './fields.js';
import { caveat, distinctMoves, drawMove, drawMoves, outlook } from './moves.js';

const FIRST_MOVES = 6;
const ENDINGS = 4;

/**
 * @type {{rules: RulesView, question: Question, played?: string, drawPosition?: () => Child, advice?: Advice,
 *   failure?: string, showsAll?: boolean} | null}
 */
let shown = null;
let asking = new AbortController();

export function closeWhy() {
  asking.abort();
  shown = null;
  redraw();
}

/** @param {Offer} [move] the move to compare with the best; the second best if omitted */
async function compareWith(move) {
  const dialog = shown;
  if (!dialog) return;
  asking.abort();
  asking = new AbortController();
  const request = { ...dialog.question, move: move?.move, explain: true };
  let isFirst = true;
  try {
    await advise(request, asking.signal, (advice) => {
      update(dialog, { advice, failure: '' });
      if (isFirst) document.querySelector('dialog')?.scrollTo(0, 0);
      isFirst = false;
    });
  } catch (error) {
    update(dialog, { failure: reasonFor(error) });
  }
}

/**
 * @param {RulesView} rules
 * @param {Question} question
 * @param {Offer} [move] the move to compare with the best
 * @param {() => Child} [drawPosition] for a move that was played in a position that is not on the screen
 */
export function openWhy(rules, question, move, drawPosition) {
  shown = { rules, question, drawPosition, played: drawPosition && move?.move };
  redraw();
  void compareWith(move);
}

/**
 * When playing to win or for a target, returns the move with the best average, and the expected points that the advised
 * move gives up. Returns undefined if the advised move costs next to nothing.
 * @param {RulesView} rules
 * @param {Advice} advice
 */
export function gambleOf(rules, { moves }) {
  if (moves[0]?.expected === undefined) return undefined;
  const plain = moves.reduce((best, move) => (Number(move.expected) > Number(best.expected) ? move : best));
  const cost = Number(plain.expected) - moves[0].expected;
  return cost >= rules.equally_good ? { plain, cost } : undefined;
}

/** @param {RulesView} rules @param {Advice} advice @param {string | undefined} played */
function drawVerdict(rules, advice, played) {
  const move = advice.moves.find((other) => other.move === played);
  const gamble = gambleOf(rules, advice);
  return [
    move && !move.as_good && h('p', t('replay.gave_up', { move: move.phrase, loss: number(move.loss, 2) })),
    gamble &&
      h('p', t('advice.gamble', { move: gamble.plain.phrase, points: number(gamble.cost), gain: percent(gamble.plain.loss) })),
    advice.provisional && h('p.note', { role: 'status' }, t('ask.provisional')),
  ];
}

/** @param {RulesView} rules @param {Advice} advice @param {Story} story */
function drawStory(rules, advice, story) {
  const move = advice.moves.find((other) => other.move === story.move) ?? advice.moves[0];
  const rest = story.endings.slice(ENDINGS).reduce((sum, ending) => sum + ending.probability, 0);
  /** @param {string} label @param {number} chance */
  const ending = (label, chance) =>
    h(
      'li',
      h('span', label),
      h('b', percent(chance, 0)),
      h('progress', { value: chance, 'aria-hidden': true }),
    );
  /** @param {string} key @param {string} value */
  const figure = (key, value) => h('div', h('dt', t(key)), h('dd', value));
  return h(
    'section.story',
    h('h3', drawMove(move)),
    h('p.note', t('advice.story_ends')),
    h(
      'ul',
      story.endings
        .slice(0, ENDINGS)
        .map(({ box, points, probability }) =>
          ending(
            points > 0
              ? t('page.ending', { box: cellLabel(rules, box), points: number(points) })
              : t('advice.story_crossed', { box: cellLabel(rules, box) }),
            probability,
          ),
        ),
      rest > 0 && ending(t('advice.story_rest'), rest),
    ),
    h(
      'dl',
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

export function drawWhy() {
  const dialog = shown;
  if (!dialog) return null;
  const { rules, question, advice } = dialog;
  const sampled = advice?.explanation?.[0]?.sampled_games;
  return drawDialog(
    advice ? advice.moves[0].instruction : t('page.thinking'),
    { onclose: closeWhy },
    dialog.drawPosition?.(),
    problem(dialog.failure ?? ''),
    advice && [
      h('p.reason', advice.reason?.text),
      h('p', outlook(question, advice)),
      drawVerdict(rules, advice, dialog.played),
      h(
        'div.stories',
        advice.explanation?.map((story) => drawStory(rules, advice, story)),
      ),
      h('p.note', t('page.compare')),
      drawMoves(advice, dialog.showsAll ? Infinity : FIRST_MOVES, compareWith),
      !dialog.showsAll &&
        distinctMoves(advice).length > FIRST_MOVES &&
        button(t('page.all_moves', { count: distinctMoves(advice).length }), () => update(dialog, { showsAll: true })),
      caveat(advice),
      sampled !== undefined && h('p.note', t('advice.story_sampled', { count: sampled })),
    ],
  );
}
