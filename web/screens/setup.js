// Play: choosing a game and its players.

import { latestOnly, reasonFor, site } from '../lib/api.js';
import { catalogue, describe, houseRules, latestRules } from '../lib/catalogue.js';
import { h, redraw } from '../lib/dom.js';
import { load, save } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { drawRules } from '../parts/card.js';
import { die } from '../parts/dice.js';
import { button, problem, select, signButton, textInput } from '../parts/fields.js';
import { gamePicker } from '../parts/picker.js';
import { LONGEST_NAME, currentGame, startGame } from '../play/game.js';
import { gameLink } from '../play/listing.js';
import { drawOptions, sizeNote } from '../play/options.js';
import { isOfflineReady } from '../transport/offline.js';

const MOST_PLAYERS = 8;
const FIRST_AVERAGE = '200';

/** @type {Choices} */
let choices;
/** @type {RulesView | undefined} */
let rules;
let failure = '';
let loading = Promise.resolve();
/** @type {() => AbortSignal} */
let nextSignal;

/** @param {Partial<typeof choices>} changes */
function choose(changes) {
  Object.assign(choices, changes);
  save('setup', choices);
  failure = '';
  redraw();
}

async function loadRules() {
  try {
    rules = await describe(choices.rules, nextSignal());
    failure = '';
  } catch (error) {
    failure = reasonFor(error);
    if (failure) rules = undefined;
  }
  redraw();
}

/** @param {Rules} chosen */
function pickGame(chosen) {
  choose({ rules: chosen });
  loading = loadRules();
}

/**
 * A player's default name. Computers and people are numbered separately.
 * @param {Player} player @param {number} seat
 */
function usualName(player, seat) {
  const alike = choices.players.flatMap(({ level }, other) => (Boolean(level) === Boolean(player.level) ? [other] : []));
  if (player.level && alike.length === 1) return t('page.computer');
  return t(player.level ? 'page.computer_n' : 'page.player_n', { number: alike.indexOf(seat) + 1 });
}

/** @param {boolean} isCopying whether the game began on paper */
async function start(isCopying) {
  await loading;
  const players = choices.players.map((player, seat) => ({
    ...player,
    name: player.name.trim() || usualName(player, seat),
  }));
  if (!rules) return redraw();
  try {
    save('setup', choices);
    await startGame({ ...choices, players }, rules.dice, nextSignal(), isCopying);
  } catch (error) {
    failure = reasonFor(error);
    redraw();
    document.querySelector('form .problem')?.scrollIntoView({ block: 'nearest' });
  }
}

/** @param {Player} player @param {number} seat */
function drawPlayer(player, seat) {
  const { players } = choices;
  /** @param {Partial<Player>} changes */
  const edit = (changes) => choose({ players: players.with(seat, { ...player, ...changes }) });
  /** @type {Options} */
  const levels = catalogue.levels.map((level) => [level, t(`page.level_${level}`)]);
  const isByAverage = player.level !== '' && !catalogue.levels.some((level) => level === player.level);
  levels.push([isByAverage ? player.level : FIRST_AVERAGE, t('page.level_average')]);
  return h(
    'div.row',
    textInput(player.name, (name) => edit({ name }), {
      placeholder: usualName(player, seat),
      maxlength: LONGEST_NAME,
      'aria-label': t('page.name_of', { number: seat + 1 }),
    }),
    player.level &&
      select(levels, player.level, (level) => edit({ level }), { class: 'level', 'aria-label': t('page.strength_of', { number: seat + 1 }) }),
    isByAverage &&
      textInput(player.level.trim(), (level) => edit({ level: level || ' ' }), { class: 'average', inputmode: 'numeric', maxlength: 6, 'aria-label': t('page.average_of', { number: seat + 1 }) }),
    signButton(
      '×',
      t('page.remove', { name: player.name || usualName(player, seat) }),
      () => choose({ players: players.toSpliced(seat, 1) }),
      players.length === 1,
    ),
  );
}

/** The last choices, with house rules as they now stand. @param {string | null} house the one to play, if any */
function lastChoices(house) {
  const last = load('setup', /** @type {Partial<Choices> | null} */ (null)) ?? {};
  const { rules: game = catalogue.default, advice = 'always', goal = 'average', entry = 'rolls' } = last;
  const players = Array.isArray(last.players) ? last.players.filter((player) => typeof player?.name === 'string') : [];
  return {
    rules: houseRules().find(({ name }) => name === house) ?? latestRules(game ?? catalogue.default),
    players: players.length > 0 ? players : [{ name: '', level: '' }],
    advice,
    goal,
    entry,
  };
}

/** @type {View} */
export const setupScreen = {
  title: 'page.new_game',

  async enter(query, signal) {
    nextSignal = latestOnly(signal);
    choices = lastChoices(query.get('house'));
    await loadRules();
  },

  draw() {
    const { players } = choices;
    /** @param {string} level */
    const add = (level) => choose({ players: [...players, { name: '', level }] });
    const current = currentGame();
    const disabled = players.length >= MOST_PLAYERS;
    return h(
      'div.narrow',
      current && !current.summary.finished && h('section.panel', h('h2', t('pad.carry_on')), gameLink(current)),
      h(
        'div.hero',
        h('div', [5, 6, 6, 6, 5].map(die)),
        h('h1', t('page.name')),
        h('p', t('page.tagline')),
        site && h('small', { role: 'status' }, isOfflineReady ? t('page.offline_ready') : '\u00a0'),
      ),
      h(
        'form.panel',
        { onsubmit: () => start(false) },
        gamePicker(t('page.game'), choices.rules, pickGame),
        rules?.description && h('p.note', rules.description),
        rules && sizeNote(rules),
        h(
          'fieldset.stack',
          h('legend', t('page.players')),
          players.map(drawPlayer),
          h(
            'div.buttons',
            button(t('page.add_person'), () => add(''), { disabled }),
            button(t('page.add_computer'), () => add(catalogue.levels[1]), { disabled }),
          ),
        ),
        problem(failure),
        h('button.button.primary.start', { 'data-once': true }, t('page.start')),
        drawOptions(choices, players.length, choose),
        button(t('pad.from_paper'), () => start(true), { 'data-once': true }),
        rules && drawRules(rules),
      ),
    );
  },
};
