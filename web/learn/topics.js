// The topics of the Learn screen that the service writes: what each asks for, and its controls.

import { catalogue } from '../lib/catalogue.js';
import { h } from '../lib/dom.js';
import { laidOut, oddFaces, plainFaces, shownBy } from '../lib/faces.js';
import { t } from '../lib/words.js';
import { drawTray, keypad } from '../parts/dice.js';
import { button, field, segments, select, textInput } from '../parts/fields.js';
import { gamePicker } from '../parts/picker.js';
import { finishedGames, forHabits, playedGames } from './history.js';
import { missesOf } from './quiz.js';

/**
 * @typedef {object} Topic
 * @property {(now: Studying, view: RulesView) => [route: string, request: object] | undefined} request
 * @property {(now: Studying, view: RulesView, change: (changes: Partial<Studying>) => void) => Child} draw
 * @property {string} [file] the name to download it under
 */

const CARD_SIZES = ['8', '12', '16'];

/** The chosen box, or else the one that people ask about most. @param {Studying} now @param {RulesView} view */
const boxOf = ({ box }, { boxes }) => (boxes.find(({ id }) => id === box) ?? boxes.findLast(({ id }) => id.includes('straight')) ?? boxes[0]).id;

/**
 * Adds a die to a roll. If there is no room for it, it starts a new roll.
 * @param {number[]} dice @param {number} face @param {RulesView} view
 */
export const withDie = (dice, face, view) => (laidOut(view, [...dice, face]) ? [...dice, face] : [face]);

/** Whether a strategy card can be made for a game. @param {RulesView} view */
const hasCard = ({ columns, awards, ruleset }) => columns.length === 1 && awards.length === 0 && !ruleset.faces && !ruleset.odd_die;

/** @type {Topic['draw']} */
function drawOdds(now, view, change) {
  // The stored dice may no longer fit, if the house rule has been edited since they were entered.
  const dice = laidOut(view, now.dice) ? now.dice : [];
  const isWhole = dice.length === view.dice;
  const faces = laidOut(view, dice) ?? [];
  const rolls = Array.from({ length: view.rolls }, (_, place) => String(place + 1));
  return [
    field(t('rules.box'), select(view.boxes.map(({ id, label }) => [id, label]), boxOf(now, view), (box) => change({ box }))),
    h(
      'section.dock.learn-dice',
      { 'aria-label': t('page.dice') },
      h('p', dice.length === 0 || isWhole ? t('study.odds_dice') : t('ask.dice', { count: view.dice - dice.length })),
      drawTray(view, faces, (place) => change({ dice: faces.toSpliced(place, 1).filter(Boolean) })),
      [plainFaces(view), oddFaces(view)].map((keys) => keypad(keys, (face) => change({ dice: withDie(dice, face, view) }), true)),
      dice.length > 0 &&
        h(
          'div.ask-row',
          segments(t('ask.which_roll'), rolls.map((roll) => [roll, t('ask.roll_n', { number: roll })]), String(now.roll), (roll) => change({ roll: Number(roll) })),
          button(t('ask.clear'), () => change({ dice: [], roll: 1 })),
        ),
    ),
  ];
}

/** @type {Topic['draw']} */
function drawScores({ strategy, atLeast }, view, change) {
  /** @type {Options} */
  const strategies = [...catalogue.levels].reverse().map((level) => [level, t(`study.by_${level}`)]);
  if (hasCard(view)) strategies.splice(1, 0, ['card', t('study.by_card')]);
  return h(
    'div.fields',
    field(t('study.strategy'), select(strategies, strategy, (chosen) => change({ strategy: chosen }))),
    // This reacts to `change` and not to each keystroke, because each new value makes the service compute the
    // statistics again.
    field(
      t('study.at_least'),
      textInput(atLeast, () => {}, {
        inputmode: 'numeric',
        maxlength: 6,
        onchange: (/** @type {Event} */ { target }) => change({ atLeast: /** @type {HTMLInputElement} */ (target).value.trim() }),
      }),
    ),
  );
}

/** @type {Record<string, Topic>} */
export const TOPICS = {
  card: {
    file: 'card.html',
    request: ({ rules, mostRules }) => ['guide', { rules, max_rules: Number(mostRules) }],
    draw: ({ mostRules }, view, change) =>
      hasCard(view) &&
      segments(t('study.most_rules'), CARD_SIZES.map((size) => [size, size]), mostRules, (size) => change({ mostRules: size })),
  },
  odds: {
    request(now, view) {
      const asked = { rules: now.rules, box: boxOf(now, view) };
      const faces = laidOut(view, now.dice);
      if (!faces || now.dice.length === 0) return ['odds', asked];
      return now.dice.length === view.dice ? ['odds', { ...asked, dice: faces.map(shownBy), roll: now.roll }] : undefined;
    },
    draw: drawOdds,
  },
  scores: {
    request: ({ rules, strategy, atLeast }, view) => [
      'stats',
      {
        rules,
        strategy: strategy === 'card' && !hasCard(view) ? 'perfect' : strategy,
        // The service says what is wrong with anything else.
        at_least: /^-?\d+$/.test(atLeast) ? Number(atLeast) : atLeast || undefined,
      },
    ],
    draw: drawScores,
  },
  progress: {
    file: 'progress.html',
    request({ player }) {
      const games = playedGames().filter(({ summary }) => player === undefined || summary.names.includes(player));
      const misses = missesOf(player ?? '');
      return games.length + misses.length > 0 ? ['habits', { games: games.map(forHabits), misses, player }] : undefined;
    },
    draw: () => playedGames().length === 0 && [h('p', t('study.no_games')), h('a.button', { href: '#new' }, t('page.new_game'))],
  },
  standings: {
    file: 'standings.html',
    request: () => ['standings', { games: finishedGames() }],
    draw: () => null,
  },
  compare: {
    request: ({ rules, other }) => ['compare', { rules, other }],
    draw: ({ other }, _, change) => gamePicker(t('study.with'), other, (chosen) => change({ other: chosen })),
  },
  sheet: {
    file: 'scoresheet.html',
    request: ({ rules }) => ['scoresheet', { rules }],
    draw: () => null,
  },
};
