// Ask: advice on any position. The address holds all of it.

import { Refusal, ask, latestOnly, reasonFor } from '../lib/api.js';
import { catalogue, describe } from '../lib/catalogue.js';
import { h, redraw } from '../lib/dom.js';
import { cellLabel, instruction, t } from '../lib/words.js';
import { drawCard } from '../parts/card.js';
import { FACES, die, keypad, placesOf } from '../parts/dice.js';
import { button, field, gamePicker, numberInput, problem, segments, select } from '../parts/fields.js';
import { caveat, drawMoves, isAsGood, outlook } from '../parts/moves.js';
import { openWhy } from '../parts/why.js';

const TYPING_MS = 200;
const LISTED_MOVES = 5;
const EXTRA = 'extra-yahtzees';

/**
 * @typedef {{rules: Rules, sheet: Sheet, dice: number[], roll: number, announced: string, target?: number}} Position
 */

/** @type {Position} */
let position;
/** @type {RulesView} */
let rules;
/** @type {{question?: Question, advice?: Advice, failure?: string}} */
let answer = {};
/** @type {Totals | undefined} */
let totals;
/** @type {() => AbortSignal} */
let nextSignal;

/** @param {URLSearchParams} query @returns {Position} */
function readAddress(query) {
  const named = query.get('rules');
  const entries = (query.get('sheet') ?? '')
    .split(',')
    .map((entry) => entry.split(':'))
    .filter(([, points]) => points);
  try {
    return {
      rules: named?.startsWith('{') ? JSON.parse(named) : (named ?? catalogue.default),
      sheet: Object.fromEntries(entries.map(([name, points]) => [name, Number(points)])),
      dice: [...(query.get('dice') ?? '')].map(Number).filter((face) => FACES.includes(face)),
      roll: Number(query.get('roll')) || 1,
      announced: query.get('announced') ?? '',
      target: query.has('target') ? Number(query.get('target')) : undefined,
    };
  } catch {
    throw new Refusal({ field: '', code: 'invalid-input', message: t('ask.bad_address') });
  }
}

/** @param {Position} given */
function addressOf({ rules: game, sheet, dice, roll, announced, target }) {
  const fields = {
    rules: typeof game === 'string' ? game : JSON.stringify(game),
    sheet: Object.entries(sheet)
      .map((entry) => entry.join(':'))
      .join(),
    dice: dice.join(''),
    roll: roll > 1 ? String(roll) : '',
    announced,
    target: String(target ?? ''),
  };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return `#ask?${String(query).replaceAll('%3A', ':').replaceAll('%2C', ',')}`;
}

/** @param {AbortSignal} signal */
async function fetchAnswer(signal) {
  const { sheet, dice, roll, announced, target } = position;
  const turn = dice.length >= rules.dice && { dice, rolls_left: rules.rolls - roll, announced: announced || null };
  const question = { rules: position.rules, sheet, target, ...turn };
  try {
    [totals] = await ask('totals', { rules: position.rules, sheets: [sheet] }, signal);
    answer = { question, advice: await ask('advise', question, signal) };
  } catch (error) {
    const failure = reasonFor(error);
    if (failure) answer = { failure };
  }
  redraw();
}

/** @param {Partial<Position>} changes */
function change(changes, delay = 0) {
  Object.assign(position, changes);
  history.replaceState(null, '', addressOf(position));
  answer = {};
  const signal = nextSignal();
  setTimeout(() => void fetchAnswer(signal), delay);
  redraw();
}

/** @param {string} name @param {number | undefined} points */
function write(name, points) {
  const sheet = { ...position.sheet };
  if (points === undefined) delete sheet[name];
  else sheet[name] = points;
  change({ sheet }, TYPING_MS);
}

/** A die after a whole roll begins the next. @param {number} face */
const enterDie = (face) => change({ dice: [...(position.dice.length < rules.dice ? position.dice : []), face] });

/** @param {Cell} cell */
function drawCell({ name, label }) {
  const moves = answer.advice?.moves ?? [];
  const move = moves.find((legal) => legal.box === name);
  return numberInput(position.sheet[name], (points) => write(name, points), {
    class: move && isAsGood(rules, moves[0], move) && 'best',
    placeholder: move && (move.points ?? '⚑'),
    min: 0,
    'aria-label': label,
  });
}

