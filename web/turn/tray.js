// Where the dice lie, and which are awaited. A match knows only their faces, so each die keeps its place here.

import { placesOf } from '../parts/dice.js';

/** @param {number} dice @returns {Tray} */
export const emptyTray = (dice) => ({ faces: Array(dice).fill(0), held: Array(dice).fill(false) });

/** @param {Tray} tray */
export const isWhole = ({ faces }) => !faces.includes(0);

/** The place of the last die that is not held, or -1. @param {Tray} tray */
export const lastLoose = ({ faces, held }) => faces.findLastIndex((face, place) => face > 0 && !held[place]);

/** @param {Tray} tray */
const heldFaces = ({ faces, held }) => faces.filter((_, place) => held[place]).sort();

/** @param {Match} match */
export const isPersonsTurn = ({ turn, players }) => turn !== null && !players[turn.seat].computer;

/** @param {Match} match */
export const mayKeep = (match) => isPersonsTurn(match) && Boolean(match.turn?.moves.some((move) => move.keep));

/** The keep that the held dice make, if it is legal. @param {Match} match @param {Tray} tray */
export const keepOf = (match, tray) => match.turn?.moves.find((move) => move.keep?.join() === heldFaces(tray).join());

/** The boxes that the dice on the table offer a person. @param {DiceTable} table */
export const offersAt = ({ match, tray }) => (isPersonsTurn(match) && isWhole(tray) && match.turn?.moves.filter((move) => move.box)) || [];

/** Advice holds its dice until the player picks others. For a box it holds them all, so that no die is awaited. @param {Tray} tray @param {Pick<Offer, 'keep'>} [move] @returns {Tray} */
export function withAdvice(tray, move) {
  if (!move || !isWhole(tray) || (tray.isChosen && !(tray.isRestored && move.keep?.join() === heldFaces(tray).join()))) return tray;
  return { ...tray, held: placesOf(tray, move.keep ?? tray.faces), isAdvised: true };
}

/** How many dice the keypad takes before a roll is whole. @param {Match} match @param {Tray} tray */
export function awaited(match, tray) {
  if (!isPersonsTurn(match)) return 0;
  if (!isWhole(tray)) return tray.faces.filter((face) => face === 0).length;
  return keepOf(match, tray) ? tray.held.filter((held) => !held).length : 0;
}

/** Shows the turn's dice, or only the kept ones while a roll is awaited. @param {Tray} tray @param {Turn | null} turn @returns {Tray} */
export function trayFor(tray, turn) {
  const missing = [...(turn?.dice ?? turn?.kept ?? [])];
  const stays = placesOf(tray, missing);
  for (const face of tray.faces.filter((_, place) => stays[place])) missing.splice(missing.indexOf(face), 1);
  const faces = tray.faces.map((face, place) => (stays[place] ? face : (missing.shift() ?? 0)));
  return { faces, held: faces.map((face, place) => (turn?.dice ? stays[place] && tray.held[place] : face > 0)) };
}

/** The dice in the places that they had, if they have lain there before. @param {Tray} tray @param {number[][]} layouts @returns {Tray} */
export function laidAsBefore(tray, layouts) {
  const faces = layouts.findLast((layout) => String(layout.toSorted()) === String(tray.faces.toSorted()));
  return faces && String(faces) !== String(tray.faces) ? { ...tray, faces, held: placesOf({ faces, held: [] }, heldFaces(tray)) } : tray;
}

/** The tray once its roll is taken back. Typed dice leave one at a time, and rolled ones together. @param {Tray} tray @param {Turn} turn */
export function trayBeforeRoll(tray, turn) {
  if (tray.isRolled) return trayFor(tray, turn);
  const held = placesOf(tray, turn.kept);
  return { faces: tray.faces.with(lastLoose({ faces: tray.faces, held }), 0), held };
}
