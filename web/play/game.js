// A saved game: the match's record, with the settings and state that only the page uses.

import { ask } from '../lib/api.js';
import { nameOf } from '../lib/catalogue.js';
import { EDITION } from '../lib/editions.js';
import { keysFrom } from '../lib/shelf.js';
import { amend, forget, load, newId, save } from '../lib/storage.js';
import { emptyTray } from '../turn/tray.js';
import { askToKeepStorage } from './device.js';

/** keep/old_games.js converts games of format 1. */
export const GAME_FORMAT = 2;
export const LONGEST_NAME = 40;

/** @param {string} id */
export const gameKey = (id) => `game.${id}`;

export const gameKeys = () => keysFrom(gameKey(''));

export const gameIds = () => gameKeys().map((key) => key.slice(gameKey('').length));

/** @param {Game | null} game @returns {game is Game} */
export function isWholeGame(game) {
  const lists = [game?.summary?.names, game?.summary?.scores ?? [], game?.tray?.faces, game?.tray?.held, game?.pending ?? []];
  const texts = [game?.id, game?.record, game?.summary?.rules];
  return Number.isFinite(game?.played) && texts.every((text) => typeof text === 'string') && lists.every(Array.isArray);
}

/** Returns null if the game is missing, damaged or of another format. @param {string} id */
export function loadGame(id) {
  const game = load(gameKey(id), /** @type {Game | null} */ (null), GAME_FORMAT);
  return isWholeGame(game) && game.id === id ? game : null;
}

/** The latest first. */
export const savedGames = () =>
  gameIds()
    .flatMap((id) => loadGame(id) ?? [])
    .sort((a, b) => b.played - a.played);

/** The game last played. Looking at another doesn't change it. */
export const currentGame = () =>
  loadGame(load('current', '')) ?? savedGames().find(({ summary }) => !summary.finished) ?? null;

/** @param {Pick<Game, 'id'>} game */
export const makeCurrent = (game) => save('current', game.id);

/**
 * Changes a saved game. Does nothing if the game has been deleted.
 * @param {string} id @param {(game: Game) => Partial<Game> | undefined} update may run twice
 */
export function changeGame(id, update) {
  /** @param {Game} game @param {number} [format] */
  function changed(game, format) {
    const changes = format === GAME_FORMAT ? update(game) : undefined;
    return changes && { ...game, ...changes };
  }
  amend(gameKey(id), changed, GAME_FORMAT);
}

/** @param {string} id */
export const deleteGame = (id) => forget(gameKey(id));

/** What is saved of a match. The summary lets a list be drawn without a request for each game. @param {Match} match */
export const savedPart = ({ record, rules, players, finished, winners, date, turns_played: turns }) => ({
  record,
  edition: EDITION,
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

/** Removes the undo history from a record. @param {string} record */
export const withoutHistory = (record) => record.replace(/^history: .*\n/m, '');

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
  const game = { id: newId(), played: Date.now(), advice, goal, entry, isCopying, tray: emptyTray(dice), ...savedPart(match) };
  save(gameKey(game.id), game, GAME_FORMAT);
  makeCurrent(game);
  askToKeepStorage();
  // The id makes the address differ, so the screen is entered even from `#play`.
  location.hash = `play?game=${game.id}`;
}
