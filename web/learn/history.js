// The games saved in this browser, as the `habits` method takes them.

import { dateOf, savedGames, withoutHistory } from '../play/game.js';

/** The records must fit in one request. */
const MOST_BYTES = 800_000;

/**
 * The latest games with a turn played, oldest first.
 * @param {string} [rules] the name of a ruleset, to get only its games
 */
export function playedGames(rules) {
  let bytes = 0;
  return savedGames()
    .filter(({ summary }) => summary.turns > 0 && (rules === undefined || summary.rules === rules))
    .map((game) => ({ ...game, record: withoutHistory(game.record) }))
    .filter(({ record }) => (bytes += new Blob([JSON.stringify(record)]).size) < MOST_BYTES)
    .reverse();
}

/**
 * A record with no date also has no marks of where advice was shown, so both are taken from the saved game.
 * @param {Game} game
 */
export const forHabits = ({ record, played, advice, summary }) =>
  summary.isDated ? { record } : { record, date: dateOf(played), helped: advice === 'always' };

export const finishedGames = () => playedGames().filter(({ summary }) => summary.finished).map(forHabits);

/** Everyone but the computers, the most frequent first. @param {Game[]} games */
export function peopleIn(games) {
  const names = games.flatMap(({ summary }) => summary.people ?? []);
  /** @param {string} name */
  const count = (name) => names.filter((other) => other === name).length;
  return [...new Set(names)].sort((a, b) => count(b) - count(a));
}
