// Learn: a strategy card, a quiz, odds, statistics, one's progress, and two games compared.

import { peopleIn, playedGames } from '../learn/history.js';
import { Lesson } from '../learn/lesson.js';
import { Quiz, claimQuizzes, quizzedPeople } from '../learn/quiz.js';
import { drawQuiz } from '../learn/quiz_view.js';
import { TOPICS, withDie } from '../learn/topics.js';
import { latestOnly, reasonFor } from '../lib/api.js';
import { catalogue, describe, houseRules, latestRules, nameOf } from '../lib/catalogue.js';
import { h, redraw } from '../lib/dom.js';
import { load, save } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { faceOfKey } from '../parts/dice.js';
import { field, problem, select } from '../parts/fields.js';
import { gamePicker } from '../parts/picker.js';

const TABS = ['card', 'quiz', 'progress', 'odds', 'scores', 'compare'];

/** @type {Studying} */
let now;
/** @type {RulesView | undefined} */
let view;
/** @type {Lesson} */
let lesson;
/** @type {Quiz | undefined} */
let quiz;
/** @type {string[]} */
let people = [];
let failure = '';
/** @type {() => AbortSignal} */
let nextSignal;

/** @param {Partial<Studying>} changes */
async function change(changes) {
  const isNewGame = 'rules' in changes && JSON.stringify(changes.rules) !== JSON.stringify(now.rules);
  now = { ...now, ...(isNewGame && { dice: [], roll: 1 }), ...changes };
  save('learn', now);
  // A game named in the address would override this choice at the next reload, so it is removed.
  if (location.hash.includes('&')) history.replaceState(null, '', `#learn?topic=${now.topic}`);
  const signal = nextSignal();
  [quiz, failure] = [undefined, ''];
  try {
    if (isNewGame) view = undefined;
    view ??= await describe(now.rules, signal);
    const asked = TOPICS[now.topic]?.request(now, view);
    if (asked) void lesson.show(asked[0], { ...asked[1], html: true });
    else lesson.clear();
    if (now.topic === 'quiz') void (quiz = new Quiz(now.rules, view, now.player, signal)).resume();
  } catch (error) {
    failure = reasonFor(error);
  }
  redraw();
}

const drawTabs = () => [
  h('h1.unseen', t('study.title')),
  h(
    'nav.learn-topics',
    { 'aria-label': t('study.title') },
    TABS.map((tab) => h('a', { href: `#learn?topic=${tab}`, 'aria-current': tab === now.topic && 'page' }, t(`study.topic_${tab}`))),
  ),
];

function drawChoices() {
  const { topic, rules, player } = now;
  const asksWho = people.length > 1 && (topic === 'quiz' || topic === 'progress');
  return [
    h(
      'div.fields',
      topic !== 'progress' && topic !== 'standings' && gamePicker(t('page.game'), rules, (chosen) => change({ rules: chosen })),
      asksWho && field(t('study.player'), select(people.map((name) => [name, name]), player ?? '', (name) => change({ player: name }))),
    ),
    problem(failure),
  ];
}

/** A game that an address names: a house rule first, then a built-in one. @param {string | null} name */
const gameCalled = (name) => houseRules().find((rules) => rules.name === name) ?? catalogue.games.find((game) => game.name === name)?.name;

/** @type {View} */
export const learnScreen = {
  title: 'study.title',
  hasDock: () => Boolean(quiz?.posed),

  async enter(query, signal) {
    nextSignal = latestOnly(signal);
    lesson = new Lesson(signal);
    view = undefined;
    people = [...new Set([...peopleIn(playedGames()), ...quizzedPeople()])];
    if (people.length > 0) claimQuizzes(people[0]);
    const lastPlayed = load('setup', /** @type {Partial<Choices> | null} */ (null))?.rules ?? catalogue.default;
    const usual = { topic: 'card', rules: lastPlayed, other: lastPlayed === 'kniffel' ? 'yahtzee' : 'kniffel', mostRules: '12', strategy: 'perfect', atLeast: '', box: '', dice: [], roll: 1 };
    now = { ...usual, ...load('learn', {}) };
    const topic = query.get('topic') ?? now.topic;
    // If the user has set up another game since their last visit, that game replaces the one chosen here.
    const followed = nameOf(lastPlayed);
    await change({
      topic: TABS.includes(topic) || ['sheet', 'standings'].includes(query.get('topic') ?? '') ? topic : 'card',
      rules: gameCalled(query.get('rules')) ?? latestRules(followed === now.followed ? now.rules : lastPlayed),
      followed,
      other: gameCalled(query.get('other')) ?? latestRules(now.other),
      player: people.includes(now.player ?? '') ? now.player : people[0],
    });
  },

  press(key) {
    const face = now.topic === 'odds' && view && faceOfKey(view, key);
    if (!face || !view) return false;
    void change({ dice: withDie(now.dice, face, view) });
    return true;
  },

  draw() {
    if (quiz) return drawQuiz(quiz, drawTabs(), drawChoices());
    const topic = TOPICS[now.topic];
    return h(
      'div.narrow.wider.learn',
      h('div.stack.learn-controls', drawTabs(), drawChoices(), view && topic?.draw(now, view, change)),
      lesson.draw(topic?.file),
      now.topic === 'card' && h('a.button', { href: '#learn?topic=sheet' }, t('study.blank_sheet')),
    );
  },
};
