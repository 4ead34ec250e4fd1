// A game in play. Each tap is saved at once in the game's `pending` queue. One later change both removes the tap and
// saves its result. That change is dropped if the game has changed in the meantime, so a tap counts once even if
// several tabs play it.

import { ask, latestOnly, reasonFor } from '../lib/api.js';
import { redraw, redrawSoon } from '../lib/dom.js';
import { drawnFrom, facesAt } from '../lib/faces.js';
import { awaited, isPersonsTurn, isWhole, offersAt, trayFor, withAdvice } from '../turn/tray.js';
import { Adviser } from './adviser.js';
import { computerStep } from './computer.js';
import { changeGame, loadGame, makeCurrent, savedPart } from './game.js';
import { afterTap, lastTyped } from './taps.js';

/** A tap that has waited this long is shown as waiting. */
const PATIENCE_MS = 500;

/**
 * Whether a tap must wait until the computers have finished their turns. Other taps are played at once.
 * @param {Tap} tap
 */
const needsTurn = ({ kind }) => ['face', 'roll', 'die', 'box'].includes(kind);

/**
 * The fields of a game, other than its record, that a tap may change.
 * @param {Pick<Game, 'tray' | 'entry' | 'helpedAt' | 'rerollers' | 'runs'>} from
 */
const besideMatch = ({ tray, entry, helpedAt, rerollers, runs }) => ({ tray, entry, helpedAt, rerollers, runs });

/** A key for where a game stands. A tap has the same result in any two games with the same key. @param {Game} game */
const standOf = (game) => JSON.stringify([game.record, besideMatch(game)]);

export class Session {
  /** Whose sheet is being looked at, if not the usual one. @type {number | undefined} */
  viewed;
  failure = '';
  /** Whether taps have been waiting long enough to say so. */
  isLate = false;
  /** Whether the game has been deleted in another tab. */
  isGone = false;
  /** The seats of computers that moved from an estimate in their latest turn. @type {Set<number>} */
  hurried = new Set();

  #isDraining = false;
  /** The `standOf` key of the saved game that `table` shows. */
  #stand;
  /** The record that a computer is moving from. */
  #computing = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lateTimer;

  /** @param {Game} game @param {Match} match @param {RulesView} rules @param {AbortSignal} signal */
  constructor(game, match, rules, signal) {
    this.game = game;
    /** @type {Table} */
    this.table = { rules, match, ...besideMatch(game) };
    this.#stand = standOf(game);
    this.rules = rules;
    this.signal = signal;
    this.adviser = new Adviser(signal);
    /** Undo must not reopen a game that was only being looked at. */
    this.wasFinished = match.finished;
    this.nextComputer = latestOnly(signal);
    this.nextGame = latestOnly(signal);
  }

  get match() {
    return this.table.match;
  }

  get pending() {
    return this.game.pending ?? [];
  }

  get entry() {
    return this.table.entry ?? 'rolls';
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

  /** Whether the players have tapped ahead into a turn that the match has not reached yet. */
  get isAhead() {
    return this.#turnsWaiting > 0;
  }

  /**
   * The seat whose sheet is shown. During play it is a computer's only on request, or the view would flick back and
   * forth on every computer turn.
   */
  get shownSeat() {
    if (this.match.finished) return this.viewed ?? this.match.winners[0];
    return this.viewed ?? (this.game.isCopying ? 0 : this.nextPerson);
  }

  get #hasDice() {
    return !this.match.finished && this.entry !== 'points' && !this.game.isCopying;
  }

  get offers() {
    return this.#hasDice && !this.isAhead ? offersAt(this.table) : [];
  }

  get best() {
    return this.isAhead ? undefined : this.adviser.shown?.moves[0];
  }

  /** How many dice the page would roll. */
  get rollable() {
    return this.#hasDice ? awaited(this.match, withAdvice(this.table.tray, this.best)) : 0;
  }

  get canUndo() {
    return this.pending.length > 0 || lastTyped(this.table) >= 0 || this.match.can_undo;
  }

  /**
   * Whether dice are waiting in the queue with no box chosen yet, so that the points offered on the sheet are stale.
   */
  get hasDiceWaiting() {
    const last = this.pending.findLast(({ kind }) => ['face', 'roll', 'box', 'points'].includes(kind));
    return last?.kind === 'face' || last?.kind === 'roll';
  }

  start() {
    this.adviser.follow(this.game, this.table);
    // A saved tray may hold a whole roll that the match never received. It is sent now.
    if (isPersonsTurn(this.match) && !this.match.turn?.dice && isWhole(this.table.tray)) this.tap({ kind: 'settle' });
    else void this.drain();
  }

