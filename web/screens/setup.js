// Play: choosing a game and its players, or taking up a saved one.

import { latestOnly, reasonFor } from '../lib/api.js';
import { catalogue, describe, houseRules } from '../lib/catalogue.js';
import { h, redraw } from '../lib/dom.js';
import { load, save } from '../lib/storage.js';
import { language, t } from '../lib/words.js';
import { drawRules } from '../parts/card.js';
import { die } from '../parts/dice.js';
import { button, gamePicker, problem, select, signButton, textInput } from '../parts/fields.js';
import { deleteGame, openGame, savedGames, startGame } from '../play/game.js';
import { drawOptions } from '../play/options.js';

const MOST_PLAYERS = 8;
const LONGEST_NAME = 40;

/** @type {Choices} */
let choices;
/** @type {RulesView | undefined} */
let rules;
/** @type {Game[]} */
let saved = [];
let failure = '';
let loading = Promise.resolve();
/** @type {() => AbortSignal} */
let nextSignal;

/** @param {Partial<typeof choices>} changes */
function choose(changes) {
  Object.assign(choices, changes);
  failure = '';
  redraw();
}

/** @param {Rules} chosen */
async function pickGame(chosen) {
  choices.rules = chosen;
  try {
    rules = await describe(chosen, nextSignal());
    failure = '';
  } catch (error) {
    failure = reasonFor(error);
    if (failure) rules = undefined;
  }
  redraw();
}

/** @param {Player} player @param {number} seat */
const usualName = (player, seat) => t(player.level ? 'page.computer_n' : 'page.player_n', seat + 1);

/** @param {Event} event */
async function start(event) {
  event.preventDefault();
  await loading;
  const players = choices.players.map((player, seat) => ({
    ...player,
    name: player.name.trim() || usualName(player, seat),
  }));
  const twice = players.find(
    ({ name }, seat) => players.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < seat,
  );
  if (twice) failure = t('page.same_name', twice.name);
  if (twice || !rules) return redraw();
  save('setup', choices);
  try {
    await startGame({ ...choices, players }, rules.dice, nextSignal());
  } catch (error) {
    failure = reasonFor(error);
    redraw();
  }
}

/** @param {Player} player @param {number} seat */
function drawPlayer(player, seat) {
  const { players } = choices;
  /** @param {Partial<Player>} changes */
  const edit = (changes) => choose({ players: players.with(seat, { ...player, ...changes }) });
  /** @type {[string, string][]} */
  const levels = catalogue.levels.map((level) => [level, t(`page.level_${level}`)]);
  return h(
    'div.row',
    {},
    textInput(player.name, (name) => edit({ name }), {
      placeholder: usualName(player, seat),
      maxlength: LONGEST_NAME,
      'aria-label': t('page.name_of', seat + 1),
    }),
    select([['', t('page.person')], ...levels], player.level, (level) => edit({ level }), {
      'aria-label': t('page.who_is', seat + 1),
    }),
    signButton(
      '×',
      t('page.remove', player.name || usualName(player, seat)),
      () => choose({ players: players.toSpliced(seat, 1) }),
      players.length === 1,
    ),
  );
}

/** @param {Game} game */
function drawSaved(game) {
  const { turns, finished } = game.summary;
  const names = game.summary.names.join(', ');
  const when = new Date(game.played).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const played = turns > 0 ? t('page.turns_played', turns) : t('page.not_started');
  const remove = () => {
    if (!confirm(t('page.really_delete', names))) return;
    deleteGame(game);
    saved = savedGames();
    redraw();
  };
  return h(
    'li.row',
    {},
    h(
      'button.saved',
      { onclick: () => openGame(game) },
      h('strong', {}, names),
      h('small', {}, [game.summary.rules, finished ? t('page.finished') : played, when].join(' · ')),
    ),
    signButton('×', t('page.remove', names), remove),
  );
}

/** @type {View} */
export const setupScreen = {
  title: 'page.new_game',

  async enter(query, signal) {
    nextSignal = latestOnly(signal);
    choices = load('setup', {
      rules: catalogue.default,
      players: [{ name: '', level: '' }],
      advice: 'always',
      goal: 'average',
    });
    saved = savedGames();
    await pickGame(houseRules().find(({ name }) => name === query.get('house')) ?? choices.rules);
  },

  draw() {
    const { players } = choices;
    /** @param {string} level */
    const add = (level) => choose({ players: [...players, { name: '', level }] });
    const disabled = players.length >= MOST_PLAYERS;
    return h(
      'div.narrow',
      {},
      h(
        'div.hero',
        {},
        h('div', {}, [5, 6, 6, 6, 5].map(die)),
        h('h1', {}, t('page.new_game')),
        h('p', {}, t('page.tagline')),
      ),
      h(
        'form.panel',
        { onsubmit: start },
        gamePicker(t('page.game'), choices.rules, (chosen) => void (loading = pickGame(chosen))),
        rules?.description && h('p.note', {}, rules.description),
        h(
          'fieldset.stack',
          {},
          h('legend', {}, t('page.players')),
          players.map(drawPlayer),
          h(
            'div.buttons',
            {},
            button(t('page.add_person'), () => add(''), { disabled }),
            button(t('page.add_computer'), () => add(catalogue.levels[1]), { disabled }),
          ),
        ),
        drawOptions(choices, players.length, choose),
        problem(failure),
        h('button.button.primary', {}, t('page.start')),
        rules && drawRules(rules),
      ),
      saved.length > 0 &&
        h('section.panel', {}, h('h2', {}, t('page.saved_games')), h('ul.stack', {}, saved.map(drawSaved))),
    );
  },
};
