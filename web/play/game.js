// A saved game: the match's record, and what only the page cares about.

import { ask } from '../lib/api.js';
import { nameOf } from '../lib/catalogue.js';
import { forget, keysFrom, load, newId, save } from '../lib/storage.js';
import { askToKeepStorage } from './device.js';
import { emptyTray } from './tray.js';

/** upgrade.js converts games of format 1. */
const GAME_FORMAT = 2;

/** @param {string} id */
export const gameKey = (id) => `game.${id}`;

export const gameKeys = () => keysFrom(gameKey(''));

export const gameIds = () => gameKeys().map((key) => key.slice(gameKey('').length));

/** Nothing, if it is damaged or of another format. @param {string} id @returns {Game | null} */
export function loadGame(id) {
  const game = load(gameKey(id), /** @type {Game | null} */ (null), GAME_FORMAT);
  const lists = [game?.summary?.names, game?.summary?.scores ?? [], game?.tray?.faces, game?.tray?.held, game?.pending ?? []];
  const isWhole = game?.id === id && typeof game.record === 'string' && Number.isFinite(game.played);
  return isWhole && typeof game.summary?.rules === 'string' && lists.every(Array.isArray) ? game : null;
}

/** The latest first. */
export const savedGames = () =>
  gameIds()
    .flatMap((id) => loadGame(id) ?? [])
    .sort((a, b) => b.played - a.played);

/** The game last played. Looking at another doesn't change it. */
export const currentGame = () =>
  loadGame(load('current', '')) ?? savedGames().find(({ summary }) => !summary.finished) ?? null;

/** @param {Game} game */
export const makeCurrent = (game) => save('current', game.id);

/** @param {Game} game */
export function saveGame(game, played = Date.now()) {
  save(gameKey(game.id), { ...game, played }, GAME_FORMAT);
}

/** @param {string} id */
export const deleteGame = (id) => forget(gameKey(id));

/** What is saved of a match. The summary lets a list be drawn without a request for each game. @param {Match} match */
export const savedPart = ({ record, rules, players, finished, winners, date, turns_played: turns }) => ({
  record,
  summary: {
    rules: nameOf(rules),
    isHouse: typeof rules !== 'string',
    names: players.map(({ name }) => name),
    people: players.filter(({ computer }) => !computer).map(({ name }) => name),
    scores: players.map(({ score }) => score),
    winners,
    turns,
    isDated: date !== null,
    finished,
  },
});

/** In local time, as a record holds it. @param {number} time */
export function dateOf(time) {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/**
 * People's dice count as real even when the page rolls them, since one roll can mix both kinds.
 * @param {Pick<Choices, 'rules' | 'players'>} choices
 * @param {AbortSignal} [signal]
 * @param {string} [date]
 * @returns {Promise<Match>}
 */
export function newMatch({ rules, players }, signal, date) {
  const seats = players.map(({ name, level }) => ({ name, computer: level || undefined }));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return ask('match', { rules, players: seats, seed, real_dice: true, date }, signal);
}

/** @param {Choices} choices @param {number} dice @param {AbortSignal} signal */
export async function startGame(choices, dice, signal, isCopying = false) {
  const { advice, goal, entry } = choices;
  const match = await newMatch(choices, signal, dateOf(Date.now()));
  const game = { id: newId(), played: 0, advice, goal, entry, isCopying, tray: emptyTray(dice), ...savedPart(match) };
  saveGame(game);
  makeCurrent(game);
  askToKeepStorage();
  // The id makes the address differ, so the screen is entered even from `#play`.
  location.hash = `play?game=${game.id}`;
}
