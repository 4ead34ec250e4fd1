// Converts a position to a one-player match and back, so that Ask can enter dice with the same code as Play.

import { Refusal, ask } from '../lib/api.js';
import { EMPTY, facesAt, keptIn, shownBy } from '../lib/faces.js';
import { isWhole } from '../turn/tray.js';
import { isRolled, pointsOf, typedSheet } from './position.js';

/** Equal for positions that make the same match. @param {Position} position */
export const tableKey = ({ rules, seats, dice, roll, announced, thrown }) => JSON.stringify([rules, seats[0].sheet, dice, roll, announced, thrown]);

/**
 * In a game with a served win, the made-up first roll must not win. These give three rolls to try: a straight, all
 * alike, and neither. Each number is the difference between one die's face and the next.
 */
const STRIDES = [1, 0, 2];

/**
 * The actions that lead to a position. It holds only its latest dice, so they also stand in for the earlier rolls. If
 * `stride` is given, the first roll is made from that instead.
 * @param {Position} position @param {RulesView} rules @param {number} [stride]
 */
function actionsTo(position, rules, stride) {
  const { dice, roll, announced, thrown } = position;
  const last = dice.map((face, place) => face || facesAt(rules, place)[0]);
  const first = stride === undefined ? last : last.map((_, place) => facesAt(rules, place)).map((faces, place) => faces[(place * stride) % faces.length]);
  const actions = [];
  for (let number = 1; number <= roll; number++) {
    if (number === roll && number > 1 && thrown) actions.push({ do: 'move', move: 'keep none' });
    if (number === roll && !isRolled(position)) break;
    actions.push({ do: 'roll', dice: (number === 1 ? first : last).map(shownBy) }, ...(number === 1 && announced ? [{ do: 'move', move: `announce ${announced}` }] : []));
  }
  return actions;
}

/** @param {Position} position @param {RulesView} rules @param {AbortSignal} signal @returns {Promise<AskTable>} */
export async function tableAt(position, rules, signal) {
  const { dice, seats } = position;
  const tray = { faces: dice, held: dice.map(() => false) };
  /** @param {Position} given @param {number} [stride] @returns {Promise<Match>} */
  const play = (given, stride) =>
    ask('match', { rules: given.rules, seed: 0, players: [{ name: '', sheet: pointsOf(given.seats[0].sheet) }], action: actionsTo(given, rules, stride) }, signal);
  /** @param {Position} given */
  async function matchAt(given) {
    for (const stride of rules.ruleset.served_win && given.roll > 1 ? STRIDES : []) {
      const begun = await play({ ...given, roll: 2, dice: dice.map(() => EMPTY), announced: '', thrown: false }, stride);
      if (!begun.served) return play(given, stride);
    }
    return play(given);
  }
  try {
    return { rules, tray, match: await matchAt(position) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The advice request reports what is wrong. Meanwhile a blank sheet is used, so that dice can still be entered.
    const blank = { ...position, seats: [{ ...seats[0], sheet: {} }], announced: '', thrown: false };
    const match = await matchAt(blank).catch(() => matchAt({ ...blank, roll: 1 }));
    return { rules, tray, match, isBlank: true };
  }
}

/** Whether a tap ended the turn. @param {AskTable} before @param {AskTable} after */
export const endedTurn = (before, after) => after.match.players[0].turns_left < before.match.players[0].turns_left;

/** @param {Position} position before the tap @param {AskTable} before @param {AskTable} after @returns {Position} */
export function positionAfter(position, before, after) {
  const { rules, match, tray } = after;
  const { turn, players: [own] } = match;
  const hasScored = endedTurn(before, after);
  const keptNone = turn && turn.rolls_made > 0 && !turn.dice && keptIn(turn).length === 0;
  return {
    ...position,
    seats: hasScored ? position.seats.with(0, { sheet: typedSheet(own.sheet) }) : position.seats,
    dice: tray.faces,
    roll: (turn?.rolls_made ?? (match.served ? 1 : 0)) + (isWhole(tray) ? 0 : 1),
    announced: hasScored ? '' : (turn?.announced ?? position.announced),
    thrown: Boolean(turn?.request?.all_thrown || (keptNone && rules.columns.some((column) => column.all_thrown))),
  };
}
