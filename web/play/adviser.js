// Advice and the coach's remarks, fetched beside the game so that no tap waits for them.

import { advise, adviseQuickly, ask, latestOnly, reasonFor } from '../lib/api.js';
import { redraw, redrawAdvice } from '../lib/dom.js';
import { foresee } from '../lib/foresight.js';
import { afterTap, isPersonsTurn } from './taps.js';

/** @param {Game} game */
const advises = (game) => game.advice !== 'off' && game.entry !== 'points';

/** @param {Table} table */
const opponentsAt = ({ game, match: { turn } }) => (game.goal === 'win' && turn?.opponents.length ? turn.opponents : undefined);

/** @param {Table} table @returns {Question | undefined} */
function questionAt(table) {
  const { game, match } = table;
  const request = advises(game) && isPersonsTurn(match) && match.turn?.dice && match.turn.request;
  return request ? /** @type {Question} */ ({ ...request, opponents: opponentsAt(table) }) : undefined;
}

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
    this.nextGuess = latestOnly(signal);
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
  follow(table) {
    const { game, match, lastMove } = table;
    this.#mode = game.advice;
    if (match.turn && (advises(game) || match.players.some(({ computer }) => computer)))
      this.#startSolve({ rules: match.rules, sheet: match.players[match.turn.seat].sheet, opponents: opponentsAt(table) });
    this.#ask(questionAt(table));
    void this.#judge(lastMove, match.rules);
    const signal = this.nextGuess();
    if (!isPersonsTurn(match) || game.tray.faces.filter((face) => face === 0).length !== 1) return;
    void foresee(signal, async (face) => {
      const question = questionAt(await afterTap(table, { kind: 'face', face }, signal));
      if (question) await adviseQuickly(question, signal);
    });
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

  /** @param {Table['lastMove']} move @param {Rules} rules */
  async #judge(move, rules) {
    if (move === this.#judged?.move) return;
    const judged = (this.#judged = move && { move, remark: undefined });
    if (!judged || this.#mode !== 'mistake') return;
    judged.remark = await ask('coach', { record: judged.move.record, rules }, this.signal).catch((error) => void reasonFor(error));
    redraw();
  }
}
