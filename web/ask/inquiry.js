// The position being asked about: its changes, and the answer that follows them without holding them up.

import { Refusal, advise, adviseQuickly, ask, latestOnly, reasonFor } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { redraw, redrawAdvice, redrawSoon } from '../lib/dom.js';
import { foresee } from '../lib/foresight.js';
import { save } from '../lib/storage.js';
import { placesOf } from '../parts/dice.js';
import { addressOf } from './address.js';
import { blankPosition, isCount, isRolled, newTurn, pointsOf, questionOf, rollsIn, tidy, typedSheet, typingFlaw } from './position.js';

export const LAST_ADDRESS = 'ask';
const TYPING_MS = 200;

export class Inquiry {
  /** The seat whose sheet is on show. */
  seat = 0;
  /** @type {(Totals | undefined)[]} */
  totals = [];
  /** @type {{question?: Question, advice?: Advice, flaw?: Flaw, failure?: string}} */
  answer = {};
  /** Before the last step that changed much at one tap. @type {{position: Position, view: RulesView} | undefined} */
  before;
  /** Whether new dice would start a new turn. */
  isTurnOver = false;
  asked = '';
  /** The sheet that each seat's totals are of. @type {string[]} */
  summed = [];

  /**
   * @param {{position: Position, view: RulesView, dropped: string[]}} opened
   * @param {AbortSignal} signal
   */
  constructor({ position, view, dropped }, signal) {
    this.position = position;
    this.view = view;
    this.dropped = dropped;
    this.signal = signal;
    this.nextSignal = latestOnly(signal);
    this.nextGuess = latestOnly(signal);
    this.isTurnOver = isRolled(position) && position.roll === this.rolls;
    this.refresh(0);
  }

  get rolls() {
    return rollsIn(this.view, this.position.seats[0].sheet);
  }

  remember() {
    const address = addressOf(this.position);
    save(LAST_ADDRESS, address);
    // An answer may come just after the reader has left for another screen.
    if (!location.hash.startsWith('#ask')) return;
    try {
      history.replaceState(null, '', address);
    } catch {
      // Safari refuses more than 100 in half a minute; the next change catches up.
    }
  }

  /** @param {number} delay */
  refresh(delay) {
    const flaw = typingFlaw(this.position, this.view);
    const question = questionOf(this.position, this.view);
    const { position, view } = this;
    const guessing = this.nextGuess();
    if (!flaw && position.dice.filter((face) => face === 0).length === 1) {
      void foresee(guessing, (face, signal) =>
        adviseQuickly(questionOf({ ...position, dice: position.dice.map((known) => known || face) }, view), signal),
      );
    }
    const key = JSON.stringify(flaw ?? question);
    if (key === this.asked) return;
    this.asked = key;
    this.answer = { flaw };
    const signal = this.nextSignal();
    if (flaw) return;
    if (delay > 0) setTimeout(() => signal.aborted || void this.fetch(question, signal), delay);
    else void this.fetch(question, signal);
  }

  /** @param {Question} question @param {AbortSignal} signal */
  async fetch(question, signal) {
    /** @type {number | undefined} */
    let summing;
    const advising = advise(question, signal, (advice) => {
      if (signal.aborted) return;
      this.answer = { question, advice };
      redrawAdvice();
    });
    // Its refusal is heard below, unless a sheet's comes first.
    advising.catch(() => {});
    try {
      // A sheet at a time, to know whose is at fault.
      for (const [seat, { sheet, final }] of this.position.seats.entries()) {
        const request = { rules: question.rules, sheets: [pointsOf(sheet)] };
        if (final !== undefined || this.summed[seat] === JSON.stringify(request)) continue;
        summing = seat;
        [this.totals[seat]] = await ask('totals', request, signal);
        this.summed[seat] = JSON.stringify(request);
        redrawSoon();
      }
      summing = undefined;
      await advising;
    } catch (error) {
      if (!reasonFor(error) || signal.aborted || !(error instanceof Refusal)) return;
      const { field, message, box, path } = error.fault;
      const opponent = field === 'opponents' ? /\[(\d+)\]/.exec(path ?? '') : null;
      const seat = summing ?? (opponent ? Number(opponent[1]) + 1 : field === 'sheet' ? 0 : undefined);
      this.answer = { flaw: { field, message, box, seat } };
      redraw();
    }
  }

  /** @param {Partial<Position>} changes */
  change(changes, delay = 0) {
    this.position = { ...this.position, ...changes };
    this.seat = Math.min(this.seat, this.position.seats.length - 1);
    this.dropped = [];
    this.before = undefined;
    this.remember();
    this.refresh(delay);
    if (changes.dice && isRolled(this.position)) redrawSoon();
    else redraw();
  }

