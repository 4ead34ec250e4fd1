// The totals and the advice for a position. They follow its changes without holding them up.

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

  /** For another game, or other seats. */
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
    // Its refusal is heard below, unless a sheet's comes first.
    advising.catch(() => {});
    try {
      // A sheet at a time, to know whose is at fault.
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
}