  /** @param {Tap} tap */
  tap(tap) {
    const last = this.pending.at(-1);
    // The first press is still waiting and has shown no result, so a second one is taken as a repeat.
    if ((tap.kind === 'roll' || tap.kind === 'box') && last?.kind === tap.kind) return;
    if (tap.kind === 'face' && !this.#hasDice) return;
    // Stop pinning the view to the player's own sheet, so that it moves to the next player's when the turn ends.
    if (this.viewed === this.nextPerson && !this.game.isCopying && !this.match.finished) this.viewed = undefined;
    const takesBack = tap.kind === 'undo' && last && needsTurn(last) && !this.#isDraining;
    const seen = { ...tap, advice: !last && this.best ? { keep: this.best.keep, keep_odd: this.best.keep_odd } : undefined };
    this.failure = '';
    this.#change(({ pending = [] }) => ({ pending: takesBack ? pending.slice(0, -1) : [...pending, seen] }));
    void this.drain();
  }

  roll() {
    if (this.rollable > 0) this.tap({ kind: 'roll', faces: this.table.tray.faces.map((_, place) => drawnFrom(facesAt(this.rules, place))) });
  }

  undo() {
    if (this.canUndo && !(this.wasFinished && this.match.finished)) this.tap({ kind: 'undo' });
  }

  /** @param {Partial<Game>} changes */
  configure({ entry, ...changes }) {
    if (entry) return this.tap({ kind: 'entry', entry });
    if ('isCopying' in changes) this.viewed = undefined;
    this.#change(() => changes);
    this.adviser.follow(this.game, this.table);
    void this.drain();
  }

  /** @param {(game: Game) => Partial<Game> | undefined} update */
  #change(update) {
    // A game that has ended keeps its date.
    const played = this.wasFinished && this.match.finished ? this.game.played : Date.now();
    changeGame(this.game.id, (game) => {
      const changes = update(game);
      return changes && { ...changes, played };
    });
    this.game = loadGame(this.game.id) ?? this.game;
    if (!this.match.finished) makeCurrent(this.game);
  }

  /**
   * Saves a result that was computed from `#stand`, unless the saved game has changed since.
   * @param {Table} table @param {Tap} [tap] the tap that was played, to be removed from the queue
   */
  #commit(table, tap) {
    const [stand, text] = [this.#stand, JSON.stringify(tap)];
    const result = { ...savedPart(table.match), ...besideMatch(table) };
    this.#change((game) => {
      const { pending = [] } = game;
      const place = pending.findIndex((other) => JSON.stringify(other) === text);
      if (standOf(game) !== stand || (tap && place < 0)) return undefined;
      return { ...result, pending: pending.filter((_, other) => other !== place) };
    });
    if (standOf(this.game) === standOf({ ...this.game, ...result })) this.#show(table, standOf(this.game));
  }

  /** @param {Table} table @param {string} stand */
  #show(table, stand) {
    const { turn, finished } = table.match;
    const isNewRoll = isPersonsTurn(table.match) && String(table.tray.faces) !== String(this.table.tray.faces);
    const hasPassed = turn?.seat !== this.match.turn?.seat && (isPersonsTurn(this.match) || finished);
    if ((isNewRoll && table.tray.faces.some(Boolean)) || (hasPassed && !this.game.isCopying)) this.viewed = undefined;
    if (!finished) this.wasFinished = false;
    [this.table, this.#stand] = [table, stand];
    this.adviser.follow(this.game, table);
  }

  /** Catches up with another tab's change, or plays one tap. Returns whether there may be more to do. */
  async #advance() {
    const game = loadGame(this.game.id);
    this.isGone = !game;
    if (!game) return false;
    this.game = game;
    if (standOf(game) !== this.#stand) {
      const match = game.record === this.match.record ? this.match : await ask('match', { record: game.record }, this.signal);
      this.#show({ rules: this.rules, match, ...besideMatch(game) }, standOf(game));
      return true;
    }
    const waits = !this.match.finished && !isPersonsTurn(this.match);
    const tap = this.pending.find((each) => !(waits && needsTurn(each)));
    if (!tap) return false;
    const after = await afterTap(this.table, tap, this.signal, game.isCopying).catch((error) => void (this.failure = reasonFor(error)));
    if (!this.signal.aborted) this.#commit(after ?? this.table, tap);
    return !this.signal.aborted;
  }

  /** Catches up with the saved game, and plays all that can be played. */
  async drain() {
    this.#watchQueue();
    if (this.#isDraining) return this.isLate ? redraw() : undefined;
    this.#isDraining = true;
    try {
      while (await this.#advance());
    } catch (error) {
      this.failure = reasonFor(error);
    }
    this.#isDraining = false;
    if (this.signal.aborted) return;
    this.adviser.follow(this.game, this.table);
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

  /** Plays a computer's next act. This runs outside the queue of taps, since it may have to wait for a solve. */
  async #moveComputer() {
    const { record, turn } = this.match;
    const mayMove = !this.match.finished && !isPersonsTurn(this.match) && !this.game.isCopying && !document.hidden && !this.isGone;
    if (mayMove && this.#computing === record) return;
    const signal = this.nextComputer();
    this.#computing = mayMove ? record : '';
    if (!mayMove) return;
    try {
      const { match, isHurried } = await computerStep(this.match, this.game.goal, this.pending.length > 0, signal);
      if (signal.aborted) return;
      this.#computing = '';
      if (this.#isDraining) return;
      if (turn?.rolls_made === 0) this.hurried.delete(turn.seat);
      else if (turn?.dice && isHurried) this.hurried.add(turn.seat);
      this.#commit({ ...this.table, match, tray: trayFor(this.rules, this.table.tray, match.turn), undone: undefined });
      await this.drain();
    } catch (error) {
      if (signal.aborted) return;
      this.#computing = '';
      this.failure = reasonFor(error);
      redraw();
    }
  }
}
