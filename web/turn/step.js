// Works out what a tap on a die, a key or a box does to a match. Nothing is saved here, so a tap can safely be played
// again.

import { Refusal, ask } from '../lib/api.js';
import { EMPTY, isOdd, keptIn, laidOut, shownBy } from '../lib/faces.js';
import { t } from '../lib/words.js';
import { placesOf } from '../parts/dice.js';
import { awaited, awaitedFaces, emptyTray, isPersonsTurn, isWhole, keepOf, mayKeep, offersAt, trayFor, withAdvice } from './tray.js';

/**
 * Two taps less than `ROLLING_MS` apart are too close for a reroll between them. Two taps at least `GAP_MS` apart are
 * too far apart to belong to one roll.
 */
const [ROLLING_MS, GAP_MS] = [600, 4000];
const REMEMBERED_ROLLS = 12;

/** @param {Run} run */
const hasKept = ({ faces, kept }) => placesOf({ faces, held: [] }, kept).filter(Boolean).length === kept.length;

/**
 * A run is the faces tapped since a reroll began. This finds one that could be the whole roll, because the player
 * entered the kept dice as well as the new ones.
 * @param {DiceTable} table
 */
export const wholeRun = ({ rules, runs = [], tray, surplus }) =>
  runs.find((run) => run.faces.length === tray.faces.length && laidOut(rules, run.faces) && (hasKept(run) || run.unkept) && (surplus || !run.hasGap));

/**
 * Plays one tap. `table` is replaced at each change and never mutated, so `before` stays as it was.
 * @template {DiceTable} T
 */
