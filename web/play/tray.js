// Where the dice lie. A match knows only their faces, so each die keeps its place here for as long as it can.

import { placesOf } from '../parts/dice.js';

/** @param {number} dice @returns {Tray} */
export const emptyTray = (dice) => ({ faces: Array(dice).fill(0), held: Array(dice).fill(false) });

/** The place of the last die that is not held, or -1. @param {Tray} tray */
export const lastLoose = ({ faces, held }) => faces.findLastIndex((face, place) => face > 0 && !held[place]);

/** Shows the turn's dice, or only the kept ones while a roll is awaited. @param {Tray} tray @param {Turn | null} turn */
export function trayFor(tray, turn) {
  const missing = [...(turn?.dice ?? turn?.kept ?? [])];
  const stays = placesOf(tray, missing);
  for (const face of tray.faces.filter((_, place) => stays[place])) missing.splice(missing.indexOf(face), 1);
  const faces = tray.faces.map((face, place) => (stays[place] ? face : (missing.shift() ?? 0)));
  return { faces, held: faces.map((face, place) => (turn?.dice ? stays[place] && tray.held[place] : face > 0)) };
}

/**
 * The tray once its roll is taken back. Typed dice leave one at a time, and rolled ones together.
 * @param {Tray} tray
 * @param {Turn} turn
 */
export function trayBeforeRoll(tray, turn) {
  if (tray.isRolled) return trayFor(tray, turn);
  const held = placesOf(tray, turn.kept);
  return { faces: tray.faces.with(lastLoose({ faces: tray.faces, held }), 0), held };
}
