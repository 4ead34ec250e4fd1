// The position being asked about, and its changes. Each can be undone.

import { adviseQuickly, latestOnly, reasonFor } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { redraw, redrawSoon } from '../lib/dom.js';
import { foresee } from '../lib/foresight.js';
import { save } from '../lib/storage.js';
import { Step } from '../turn/step.js';
import { awaited, awaitedFaces, withAdvice } from '../turn/tray.js';
import { addressOf } from './address.js';
import { Answers } from './answers.js';
import { carriedOver, isRolled, questionOf, rollsIn, tidy } from './position.js';
import { endedTurn, positionAfter, tableAt, tableKey } from './table.js';

export const LAST_ADDRESS = 'ask';
const TYPING_MS = 200;

/** @param {AskTable} table @param {DiceTap} tap @param {AbortSignal} signal */
async function afterTap(table, tap, signal) {
  const step = new Step(table, signal);
  await step.take(tap);
  return step.table;
}

export class Inquiry {
  /** The seat whose sheet is on show. */
  seat = 0;
  /** Whether the empty boxes take typed points even though a turn has begun. */
  isFilling = false;
  /**
   * The position as a match, with its dice. It takes a request to build, so it can lag behind `position`.
   * @type {AskTable | undefined}
   */
  table;
  failure = '';
  /** What the last tap wrote on the sheet, if anything. @type {Match['last']} */
  scored = null;

  /**
   * The undo history: the state before each change, and the field in which the change was typed.
   * @type {{position: Position, view: RulesView, table?: AskTable, field?: string}[]}
   */
  #past = [];
  /** The `tableKey` of `table`. */
  #seated = '';
  /** Taps are played in order. */
  #queue = Promise.resolve();
  #waiting = 0;

  /** @param {{position: Position, view: RulesView, dropped: string[]}} opened @param {AbortSignal} signal */
  constructor({ position, view, dropped }, signal) {
    this.position = position;
    this.view = view;
    this.dropped = dropped;
    this.signal = signal;
    this.nextGuess = latestOnly(signal);
    this.answers = new Answers(signal, () => this.#foresee());
    this.answers.follow(position, view, 0);
    this.#enqueue();
  }

  get answer() {
    return this.answers.answer;
  }

  get best() {
    return this.table?.match.served ? undefined : this.answer.advice?.moves[0];
  }

  get rolls() {
    return rollsIn(this.view, this.position.seats[0].sheet);
  }

  /** Whether a turn has begun. From then on, tapping an empty box scores the dice in it. */
  get isInTurn() {
    return isRolled(this.position) || this.position.roll > 1;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  remember() {
    const address = addressOf(this.position);
    save(LAST_ADDRESS, address);
    // An answer may come just after the reader has left for another screen.
    if (!location.hash.startsWith('#ask')) return;
    try {
      history.replaceState(null, '', address);
    } catch {
      // Safari allows only 100 calls of `replaceState` in 30 seconds. The next change updates the address.
    }
  }

  /**
   * Queues `work`, to run once `table` has been rebuilt for the current position.
   * @param {(table: AskTable) => unknown} [work]
   */
  #enqueue(work) {
    const run = async () => {
      while (!this.table || this.#seated !== tableKey(this.position)) {
        const { position, view } = this;
        [this.table, this.#seated] = [await tableAt(position, view, this.signal), tableKey(position)];
        redraw();
      }
      await work?.(this.table);
      this.#foresee();
    };
    this.#queue = this.#queue.then(run).catch((error) => {
      this.failure = reasonFor(error);
      redraw();
    });
    return this.#queue;
  }