function drawDock() {
  const { question, advice, failure } = answer;
  const best = advice?.moves[0];
  const faces = Array.from({ length: rules.dice }, (_, place) => position.dice[place] ?? 0);
  const advised = best?.keep ? placesOf({ faces, held: [] }, best.keep) : [];
  const missing = rules.dice - position.dice.length;
  const headline = best
    ? instruction(rules, best)
    : missing > 0
      ? t('ask.dice', missing)
      : !failure && t('page.thinking');
  return h(
    'section.dock',
    { 'aria-label': t('page.turn') },
    problem(failure ?? ''),
    headline &&
      h(
        'div.coach',
        { class: best && 'advising' },
        h(
          'div',
          { 'aria-live': 'polite' },
          h('p', {}, h('strong', {}, headline), question && advice && h('small', {}, outlook(question, advice))),
        ),
        question && best && button(t('page.why'), () => openWhy(rules, question), { 'aria-haspopup': 'dialog' }),
      ),
    h(
      'div.tray',
      { role: 'group', 'aria-label': t('page.dice') },
      faces.map((face, place) =>
        h(
          'button',
          {
            class: advised[place] && 'best',
            onclick: () => change({ dice: position.dice.toSpliced(place, 1) }),
            'aria-label': face > 0 ? t('page.remove', t('page.die', place + 1, face)) : t('page.die_empty', place + 1),
            'aria-disabled': face === 0,
          },
          die(face),
        ),
      ),
    ),
    keypad(enterDie, true),
    segments(
      t('ask.which_roll'),
      Array.from({ length: rules.rolls }, (_, place) => [String(place + 1), t('ask.roll_n', place + 1)]),
      String(position.roll),
      (roll) => change({ roll: Number(roll) }),
    ),
  );
}

/** @param {Rules} chosen */
function startOver(chosen) {
  location.hash = addressOf({ rules: chosen, sheet: {}, dice: [], roll: 1, announced: '' });
}

/** @type {View} */
export const askScreen = {
  title: 'ask.title',

  async enter(query, signal) {
    nextSignal = latestOnly(signal);
    position = readAddress(query);
    rules = await describe(position.rules, signal);
    answer = {};
    totals = undefined;
    void fetchAnswer(nextSignal());
  },

  draw() {
    const { question, advice } = answer;
    const extra = numberInput(position.sheet[EXTRA], (count) => write(EXTRA, count), {
      min: 0,
      placeholder: '×0',
      'aria-label': t('ask.extra_count'),
    });
    /** @type {[string, string][]} */
    const announceable = rules.announceable.map((name) => [name, cellLabel(rules, name)]);
    return h(
      'div.split',
      {},
      h(
        'div.sheet',
        {},
        h(
          'div.heading',
          {},
          h('h1', {}, t('ask.title')),
          button(t('ask.clear'), () => startOver(position.rules)),
        ),
        h(
          'div.fields',
          {},
          gamePicker(t('page.game'), position.rules, startOver),
          field(
            t('ask.target'),
            numberInput(position.target, (target) => change({ target }, TYPING_MS), { placeholder: t('page.none') }),
          ),
          announceable.length > 0 &&
            field(
              t('ask.announcement'),
              select([['', t('page.none')], ...announceable], position.announced, (announced) => change({ announced })),
            ),
        ),
        drawCard(rules, [{ name: '', totals, draw: drawCell }], extra),
        h('p.note', {}, t('ask.help'), ' ', totals && t('advice.so_far', totals.score)),
      ),
      h(
        'div.side',
        {},
        drawDock(),
        question &&
          advice &&
          advice.moves.length > 0 &&
          h(
            'div.panel.roomy',
            {},
            drawMoves(rules, advice.moves.slice(0, LISTED_MOVES), (move) => openWhy(rules, question, move)),
            caveat(advice),
          ),
      ),
    );
  },

  press(key) {
    if (FACES.includes(Number(key))) enterDie(Number(key));
    else if (key === 'backspace') change({ dice: position.dice.slice(0, -1) });
    else return false;
    return true;
  },
};
