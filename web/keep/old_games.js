// Converts saved games to the current format. A game of format 1 is a list of rolls and moves, which are replayed to
// get its record.

import { Refusal, ask } from '../lib/api.js';
import { asItWas, recordAsPlayed } from '../lib/editions.js';
import { amend, load } from '../lib/storage.js';
import { GAME_FORMAT, changeGame, gameKeys, newMatch, savedGames, savedPart } from '../play/game.js';

/**
 * @typedef {{dice: number[]} | {move: {move: string}}} Step
 * @typedef {Choices & {id: string, played: number, steps: Step[], tray: Tray}} StepsGame
 */

/** A game with many players has more actions than one request may hold. */
const STEPS_AT_ONCE = 500;
/** A record allows 80 bytes for a name. This leaves room to add a space and the seat's number. */
const NAME_BYTES = 78;

/** @param {string} key @returns {StepsGame | null} */
const loadSteps = (key) => load(key, null, 1);

/** @param {string} name */
const shortened = (name) => name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES)).read);

/**
 * Format 1 allows names that a record refuses as too long or too alike, such as Zoé and Zoe. The names are then
 * shortened and numbered.
 * @param {StepsGame} game
 */
async function seatPlayers({ rules, players }) {
  try {
    return await newMatch({ rules, players });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const numbered = players.map(({ name, level }, seat) => ({ name: `${shortened(name)} ${seat + 1}`, level }));
    return newMatch({ rules, players: numbered });
  }
}

/** @param {string} key */
async function upgrade(key) {
  const old = loadSteps(key);
  if (!old) return;
  const { id, played, advice, goal, steps } = old;
  const tray = { ...old.tray, isChosen: old.tray.held.includes(true) };
  const actions = steps.map((step) =>
    'dice' in step ? { do: 'roll', dice: step.dice } : { do: 'move', move: step.move.move },
  );
  let match = await seatPlayers({ ...old, rules: asItWas(old.rules) });
  while (actions.length > 0)
    match = await ask('match', { record: match.record, action: actions.splice(0, STEPS_AT_ONCE) });
  // Another tab may already have converted the game and played on, so only format 1 is overwritten.
  const game = { id, played, advice, goal, tray, ...savedPart(match) };
  amend(key, (_, format) => (format === 1 ? game : undefined), GAME_FORMAT);
}

/**
 * Rebuilds a game's summary, which may lack fields, and renames its rules if lib/editions.js requires it.
 * @param {Game} old
 */
async function restate(old) {
  const record = recordAsPlayed(old);
  const saved = savedPart(await ask('match', { record }));
  changeGame(old.id, (game) => (game.record === old.record ? { ...saved, record } : undefined));
}

/** A game that can't be converted stays as it was stored, where the list of games shows it. */
export async function upgradeGames() {
  const leaveAsItIs = () => {};
  for (const key of gameKeys()) await upgrade(key).catch(leaveAsItIs);
  for (const game of savedGames()) if (!game.summary.people || recordAsPlayed(game) !== game.record) await restate(game).catch(leaveAsItIs);
}
