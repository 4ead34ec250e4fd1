// A game in play. Each tap is saved at once, and leaves the saved queue in the same write that records its result.

import { ask, latestOnly, reasonFor } from '../lib/api.js';
import { redraw, redrawSoon } from '../lib/dom.js';
import { placesOf, rollDie } from '../parts/dice.js';
import { Adviser } from './adviser.js';
import { computerStep } from './computer.js';
import { loadGame, makeCurrent, saveGame, savedPart } from './game.js';
import { afterTap, isPersonsTurn, keepOf, lastTyped } from './taps.js';
import { trayFor } from './tray.js';

/** A tap that has waited this long is shown as waiting. */
const PATIENCE_MS = 500;

/** Such a tap waits for computers to finish their turns; the others go ahead. @param {Tap} tap */
const needsTurn = ({ kind }) => ['face', 'roll', 'die', 'box'].includes(kind);

export class Session {
  /** Whose sheet is being looked at, if not the usual one. @type {number | undefined} */
  viewed;
  failure = '';
  /** Whether taps have been waiting long enough to say so. */
  isLate = false;
  /** The seats of computers that chose without the solve in their latest turn. @type {Set<number>} */
  hurried = new Set();

  #isDraining = false;
  /** The record that a computer is moving from. */
  #computing = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lateTimer;

  /** @param {Game} game @param {Match} match @param {RulesView} rules @param {AbortSignal} signal */
  constructor(game, match, rules, signal) {
    /** @type {Table} */
    this.table = { game, match };
    /** @type {Tap[]} */
    this.pending = game.pending ?? [];
    this.rules = rules;
    this.signal = signal;
    this.adviser = new Adviser(signal);
    /** Undo must not reopen a game that was only being looked at. */
    this.wasFinished = match.finished;
    this.nextDrain = latestOnly(signal);
    this.nextComputer = latestOnly(signal);
    this.nextGame = latestOnly(signal);
  }

  get game() {
    return this.table.game;
  }

  get match() {
    return this.table.match;
  }

  get entry() {
    return this.game.entry ?? 'rolls';
  }