  /** A change that can be undone. @param {Partial<Position>} changes */
  step(changes, view = this.view) {
    const before = { position: this.position, view: this.view };
    if (view === this.view && addressOf({ ...this.position, ...changes }) === addressOf(this.position)) return;
    if (view !== this.view || changes.seats?.length !== this.position.seats.length) this.totals = [];
    this.view = view;
    this.summed = [];
    this.asked = '';
    this.isTurnOver = false;
    this.change(changes);
    this.before = before;
    redraw();
  }

  undo() {
    if (!this.before) return;
    this.step(this.before.position, this.before.view);
    this.before = undefined;
    redraw();
  }

  /** @param {Rules} rules */
  async startOver(rules) {
    try {
      const view = rules === this.position.rules ? this.view : await describe(rules, this.signal);
      this.step(blankPosition(rules, view), view);
    } catch (error) {
      const message = reasonFor(error);
      if (message) this.answer = { flaw: { field: 'rules', message } };
      this.asked = '';
      redraw();
    }
  }

  /** @param {Partial<Seat>} changes to the seat on show */
  changeSeat(changes) {
    const seats = this.position.seats.map((seat, place) => (place === this.seat ? { ...seat, ...changes } : seat));
    this.change({ seats }, TYPING_MS);
  }

  addOpponent() {
    this.seat = this.position.seats.length;
    this.change({ seats: [...this.position.seats, { sheet: {} }] });
  }

  removeOpponent() {
    const seats = this.position.seats.filter((_, seat) => seat !== this.seat);
    this.seat = 0;
    this.step({ seats });
  }

  /** @param {string} text */
  aimAt(text) {
    this.change({ target: text.trim() }, TYPING_MS);
  }

  /** @param {string} box @param {string} text */
  write(box, text) {
    const sheet = { ...this.position.seats[this.seat].sheet };
    // The dice stay for now, since people also enter them before the sheet.
    const isNewBox = !Object.hasOwn(sheet, box) && !isCount(this.view, box);
    if (this.seat === 0 && isNewBox && isRolled(this.position)) this.isTurnOver = true;
    if (this.seat === 0 && box === this.position.announced) this.position = { ...this.position, ...newTurn(this.view) };
    if (tidy(text)) sheet[box] = tidy(text);
    else delete sheet[box];
    this.changeSeat({ sheet });
  }

  /** A die after a whole roll begins another. @param {number} face */
  enterDie(face) {
    const isFresh = isRolled(this.position) || !this.position.dice.some(Boolean);
    const turn = isFresh && this.isTurnOver ? newTurn(this.view) : this.position;
    const dice = isFresh ? newTurn(this.view).dice : [...turn.dice];
    dice[dice.indexOf(0)] = face;
    this.isTurnOver = !dice.includes(0) && turn.roll >= this.rolls;
    this.change({ dice, roll: turn.roll, announced: turn.announced, thrown: turn.thrown });
  }

  /** The others keep their places. @param {number} place */
  removeDie(place) {
    this.change({ dice: this.position.dice.map((face, other) => (other === place ? 0 : face)) });
  }

  /** @param {Partial<Pick<Position, 'roll' | 'announced' | 'thrown'>>} changes */
  changeTurn(changes) {
    this.isTurnOver = false;
    this.change(changes);
  }

  /** Takes the long solve, whose table then serves later questions too. */
  async makeExact() {
    const { question, advice } = this.answer;
    if (!question || !advice) return;
    const signal = this.nextSignal();
    this.answer = { question, advice: { ...advice, can_be_exact: false, provisional: true } };
    redraw();
    const answer = await ask('advise', { ...question, exact: true }, signal).then(
      (exact) => ({ advice: exact }),
      (error) => ({ advice, failure: reasonFor(error) }),
    );
    if (signal.aborted) return;
    this.answer = { question, ...answer };
    redraw();
  }

  /** Plays the best move. */
  async follow() {
    const { question, advice } = this.answer;
    const move = advice?.moves[0];
    if (!question || !move) return;
    const { asked } = this;
    // What a move does is the same whatever its aim, and the best average is the quickest to ask about.
    const played = { ...question, target: undefined, opponents: undefined, move: move.move };
    const after = await adviseQuickly(played, this.signal).then((answer) => answer.after, (error) => void reasonFor(error));
    if (!after || asked !== this.asked) return;
    const { dice, roll, seats } = this.position;
    if (after.sheet) {
      this.seat = 0;
      this.step({ seats: [{ sheet: typedSheet(after.sheet) }, ...seats.slice(1)], ...newTurn(this.view) });
    } else if (move.keep) {
      const kept = placesOf({ faces: dice, held: [] }, move.keep);
      this.step({ seats, dice: dice.map((face, place) => (kept[place] ? face : 0)), roll: roll + 1, thrown: Boolean(after.all_thrown) });
    } else this.step({ seats, announced: move.box });
  }
}
