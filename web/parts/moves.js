// Advice as a ranked list.

import { h, redraw } from '../lib/dom.js';
import { keptBy } from '../lib/faces.js';
import { cellLabel, number, percent, t } from '../lib/words.js';
import { drawList } from './card.js';
import { die } from './dice.js';

const LISTED_MOVES = 5;
/** The width from which styles/base.css shows what is `.roomy`. */
const ROOMY = matchMedia('(min-width: 900px)');
ROOMY.addEventListener('change', redraw);

/**
 * Formats a chance. An estimate gets no decimals, since it may be off by about a percentage point.
 * @param {Advice} advice @param {number} chance
 */
const chanceIn = (advice, chance) => percent(chance, advice.exact ? 1 : 0);

/**
 * Words the position's value: the expected score, or the chance to win or to reach the target.
 * @param {Question} question @param {Advice} advice
 */
export function outlook(question, advice) {
  // An estimate gives a chance of 0 or 1 only where the rules settle it.
  const isSettled = (question.target !== undefined || question.opponents) && [0, 1].includes(advice.value);
  const about = advice.exact || isSettled ? '' : '≈\u00a0';
  if (question.target !== undefined) return t('advice.target', { target: question.target, chance: about + chanceIn(advice, advice.value) });
  return question.opponents
    ? t('advice.win', { chance: about + chanceIn(advice, advice.value) })
    : t(advice.total === undefined ? 'advice.expected' : 'advice.expected_awards', { points: about + number(advice.value) });
}

/** @param {Advice} advice */
export const caveat = (advice) =>
  !advice.exact && h('p.note', t(advice.basis === 'columns' ? 'page.untrained' : 'advice.estimate'));

/** @param {Move} move */
export const drawMove = (move) =>
  keptBy(move)?.length
    ? h('span.move', { role: 'img', 'aria-label': move.phrase }, t('page.keep'), ' ', keptBy(move)?.map(die))
    : h('span.move', move.phrase);

/**
 * Draws the button that scores the dice in a box, or announces the box.
 * @param {RulesView} rules @param {Offer} move @param {boolean} isBest @param {Record<string, unknown>} more
 */
export function drawOffer(rules, move, isBest, more) {
  // A button's accessible name must contain the number that it shows, so that voice control can find it.
  const name = move.points === 0 ? t('page.score_nothing', { box: cellLabel(rules, move.box) }) : move.phrase;
  return h(
    isBest ? 'button.offer.best' : move.points ? 'button.offer' : 'button.offer.zero',
    { 'aria-label': isBest ? t('page.best_move', { move: name }) : name, ...more },
    move.points ?? '⚑',
  );
}

/** The advised moves, except those that repeat another move in an identical column. @param {Advice} advice */
export const distinctMoves = ({ moves }) => moves.filter(({ repeats }) => !repeats);

/** @param {Advice} advice @param {number} count @param {(move: Move) => void} explain */
export function drawMoves(advice, count, explain) {
  const moves = distinctMoves(advice).slice(0, count);
  const [best] = moves;
  const byChance = best.expected !== undefined;
  /** @param {Move} move */
  const loss = (move) => {
    if (move.as_good) return h('span.good', t(move === best ? 'advice.best' : 'advice.as_good'));
    return byChance ? percent(move.loss, advice.exact ? 2 : 1) : number(move.loss, 2);
  };
  return drawList(
    'moves',
    [t('advice.move'), t(byChance ? 'advice.column_chance' : 'advice.column_expected'), t('advice.column_loss')],
    moves.map((move) => [
      h('button', { onclick: () => explain(move), 'aria-haspopup': 'dialog' }, drawMove(move)),
      byChance ? chanceIn(advice, move.value) : number(move.value),
      loss(move),
    ]),
  );
}

/**
 * The best moves, beside the dock. A phone has no room for them, and is spared the work.
 * @param {Advice | undefined} advice @param {(move: Move) => void} explain
 */
export const drawBestMoves = (advice, explain) =>
  ROOMY.matches &&
  advice &&
  advice.moves.length > 0 &&
  h('div.panel.roomy', drawMoves(advice, LISTED_MOVES, explain), caveat(advice));
