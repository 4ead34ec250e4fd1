// The tray holds the dice in their places on the screen. A match knows only their faces, so the tray keeps each die in
// its place and works out which dice are still to be entered.

import { EMPTY, facesAt, facesOfRoll, isOdd, keeps, keptBy, keptIn, laidOut } from '../lib/faces.js';
import { placesOf } from '../parts/dice.js';

/** @param {number} dice @returns {Tray} */
export const emptyTray = (dice) => ({ faces: Array(dice).fill(EMPTY), held: Array(dice).fill(false) });

/** @param {Tray} tray */
export const isWhole = ({ faces }) => !faces.includes(EMPTY);

/** The place of the die that was tapped in last and is not held, or -1. @param {Tray} tray */
export function lastLoose({ faces, held, oddAt = Infinity }) {
  const isOddEarlier = faces.filter(Boolean).length > oddAt;
  return faces.findLastIndex((face, place) => face !== EMPTY && !held[place] && !(isOddEarlier && isOdd(face)));
}

/** The tray without the die that `lastLoose` finds. @param {Tray} tray @returns {Tray} */
export const lessLast = ({ faces, held, oddAt }) => ({ faces: faces.with(lastLoose({ faces, held, oddAt }), EMPTY), held, oddAt });

/** @param {Tray} tray */
const heldFaces = ({ faces, held }) => faces.filter((_, place) => held[place]);

/** @param {Match} match */
export const isPersonsTurn = ({ turn, players }) => turn !== null && !players[turn.seat].computer;

/** @param {Match} match */
export const mayKeep = (match) => isPersonsTurn(match) && Boolean(match.turn?.moves.some((move) => move.keep));

/** The keep that the held dice make, if it is legal. @param {Match} match @param {Tray} tray */
export const keepOf = (match, tray) => match.turn?.moves.find((move) => keeps(move, heldFaces(tray)));

/** The moves that score or announce a box with the current dice, on a person's turn. @param {DiceTable} table */
export const offersAt = ({ match, tray }) => (isPersonsTurn(match) && isWhole(tray) && match.turn?.moves.filter((move) => move.box)) || [];

/**
 * The tray with the advised dice held, unless the player has chosen a keep. Advice to fill a box holds all the dice, so
 * that the keypad awaits none.
 * @param {Tray} tray @param {Pick<Offer, 'keep' | 'keep_odd'>} [move] @returns {Tray}
 */
export function withAdvice(tray, move) {
  if (!move || !isWhole(tray) || (tray.isChosen && !(tray.isRestored && keeps(move, heldFaces(tray))))) return tray;
  return { ...tray, held: placesOf(tray, keptBy(move) ?? tray.faces), isAdvised: true };
}

/** The places that the keypad fills before a roll is whole. @param {Match} match @param {Tray} tray */
function awaitedPlaces(match, tray) {
  if (!isPersonsTurn(match) || (isWhole(tray) && !keepOf(match, tray))) return [];
  return [...tray.faces.keys()].filter((place) => (isWhole(tray) ? !tray.held[place] : tray.faces[place] === EMPTY));
}

/** How many dice the keypad awaits. @param {Match} match @param {Tray} tray */
export const awaited = (match, tray) => awaitedPlaces(match, tray).length;

/** The faces that the keypad takes now. @param {DiceTable} table @param {Tray} tray */
export function awaitedFaces({ rules, match }, tray) {
  const places = tray.mending === undefined ? awaitedPlaces(match, tray) : tray.mending < 0 ? [] : [tray.mending];
  return places.flatMap((place) => facesAt(rules, place));
}

/** Shows the turn's dice, or only the kept ones while a roll is awaited. @param {RulesView} rules @param {Tray} tray @param {Turn | null} turn @returns {Tray} */
export function trayFor(rules, tray, turn) {
  const missing = turn?.dice ? facesOfRoll(rules, turn.dice) : [...keptIn(turn)];
  const stays = placesOf(tray, missing);
  const staying = tray.faces.map((face, place) => (stays[place] ? face : EMPTY));
  for (const face of staying.filter(Boolean)) missing.splice(missing.indexOf(face), 1);
  const faces = laidOut(rules, missing, staying) ?? staying;
  return { faces, held: faces.map((face, place) => (turn?.dice ? stays[place] && tray.held[place] : face !== EMPTY)) };
}

/**
 * Puts the dice back in the places that they had when this hand was last shown, so that Undo does not shuffle them.
 * @param {Tray} tray @param {number[][]} layouts @returns {Tray}
 */
export function laidAsBefore(tray, layouts) {
  const faces = layouts.findLast((layout) => String(layout.toSorted()) === String(tray.faces.toSorted()));
  return faces && String(faces) !== String(tray.faces) ? { ...tray, faces, held: placesOf({ faces, held: [] }, heldFaces(tray)) } : tray;
}

/** The tray once its roll is taken back. Typed dice leave one at a time, and rolled ones together. @param {RulesView} rules @param {Tray} tray @param {Turn} turn */
export const trayBeforeRoll = (rules, tray, turn) => (tray.isRolled ? trayFor(rules, tray, turn) : lessLast({ ...tray, held: placesOf(tray, keptIn(turn)) }));