  #foresee() {
    const { table, position, view, best } = this;
    const guessing = this.nextGuess();
    if (!table || table.isBlank || awaited(table.match, withAdvice(table.tray, best)) !== 1) return;
    void foresee(guessing, awaitedFaces(table, withAdvice(table.tray, best)), async (face, signal) => {
      const after = await afterTap(table, { kind: 'face', face, advice: best }, signal);
      await adviseQuickly(questionOf(positionAfter(position, table, after), view), signal);
    });
  }

  /** @param {DiceTap} tap */
  tap(tap) {
    const advice = this.#waiting++ === 0 ? this.best : undefined;
    const play = async (/** @type {AskTable} */ table) => {
      if (table.isBlank && tap.kind === 'box') return;
      const after = await afterTap(table, { ...tap, advice }, this.signal);
      const position = positionAfter(this.position, table, after);
      // If a box was announced before the dice were entered, the match lacks it and must be rebuilt.
      const isSeated = this.#seated === tableKey(this.position) && position.announced === (after.match.turn?.announced ?? '');
      if (!after.surplus) this.#past.push({ position: this.position, view: this.view, table });
      [this.table, this.#seated, this.isFilling] = [after, isSeated ? tableKey(position) : '', false];
      if (tap.kind === 'box') this.seat = 0;
      this.#moveTo(position, 0, this.view, endedTurn(table, after) ? after.match.last : null);
    };
    void this.#enqueue(play).then(() => this.#waiting--);
  }

  undo() {
    void this.#enqueue((table) => {
      // If the last taps were not counted, Undo only removes the notice that says so.
      const before = table.surplus ? { ...this, table: { ...table, surplus: undefined, runs: undefined } } : this.#past.pop();
      if (!before) return;
      if (before.table) [this.table, this.#seated] = [before.table, tableKey(before.position)];
      this.#moveTo(before.position, 0, before.view);
    });
  }

  /** @param {Position} position @param {number} delay @param {RulesView} [view] @param {Match['last']} [scored] */
  #moveTo(position, delay, view = this.view, scored = null) {
    if (view !== this.view || position.seats.length !== this.position.seats.length) this.answers.forgetTotals();
    const isNewRoll = isRolled(position) && position.dice !== this.position.dice;
    [this.position, this.view, this.dropped, this.failure, this.scored] = [position, view, [], '', scored];
    this.seat = Math.min(this.seat, position.seats.length - 1);
    this.answers.follow(position, view, delay);
    if (this.#seated !== tableKey(position)) void this.#enqueue();
    if (isNewRoll && !this.best) redrawSoon();
    else redraw();
    this.remember();
  }

  /** @param {Partial<Position>} changes @param {string} [field] keystrokes in one field are undone together */
  change(changes, field, view = this.view) {
    const position = { ...this.position, ...changes };
    if (addressOf(position) === addressOf(this.position)) return;
    const table = this.#seated === tableKey(this.position) ? this.table : undefined;
    if (!field || this.#past.at(-1)?.field !== field) this.#past.push({ position: this.position, view: this.view, table, field });
    this.#moveTo(position, field ? TYPING_MS : 0, view);
  }

  /** @param {Rules} rules */
  async changeGame(rules) {
    try {
      const view = await describe(rules, this.signal);
      this.change(carriedOver(this.position, this.view, rules, view), undefined, view);
    } catch (error) {
      this.failure = reasonFor(error);
      redraw();
    }
  }

  /** @param {Partial<Seat>} changes to the seat on show @param {string} [field] */
  changeSeat(changes, field) {
    const { seat, position: { seats } } = this;
    this.change({ seats: seats.with(seat, { ...seats[seat], ...changes }) }, field && `${seat} ${field}`);
  }

  addOpponent() {
    this.seat = this.position.seats.length;
    this.change({ seats: [...this.position.seats, { sheet: {} }] });
  }

  removeOpponent() {
    const seats = this.position.seats.toSpliced(this.seat, 1);
    this.seat = 0;
    this.change({ seats });
  }

  /** @param {string} box @param {string} text */
  write(box, text) {
    const sheet = { ...this.position.seats[this.seat].sheet };
    if (tidy(text)) sheet[box] = tidy(text);
    else delete sheet[box];
    // Otherwise a box that is cleared for retyping would turn into a button that scores the dice.
    if (this.seat === 0 && this.isInTurn && !tidy(text)) this.isFilling = true;
    this.changeSeat({ sheet }, box);
  }
}
