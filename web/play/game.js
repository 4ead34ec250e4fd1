// A saved game: the match's record, and what only the page cares about.

import { ask } from '../lib/api.js';
import { nameOf } from '../lib/catalogue.js';
import { forget, keysFrom, load, newId, save } from '../lib/storage.js';
import { emptyTray } from './tray.js';

/** upgrade.js converts games of format 1. */
export const GAME_FORMAT = 2;

/** @param {string} id */
export const gameKey = (id) => `game.${id}`;

export const gameKeys = () => keysFrom(gameKey(''));

/** @param {string} id @returns {Game | null} */
export const loadGame = (id) => load(gameKey(id), null, GAME_FORMAT);

export const currentGame = () => loadGame(load('current', ''));

/** The latest first. */
export const savedGames = () =>
  gameKeys()
    .flatMap((key) => load(key, /** @type {Game[]} */ ([]), GAME_FORMAT))
    .sort((a, b) => b.played - a.played);

/** @param {Game} game */
export function saveGame(game, played = Date.now()) {
  save(gameKey(game.id), { ...game, played }, GAME_FORMAT);
}

/** @param {Game} game */
export const deleteGame = (game) => forget(gameKey(game.id));

/** @param {Game} game */
export function openGame(game) {
  save('current', game.id);
  // The id makes the address differ, so the screen is entered even from `#play`.
  location.hash = `play?game=${game.id}`;
}

/** What is saved of a match. The summary lets a list be drawn without a request for each game. @param {Match} match */
export const savedPart = ({ record, rules, players, finished }) => ({
  record,
  summary: {
    rules: nameOf(rules),
    names: players.map(({ name }) => name),
    turns: players.flatMap(({ sheet }) => Object.keys(sheet)).filter((entry) => entry !== 'extra-yahtzees').length,
    finished,
  },
});

/**
 * People's dice count as real even when the page rolls them, since one roll can mix both kinds.
 * @param {Pick<Choices, 'rules' | 'players'>} choices
 * @param {AbortSignal} [signal]
 * @returns {Promise<Match>}
 */
export function newMatch({ rules, players }, signal) {
  const seats = players.map(({ name, level }) => ({ name, computer: level || undefined }));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return ask('match', { rules, players: seats, seed, real_dice: true }, signal);
}

/** @param {Choices} choices @param {number} dice @param {AbortSignal} signal */
export async function startGame(choices, dice, signal) {
  const { advice, goal } = choices;
  const match = await newMatch(choices, signal);
  const game = { id: newId(), played: 0, advice, goal, tray: emptyTray(dice), ...savedPart(match) };
  saveGame(game);
  openGame(game);
}