  /** How many turns will end once the waiting taps are played. */
  get #turnsWaiting() {
    const { players, turn } = this.match;
    /** @param {Tap} tap */
    const endsTurn = (tap) =>
      tap.kind === 'box'
        ? !turn?.moves.some(({ box, points }) => box === tap.box && points === undefined)
        : tap.kind === 'points' && !(tap.box in players[tap.seat].sheet);
    return this.isLate ? this.pending.filter(endsTurn).length : 0;
  }

  /** The person who taps next, counting turns that wait to be played. */
  get nextPerson() {
    const { players, turn } = this.match;
    const order = players.map((_, later) => ((turn?.seat ?? 0) + later) % players.length);
    const people = order.filter((seat) => !players[seat].computer);
    return people[this.#turnsWaiting % people.length] ?? order[0];
  }

  /** Whether the table has gone on to a turn that the match has not reached. */
  get isAhead() {
    return this.#turnsWaiting > 0;
  }

  /** Never a computer's sheet unless asked for, or the card would flit there and back. */
  get shownSeat() {
    if (this.match.finished) return this.viewed ?? this.match.winners[0];
    return this.viewed ?? (this.game.isCopying ? 0 : this.nextPerson);
  }

  /** The boxes that the dice on the table offer a person. */
  get offers() {
    const hasDice = isPersonsTurn(this.match) && this.entry !== 'points' && !this.game.isCopying && !this.isAhead;
    return hasDice ? (this.match.turn?.moves ?? []).filter((move) => move.box) : [];
  }

  /** The dice as shown: advised ones are held until the player chooses others. */
  get tray() {
    const { tray } = this.game;
    const keep = this.adviser.shown?.moves[0]?.keep;
    return keep && !tray.isChosen ? { ...tray, held: placesOf(tray, keep), isChosen: true } : tray;
  }

  get takesDice() {
    const { match } = this;
    if (match.finished || this.entry === 'points' || this.game.isCopying) return false;
    return this.pending.length > 0 || !isPersonsTurn(match) || !match.turn?.dice || Boolean(keepOf(match, this.tray));
  }

  /** A face may also put right a die that was just tapped. */
  get takesFace() {
    const { mending, tapped = -1 } = this.tray;
    return mending === undefined ? this.takesDice || tapped >= 0 : mending >= 0 || this.pending.length > 0;
  }

  get canUndo() {
    return this.pending.length > 0 || lastTyped(this.table) >= 0 || this.match.can_undo;
  }

  /** Whether dice wait in the queue for a box, so that what the card offers is out of date. */
  get hasDiceWaiting() {
    const last = this.pending.findLast(({ kind }) => ['face', 'roll', 'box', 'points'].includes(kind));
    return last?.kind === 'face' || last?.kind === 'roll';
  }

  start() {
    // An older page may have closed between a roll's last die and the answer.
    if (isPersonsTurn(this.match) && !this.match.turn?.dice && !this.game.tray.faces.includes(0))
      this.pending = [{ kind: 'settle' }];
    this.adviser.follow(this.table);
    void this.#drain();
  }

  /** Takes up the game as another tab saved it. Only the tab in use plays on, or a tap could count twice. */
  async resume() {
    const game = loadGame(this.game.id);
    if (game && game.played !== this.game.played) {
      const signal = this.nextDrain();
      this.nextComputer();
      this.#isDraining = false;
      this.#computing = '';
      try {
        const match = game.record === this.game.record ? this.match : await ask('match', { record: game.record }, signal);
        this.pending = game.pending ?? [];
        this.#show({ game, match });
      } catch (error) {
        this.failure = reasonFor(error);
      }
      redraw();
      if (this.pending.length > 0 || !document.hasFocus()) return;
    }
    await this.#drain();
  }

  /** @param {Tap} tap */
  tap(tap) {
    const last = this.pending.at(-1);
    // With no answer on show yet, a second press is the same wish again.
    if ((tap.kind === 'roll' || tap.kind === 'box') && last?.kind === tap.kind) return;
    if (!last && needsTurn(tap) && tap.kind !== 'box') this.table = { ...this.table, game: { ...this.game, tray: this.tray } };
    if (this.adviser.shown) this.table = { ...this.table, game: { ...this.game, helpedAt: this.game.record } };
    // The player's own sheet gives way to the next one's when their turn ends.
    if (this.viewed === this.nextPerson && !this.game.isCopying && !this.match.finished) this.viewed = undefined;
    const takesBack = tap.kind === 'undo' && last && needsTurn(last) && !this.#isDraining;
    this.pending = takesBack ? this.pending.slice(0, -1) : [...this.pending, tap];
    this.failure = '';
    this.#save();
    void this.#drain();
  }

  /** @param {number} face */
  enterFace(face) {
    if (this.takesFace) this.tap({ kind: 'face', face });
  }

  roll() {
    if (this.takesDice) this.tap({ kind: 'roll', faces: this.tray.faces.map(rollDie) });
  }

  undo() {
    if (this.canUndo && !(this.wasFinished && this.match.finished)) this.tap({ kind: 'undo' });
  }

  /** @param {Partial<Game>} changes */
  configure({ entry, ...changes }) {
    if (entry) return this.tap({ kind: 'entry', entry });
    if ('isCopying' in changes) this.viewed = undefined;
    this.#show({ ...this.table, game: { ...this.game, ...changes } });
    this.#save();
    void this.#drain();
    redraw();
  }

  #save() {
    // A game that has ended keeps its date, but each write must differ for other tabs to notice it.
    const played = this.wasFinished && this.match.finished ? this.game.played + 1 : Math.max(Date.now(), this.game.played + 1);
    this.table = { ...this.table, game: { ...this.game, played, pending: this.pending } };
    saveGame(this.game, played);
    if (!this.match.finished) makeCurrent(this.game);
  }

  /** @param {Table} table */
  #show(table) {
    const { turn, finished } = table.match;
    const isNewRoll = isPersonsTurn(table.match) && String(table.game.tray.faces) !== String(this.game.tray.faces);
    const hasPassed = turn?.seat !== this.match.turn?.seat && (isPersonsTurn(this.match) || finished);
    if ((isNewRoll && table.game.tray.faces.some(Boolean)) || (hasPassed && !table.game.isCopying)) this.viewed = undefined;
    if (!finished) this.wasFinished = false;
    this.table = table;
    this.adviser.follow(table);
  }

  #nextTap() {
    const waits = !this.match.finished && !isPersonsTurn(this.match);
    return this.pending.find((tap) => !(waits && needsTurn(tap)));
  }

  async #drain() {
    this.#watchQueue();
    if (this.#isDraining) return this.isLate ? redraw() : undefined;
    this.#isDraining = true;
    const signal = this.nextDrain();
    for (let tap = this.#nextTap(); tap; tap = this.#nextTap()) {
      const after = await afterTap(this.table, tap, signal).catch((error) => void (this.failure = reasonFor(error)));
      if (signal.aborted) return;
      // Settings may have changed while the answer was awaited.
      const { advice, goal, isCopying, played } = this.game;
      if (after) this.#show({ ...after, game: { ...after.game, advice, goal, isCopying, played } });
      this.pending = this.pending.filter((other) => other !== tap);
      this.#save();
    }
    this.#isDraining = false;
    this.#watchQueue();
    void this.#moveComputer();
    if (this.adviser.isWanted && !this.adviser.shown) redrawSoon();
    else redraw();
  }

  #watchQueue() {
    if (this.pending.length > 0) {
      this.#lateTimer ??= setTimeout(() => {
        this.isLate = true;
        redraw();
      }, PATIENCE_MS);
    } else {
      clearTimeout(this.#lateTimer);
      this.#lateTimer = undefined;
      this.isLate = false;
    }
  }

  /** Outside the queue, since a computer may have to wait for a solve. */
  async #moveComputer() {
    const { record, turn } = this.match;
    const mayMove = !this.match.finished && !isPersonsTurn(this.match) && !this.game.isCopying && !document.hidden;
    if (mayMove && this.#computing === record) return;
    const signal = this.nextComputer();
    this.#computing = mayMove ? record : '';
    if (!mayMove) return;
    try {
      const { match, isHurried } = await computerStep(this.table, this.pending.length > 0, signal);
      if (signal.aborted) return;
      this.#computing = '';
      if (this.#isDraining) return;
      if (turn?.rolls_made === 0) this.hurried.delete(turn.seat);
      else if (turn?.dice && isHurried) this.hurried.add(turn.seat);
      const tray = trayFor(this.game.tray, match.turn);
      this.#show({ match, game: { ...this.game, ...savedPart(match), tray }, lastMove: this.table.lastMove });
      this.#save();
      await this.#drain();
    } catch (error) {
      if (signal.aborted) return;
      this.#computing = '';
      this.failure = reasonFor(error);
      redraw();
    }
  }
}
