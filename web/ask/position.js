// The position on the Ask screen, and the `advise` request that is made from it.

import { EMPTY, allFaces, facesOfRoll, shownBy } from '../lib/faces.js';
import { cellLabel, t } from '../lib/words.js';
import { entryIn } from '../parts/card.js';

export const SPARE = 'spare-rolls';
export const MOST_OPPONENTS = 15;

const MOST_SPARE = 100;
const CROSS = /^[-–—−xX×✕/]+$/;
const WHOLE = /^-?\d{1,5}$/;

/** @param {RulesView} view */
export const newTurn = (view) => ({ dice: Array(view.dice).fill(EMPTY), roll: 1, announced: '', thrown: false });

/**
 * Whether a sheet's entry is a count, such as the stock or the number of extras, rather than a box.
 * @param {RulesView} view @param {string} name
 */
export const isCount = (view, name) => view.rows.some((row) => view.columns.some((_, column) => entryIn(view, row, column) === name));

/** The rolls that a sheet's next turn allows. @param {RulesView} view @param {TypedSheet | Sheet} sheet */
export function rollsIn(view, sheet) {
  const open = view.boxes.flatMap(({ cells }) => cells).filter(({ name }) => !Object.hasOwn(sheet, name));
  const stock = view.spare === null ? 0 : Number(sheet[SPARE] ?? view.spare);
  // A mistyped stock is refused by the service.
  const isSane = Number.isInteger(stock) && stock >= 0 && stock <= MOST_SPARE;
  return (open.length === 1 ? view.last_turn_rolls : view.rolls) + (isSane ? Math.min(stock, view.ruleset.spare_rolls?.per_turn ?? stock) : 0);
}

/** @param {Rules} rules @param {RulesView} view @returns {Position} */
export const blankPosition = (rules, view) => ({ rules, seats: [{ sheet: {} }], target: '', ...newTurn(view) });

/**
 * Carries a position over to another game. The sheets are kept if the new game has every filled box. The turn is kept
 * too if the dice are the same, and the new game allows its roll number and announcement.
 * @param {Position} position @param {RulesView} old @param {Rules} rules @param {RulesView} view @returns {Position}
 */
export function carriedOver(position, old, rules, view) {
  const { seats, roll, announced } = position;
  if (!seats.every(({ sheet }) => Object.keys(sheet).every((name) => isCount(old, name) || cellLabel(view, name)))) return blankPosition(rules, view);
  const fitted = seats.map((seat) => ({
    ...seat,
    sheet: Object.fromEntries(Object.entries(seat.sheet).filter(([name]) => !isCount(old, name) || isCount(view, name))),
  }));
  const isAlike = view.dice === old.dice && String(allFaces(view)) === String(allFaces(old)) && roll <= rollsIn(view, fitted[0].sheet) && (!announced || view.announceable.includes(announced));
  return { ...position, rules, seats: fitted, thrown: false, ...(!isAlike && newTurn(view)) };
}

/** @param {Position} position */
export const isRolled = ({ dice }) => !dice.includes(EMPTY);

/** Trims typed points, and turns a sign for a crossed-out box, such as `-` or `x`, into 0. @param {string} text */
export const tidy = (text) => (CROSS.test(text.trim()) ? '0' : text.trim());

/** @param {number} seat */
export const seatName = (seat) => (seat === 0 ? t('ask.me') : t('ask.opponent_n', { number: seat }));

/** @param {RulesView} view @param {string} box */
export function entryLabel(view, box) {
  if (!isCount(view, box)) return cellLabel(view, box);
  const column = view.columns.find(({ id }) => box.startsWith(`${id}.`));
  return column ? t('ask.extra_count_in', { column: column.label }) : t(box === SPARE ? 'rules.stock' : 'ask.extra_count');
}

/** The first thing typed that is no number. @param {Position} position @param {RulesView} view @returns {Flaw | undefined} */
export function typingFlaw({ seats, target }, view) {
  for (const [seat, { sheet, final }] of seats.entries()) {
    if (final === undefined) {
      const box = Object.keys(sheet).find((name) => !WHOLE.test(sheet[name]));
      if (box) {
        const message = t(isCount(view, box) ? 'ask.not_number' : 'ask.not_points', { field: entryLabel(view, box), typed: sheet[box] });
        return { field: 'sheet', seat, box, message };
      }
    } else if (!WHOLE.test(final)) {
      const message = final ? t('ask.not_number', { field: t('ask.final'), typed: final }) : t('ask.needs_final');
      return { field: 'final', seat, message };
    }
  }
  if (seats.length > 1 || !target || WHOLE.test(target)) return undefined;
  return { field: 'target', message: t('ask.not_number', { field: t('ask.target'), typed: target }) };
}

/** @param {TypedSheet} sheet @returns {Sheet} */
export const pointsOf = (sheet) => Object.fromEntries(Object.entries(sheet).map(([box, text]) => [box, Number(text)]));

/** @param {Sheet} sheet @returns {TypedSheet} */
export const typedSheet = (sheet) => Object.fromEntries(Object.entries(sheet).map(([box, points]) => [box, String(points)]));

/**
 * Builds the `advise` request. The target is ignored if there are opponents.
 * @param {Position} position @param {RulesView} view @returns {Question}
 */
export function questionOf(position, view) {
  const { rules, seats, dice, roll, announced, thrown, target } = position;
  const rollsLeft = Math.max(rollsIn(view, seats[0].sheet) - roll, 0);
  const opponents = seats.slice(1).map(({ sheet, final }) => (final === undefined ? pointsOf(sheet) : Number(final)));
  return {
    rules,
    sheet: pointsOf(seats[0].sheet),
    ...(opponents.length > 0 ? { opponents } : target && { target: Number(target) }),
    ...(isRolled(position) && { dice: dice.map(shownBy), rolls_left: rollsLeft, announced: announced || null, ...(thrown && { all_thrown: true }) }),
  };
}

/** The position that a question is about. @param {Question} question @param {RulesView} view @returns {Position} */
export const positionOf = ({ rules, sheet, dice = [], rolls_left, announced, all_thrown }, view) => ({
  rules,
  seats: [{ sheet: typedSheet(sheet) }],
  dice: facesOfRoll(view, dice),
  roll: rolls_left === undefined ? 1 : rollsIn(view, sheet) - rolls_left,
  thrown: Boolean(all_thrown),
  announced: announced ?? '',
  target: '',
});