export class Step {
  /** @param {T} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.before = table;
    const { layouts = [], tray } = table;
    const isNew = isWhole(tray) && String(layouts.at(-1)) !== String(tray.faces);
    /** @type {T} */
    this.table = { ...table, layouts: isNew ? [...layouts, tray.faces].slice(-REMEMBERED_ROLLS) : layouts, runs: undefined, surplus: undefined, isRecounted: false };
    this.signal = signal;
  }

  get match() {
    return this.table.match;
  }

  get tray() {
    return this.table.tray;
  }

  /** @param {DiceTap} tap */
  async take(tap) {
    const shown = withAdvice(this.tray, tap.advice);
    switch (tap.kind) {
      case 'face': return this.#face(tap.face, shown, tap.pause ?? GAP_MS);
      case 'roll': return this.#roll(tap.faces, shown);
      case 'die': return this.#die(tap.place, shown);
      case 'hold': return this.#lay({ held: placesOf(this.tray, tap.keep), isChosen: true, isRestored: true });
      case 'mend': return this.#lay({ mending: this.tray.mending === undefined ? -1 : undefined });
      case 'box': return this.#box(tap.box);
      case 'recount': return this.#recount(wholeRun(this.before));
      case 'settle': return this.#fill(this.tray);
    }
  }

  /** @param {Partial<T> | Partial<DiceTable>} changes */
  set(changes) {
    this.table = { ...this.table, ...changes };
  }

  /** @param {object} [action] @returns {Promise<Match>} */
  ask(action, record = this.match.record) {
    return ask('match', { record, action }, this.signal);
  }

  /** @param {Match} match */
  show(match, tray = trayFor(this.table.rules, this.tray, match.turn)) {
    this.set({ match, tray });
  }

  /** @param {Offer} offer */
  async move({ move }) {
    this.show(await this.ask({ do: 'move', move }));
  }

  /** @param {Partial<Tray>} changes */
  #lay(changes) {
    this.set({ tray: { ...this.tray, ...changes } });
  }

  /**
   * A tap on a die keeps or releases it, or else selects it for correction. If only the advice was holding dice, they
   * are released first, so that the tap starts the player's own keep.
   * @param {number} place @param {Tray} shown
   */
  #die(place, shown) {
    const { faces, held, mending } = shown;
    if (!isPersonsTurn(this.match) || faces[place] === EMPTY) return;
    if (mending !== undefined || !isWhole(shown) || !mayKeep(this.match)) {
      if (!isWhole(shown) && held[place]) throw new Refusal({ field: 'dice', code: 'illegal-move', message: t('pad.kept_stays') });
      this.#lay({ mending: mending === place ? undefined : place });
    } else {
      const own = shown.isAdvised ? held.map(() => false) : held;
      this.#lay({ held: own.with(place, !own[place]), isChosen: true, isRestored: false });
    }
  }

  /** @param {number} face @param {Tray} shown @param {number} pause */
  async #face(face, shown, pause) {
    const isAwaited = awaitedFaces(this.table, shown).includes(face);
    if (shown.mending !== undefined) return isAwaited ? this.#mend(shown.faces.with(shown.mending, face)) : undefined;
    let runs = (this.before.runs ?? []).map((run) => ({ ...run, hasGap: run.hasGap || (isWhole(shown) && pause >= GAP_MS) }));
    if (!isAwaited || (isWhole(shown) && pause < ROLLING_MS && !shown.isChosen)) {
      this.set({ surplus: [...(this.before.surplus ?? []), face] });
    } else {
      if (isWhole(shown)) {
        // With no die held and no advice, players enter all the dice again, so the keep is unknown and none is
        // recorded. In a game where throwing all the dice matters, it is recorded as keeping none.
        const isUnknown = !shown.isAdvised && !shown.held.includes(true) && !this.table.rules.columns.some((column) => column.all_thrown);
        const unkept = shown.isAdvised ? this.match.record : undefined;
        if (isUnknown) this.set({ tray: emptyTray(shown.faces.length) });
        else await this.#keep(shown);
        const { record, turn } = this.match;
        const kept = keptIn(turn);
        if (turn && kept.length > 0) runs = [...runs, { record, unkept, hasGap: false, roll: turn.rolls_made + 1, kept, faces: [] }];
      }
      const { faces: lying, held, oddAt } = this.tray;
      const faces = laidOut(this.table.rules, [face], lying) ?? lying;
      await this.#fill({ faces, held, oddAt: isOdd(face) ? faces.filter(Boolean).length : oddAt });
    }
    this.set({ runs: runs.map((run) => ({ ...run, faces: [...run.faces, face] })) });
    // A single extra tap may be an accident, so the run is reread as a whole roll only after two or more. In doubtful
    // cases, `drawSurplus` offers the player that reading instead.
    const run = wholeRun(this.table);
    if (run && hasKept(run) && !run.hasGap && Number(this.table.surplus?.length) > 1) await this.#recount(run);
  }

  /** Reads a run as all the dice of its roll. @param {Run} [run] */
  async #recount(run) {
    const faces = run && laidOut(this.table.rules, run.faces);
    if (!faces) return;
    const [record, kept] = hasKept(run) ? [run.record, run.kept] : [run.unkept, []];
    const match = await this.ask({ do: this.table.entry === 'final' ? 'final' : 'roll', dice: faces.map(shownBy) }, record);
    this.set({ match, tray: { faces, held: placesOf({ faces, held: [] }, kept) }, runs: undefined, surplus: undefined, isRecounted: true });
  }

  /** @param {number[]} faces */
  async #mend(faces) {
    if (!isWhole(this.tray)) return this.#lay({ faces, mending: undefined });
    this.show(await this.ask({ do: 'mend', dice: faces.map(shownBy) }), { ...emptyTray(faces.length), faces, isRolled: this.tray.isRolled });
  }

  /** @param {number[]} drawn a face for every place, of which only the empty ones are used @param {Tray} shown */
  async #roll(drawn, shown) {
    if (awaited(this.match, shown) === 0) return;
    if (isWhole(shown)) await this.#keep(shown);
    const { faces, held } = this.tray;
    await this.#fill({ faces: faces.map((face, place) => face || drawn[place]), held, isRolled: true });
  }

  /** @param {Tray} shown */
  async #keep(shown) {
    const keep = keepOf(this.match, shown);
    this.#lay({ held: shown.held });
    if (keep) await this.move(keep);
  }

  /**
   * Sets the tray. Once it is full, its dice go to the match, as a roll or as the turn's final dice.
   * @param {Tray} tray
   */
  async #fill(tray) {
    if (!isWhole(tray)) return this.set({ tray });
    const isFinal = this.table.entry === 'final' && !tray.isRolled;
    this.show(await this.ask({ do: isFinal ? 'final' : 'roll', dice: tray.faces.map(shownBy) }), isFinal ? { ...tray, held: placesOf(tray, []) } : tray);
  }

  /** @param {string} box */
  async #box(box) {
    // If a box can be either scored or announced, the tap announces it, since it can still be scored afterwards.
    const offer = offersAt(this.table).findLast((move) => move.box === box);
    if (!offer) throw new Refusal({ field: 'box', code: 'illegal-move', message: t('pad.box_not_played') });
    await this.move(offer);
  }
}
