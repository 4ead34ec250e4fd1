// Advice and the coach's remarks, fetched beside the game so that no tap waits for them.

import { advise, ask, latestOnly, reasonFor } from '../lib/api.js';
import { redraw, redrawAdvice } from '../lib/dom.js';
import { isPersonsTurn } from './taps.js';

export class Adviser {
  /** What the dice on the table ask, if anything. @type {Question | undefined} */
  question;
  /** Why no advice came. */
  failure = '';
  /** @type {Advice | undefined} */
  #advice;
  #isAsked = false;
  #mode = '';
  #questionText = '';
  /** The goals whose solve has been started. */
  #started = new Set();
  /** @type {{move: NonNullable<Table['lastMove']>, remark?: Remark} | undefined} */
  #judged;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    this.nextSignal = latestOnly(signal);
  }

  get isWanted() {
    return this.question !== undefined && (this.#mode === 'always' || this.#isAsked);
  }

  get mayBeAsked() {
    return this.question !== undefined && !this.isWanted && this.#mode === 'request';
  }

  /** The advice, if it has come and the player wants to see it. */
  get shown() {
    return this.isWanted ? this.#advice : undefined;
  }

  get mistake() {
    const { move, remark } = this.#judged ?? {};
    return this.#mode === 'mistake' && move && remark?.mistake ? { ...remark, ...move } : undefined;
  }

  reveal() {
    this.#isAsked = true;
    redraw();
  }

  dismiss() {
    if (this.#judged) this.#judged.remark = undefined;
    redraw();
  }

  /** @param {Table} table */
  follow({ game, match, lastMove }) {
    const { turn } = match;
    this.#mode = game.advice;
    const advises = game.advice !== 'off' && game.entry !== 'points';
    const opponents = game.goal === 'win' && turn?.opponents.length ? turn.opponents : undefined;
    if (turn && (advises || match.players.some(({ computer }) => computer)))
      this.#startSolve({ rules: match.rules, sheet: match.players[turn.seat].sheet, opponents });
    const request = advises && isPersonsTurn(match) && turn?.dice && turn.request;
    this.#ask(request ? { ...request, opponents } : undefined);
    void this.#judge(lastMove);
  }

  /** A solve stops when nobody waits for it, so this request outlasts the turn. @param {Question} question */
  #startSolve(question) {
    const goal = Boolean(question.opponents);
    if (this.#started.has(goal)) return;
    this.#started.add(goal);
    advise(question, this.signal, () => {}).catch(reasonFor);
  }

  /** @param {Question | undefined} question */
  #ask(question) {
    const text = JSON.stringify(question) ?? '';
    if (text === this.#questionText) return;
    this.#questionText = text;
    this.question = question;
    this.#advice = undefined;
    this.#isAsked = false;
    this.failure = '';
    const signal = this.nextSignal();
    if (!question) return;
    advise(question, signal, (advice) => {
      if (signal.aborted) return;
      this.#advice = advice;
      redrawAdvice();
    }).catch((error) => {
      if (signal.aborted) return;
      this.failure = reasonFor(error);
      redraw();
    });
  }

  /** @param {Table['lastMove']} move */
  async #judge(move) {
    if (move === this.#judged?.move) return;
    const judged = (this.#judged = move && { move, remark: undefined });
    if (!judged || this.#mode !== 'mistake') return;
    judged.remark = await ask('coach', { record: judged.move.record }, this.signal).catch((error) => void reasonFor(error));
    redraw();
  }
}
