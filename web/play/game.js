// A saved game is the list of its steps, each with what the server said came of it.

import { send } from '../lib/api.js';
import { forget, keysFrom, load, newId, save } from '../lib/storage.js';

/** @param {string} id */
export const gameKey = (id) => `game.${id}`;

/** @param {string} id @returns {Game | null} */
export const loadGame = (id) => load(gameKey(id), null);

export const currentGame = () => loadGame(load('current', ''));

/** The latest first. */
export const savedGames = () =>
  keysFrom(gameKey(''))
    .flatMap((key) => load(key, /** @type {Game[]} */ ([])))
    .sort((a, b) => b.played - a.played);

/** @param {Game} game */
export function saveGame(game) {
  save(gameKey(game.id), { ...game, played: Date.now() });
}

/** @param {Game} game */
export const deleteGame = (game) => forget(gameKey(game.id));

/** @param {Game} game */
export function openGame(game) {
  save('current', game.id);
  // The id makes the address differ, so the screen is entered even from `#play`.
  location.hash = `play?game=${game.id}`;
}

/** @param {number} dice @returns {Tray} */
export const emptyTray = (dice) => ({ faces: Array(dice).fill(0), held: Array(dice).fill(false) });

/** @param {Pick<Game, 'rules' | 'players' | 'advice' | 'goal'>} choices @param {number} dice */
export function startGame(choices, dice) {
  const game = { ...choices, id: newId(), played: 0, steps: [], tray: emptyTray(dice) };
  saveGame(game);
  openGame(game);
}

/** Where a game stands after its first `count` steps. @param {Game} game */
export function positionOf({ players, steps }, count = steps.length) {
  const position = {
    /** @type {Sheet[]} */
    sheets: players.map(() => ({})),
    seat: 0,
    /** @type {Pick<Question, 'dice' | 'rolls_left' | 'announced'>} */
    roll: {},
    /** @type {Turn} */
    turn: { player: players[0].name, rolls: [], keeps: [] },
    /** @type {Turn[]} */
    turns: [],
    /** Who took each step. @type {number[]} */
    seats: [],
    finished: false,
  };
  for (const step of steps.slice(0, count)) {
    const { turn, seat } = position;
    position.seats.push(seat);
    if ('dice' in step) {
      position.roll.dice = step.dice;
      turn.rolls.push(step.dice.join(''));
    } else if (step.after.sheet) {
      position.sheets[seat] = step.after.sheet;
      position.turns.push({ ...turn, box: step.move.box, points: step.move.points });
      position.seat = (seat + 1) % players.length;
      position.finished = position.seat === 0 && Boolean(step.after.finished);
      position.roll = {};
      position.turn = { player: players[position.seat].name, rolls: [], keeps: [] };
    } else {
      position.roll = { ...step.after, dice: step.move.keep ? undefined : position.roll.dice };
      if (step.move.keep) turn.keeps.push(step.move.keep.join('') || 'none');
      else turn.announce = step.move.box;
    }
  }
  return position;
}

/** What to ask for whoever is to move. @param {Game} game @returns {Question} */
export function questionOf(game, count = game.steps.length) {
  const { sheets, seat, roll } = positionOf(game, count);
  const others = [...sheets.slice(seat + 1), ...sheets.slice(0, seat)];
  const opponents = game.goal === 'win' && others.length > 0 ? others : undefined;
  return { rules: game.rules, sheet: sheets[seat], opponents, ...(roll.dice && roll) };
}

/** The game so far, as the text of a record. @param {Game} game @param {AbortSignal} signal */
export function recordOf(game, signal) {
  const { turns, turn } = positionOf(game);
  const all = turn.rolls.length > 0 ? [...turns, turn] : turns;
  // Empty sheets keep the seats of those who have not played yet.
  const sheets = Object.fromEntries(game.players.map(({ name }) => [name, {}]));
  return send('record', JSON.stringify({ format: 1, rules: game.rules, detail: 'rolls', sheets, turns: all }), signal);
}
