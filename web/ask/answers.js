// Fetches the totals and the advice for a position in the background, so that editing never waits for them.

import { Refusal, advise, ask, latestOnly, reasonFor } from '../lib/api.js';
import { redraw, redrawAdvice, redrawSoon } from '../lib/dom.js';
import { pointsOf, questionOf, typingFlaw } from './position.js';

export class Answers {
  /** By seat. @type {(Totals | undefined)[]} */
  totals = [];
  /** @type {{question?: Question, advice?: Advice, flaw?: Flaw, failure?: string}} */
  answer = {};
  #asked = '';
  /** The request that each seat's totals answer. @type {string[]} */
  #summed = [];

  /** @param {AbortSignal} signal @param {() => void} onAdvice */
  constructor(signal, onAdvice) {
    this.nextSignal = latestOnly(signal);
    this.onAdvice = onAdvice;
  }

  /** Call this when the game or the number of seats changes, since the totals no longer apply. */
  forgetTotals() {
    [this.totals, this.#summed, this.#asked] = [[], [], ''];
  }

  /** @param {Position} position @param {RulesView} view @param {number} delay */
  follow(position, view, delay) {
    const flaw = typingFlaw(position, view);
    const question = questionOf(position, view);
    const key = JSON.stringify(flaw ?? question);
    if (key === this.#asked) return;
    this.#asked = key;
    this.answer = { flaw };
    const signal = this.nextSignal();
    if (flaw) return;
    if (delay > 0) setTimeout(() => signal.aborted || void this.#fetch(position, question, signal), delay);
    else void this.#fetch(position, question, signal);
  }

  /** @param {Position} position @param {Question} question @param {AbortSignal} signal */
  async #fetch(position, question, signal) {
    /** @type {number | undefined} */
    let summing;
    const advising = advise(question, signal, (advice) => {
      if (signal.aborted) return;
      this.answer = { question, advice };
      redrawAdvice();
      this.onAdvice();
    });
    // This only prevents an unhandled rejection. The error is handled below, unless a sheet is refused first.
    advising.catch(() => {});
    try {
      // Each sheet gets its own request, so that a refusal shows whose sheet is wrong.
      for (const [seat, { sheet, final }] of position.seats.entries()) {
        const request = { rules: question.rules, sheets: [pointsOf(sheet)] };
        if (final !== undefined || this.#summed[seat] === JSON.stringify(request)) continue;
        summing = seat;
        [this.totals[seat]] = await ask('totals', request, signal);
        this.#summed[seat] = JSON.stringify(request);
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

  /** Asks for exact advice. The solve is long, but later questions reuse its table. */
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
}
