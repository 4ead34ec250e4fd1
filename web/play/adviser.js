// Fetches advice and the coach's remarks in the background, so that no tap waits for them.

import { advise, adviseQuickly, ask, latestOnly, reasonFor } from '../lib/api.js';
import { redraw, redrawAdvice } from '../lib/dom.js';
import { foresee } from '../lib/foresight.js';
import { awaited, awaitedFaces, isPersonsTurn, isWhole, withAdvice } from '../turn/tray.js';
import { afterTap } from './taps.js';

/** @param {Settings} settings */
const advises = ({ advice, entry }) => advice !== 'off' && entry !== 'points';

/** @param {Settings} settings @param {Match} match */
const opponentsAt = ({ goal }, { turn }) => (goal === 'win' && turn?.opponents.length ? turn.opponents : undefined);

/** @param {Settings} settings @param {Table} table @returns {Question | undefined} */
function questionAt(settings, { match, tray }) {
  const request = advises(settings) && isPersonsTurn(match) && isWhole(tray) && match.turn?.dice && match.turn.request;
  return request ? /** @type {Question} */ ({ ...request, opponents: opponentsAt(settings, match) }) : undefined;
}

export class Adviser {
  /** The request for advice on the current dice, if there is one. @type {Question | undefined} */
  question;
  /** Why no advice came. */
  failure = '';
  /** @type {Advice | undefined} */
  #advice;
  #isAsked = false;
  #mode = '';
  #questionText = '';
  /**
   * Prefetches the next advice. It runs again when advice arrives, since the advised keep may leave one die to roll.
   */
  #foresee = () => {};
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

  /** @param {Settings} settings @param {Table} table */
  follow(settings, table) {
    const { match, lastMove } = table;
    this.#mode = settings.advice;
    if (match.turn && (advises(settings) || match.players.some(({ computer }) => computer)))
      this.#startSolve({ rules: match.rules, sheet: match.players[match.turn.seat].sheet, opponents: opponentsAt(settings, match) });
    this.#ask(questionAt(settings, table));
    void this.#judge(lastMove, match.rules);
    this.#foresee = () => {
      const [signal, advice] = [this.nextGuess(), this.shown?.moves[0]];
      const tray = withAdvice(table.tray, advice);
      if (awaited(match, tray) !== 1) return;
      void foresee(signal, awaitedFaces(table, tray), async (face) => {
        const question = questionAt(settings, await afterTap(table, { kind: 'face', face, advice }, signal));
        if (question) await adviseQuickly(question, signal);
      });
    };
    this.#foresee();
  }

  /**
   * Starts the solve early. A solve stops when no request waits for it, so this request stays open across turns.
   * @param {Question} question
   */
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
      this.#foresee();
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
