// A game in play: turns each tap into an action for the service's `match`, and fetches advice and remarks beside it.

import { ask, reasonFor } from '../lib/api.js';
import { redraw } from '../lib/dom.js';
import { placesOf, rollDie } from '../parts/dice.js';
import { loadGame, saveGame, savedPart } from './game.js';
import { lastLoose, trayBeforeRoll, trayFor } from './tray.js';

const COMPUTER_PAUSE_MS = 700;

/** @param {Match} match @param {number} seat */
const upperBonus = (match, seat) => match.players[seat].columns.reduce((sum, { bonus }) => sum + bonus, 0);

export class Session {
  /** For the present position, once it has come. @type {Advice | undefined} */
  advice;
  /** Whether advice was asked for on this roll. */
  asked = false;
  /** Whose sheet is being looked at, if not the mover's. @type {number | undefined} */
  viewed;
  /** The upper bonus that the last turn was seen to earn. */
  bonus = 0;
  failure = '';

  /**
   * A person's last move: the game before it, the record after it, and what the coach said.
   * @type {{before: Pick<Game, 'record' | 'tray'>, record: string, isAsked?: boolean, remark?: Remark} | undefined}
   */
  #lastMove;
  #queue = Promise.resolve();
  #questionText = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #computerTimer;

  /** @param {Game} game @param {Match} match @param {RulesView} rules @param {AbortSignal} signal */
  constructor(game, match, rules, signal) {
    this.game = game;
    this.match = match;
    this.rules = rules;
    this.signal = signal;
  }

  /** Whoever is to move; the first player once the game is over. */
  get seat() {
    return this.match.turn?.seat ?? 0;
  }

  get player() {
    return this.match.players[this.seat];
  }

  get isPersonsTurn() {
    return !this.match.finished && !this.player.computer;
  }

  /** What a person may do now. */
  get moves() {
    return (this.isPersonsTurn && this.match.turn?.moves) || [];
  }

  /** What to ask for advice on this position, if anything. @returns {Question | undefined} */
  get question() {
    const { turn } = this.match;
    if (!turn?.request || !this.isPersonsTurn) return undefined;
    const playsToWin = this.game.goal === 'win' && turn.opponents.length > 0;
    return { ...turn.request, opponents: playsToWin ? turn.opponents : undefined };
  }

  /** The keep that the held dice make, if it is legal. */
  get heldKeep() {
    const { faces, held } = this.game.tray;
    const kept = faces
      .filter((_, place) => held[place])
      .sort()
      .join();
    return this.moves.find((move) => move.keep?.join() === kept);
  }

  get takesDice() {
    return this.isPersonsTurn && (!this.match.turn?.dice || Boolean(this.heldKeep));
  }

  get canUndo() {
    return this.#lastTyped() >= 0 || this.match.can_undo;
  }

  get mistake() {
    const remark = this.#lastMove?.remark;
    return this.game.advice === 'mistake' && remark?.mistake ? remark : undefined;
  }

  start() {
    return this.#enqueue(async () => {
      // The page may have closed between a roll's last die and the answer.
      if (this.isPersonsTurn && !this.match.turn?.dice && !this.game.tray.faces.includes(0)) {
        await this.#fill(this.game.tray);
        saveGame(this.game);
      }
    });
  }

  /** Takes up the game as saved, by this tab or another. */
  resume() {
    return this.#enqueue(async () => {
      const game = loadGame(this.game.id) ?? this.game;
      if (game.record !== this.game.record) await this.#restore(game);
      this.game = game;
    });
  }

  /** @param {Partial<Settings>} settings */
  configure(settings) {
    this.#change(() => Object.assign(this.game, settings));
  }

  /** @param {number} face */
  enterDie(face) {
    this.#change(async () => {
      if (!(await this.#makeRoom())) return;
      const { faces, held } = this.game.tray;
      await this.#fill({ faces: faces.with(faces.indexOf(0), face), held });
    });
  }

  roll() {
    this.#change(async () => {
      if (!(await this.#makeRoom())) return;
      const { faces, held } = this.game.tray;
      await this.#fill({ faces: faces.map((face) => face || rollDie()), held, isRolled: true });
    });
  }

  /** @param {number} place */
  toggle(place) {
    this.#change(() => {
      const { tray } = this.game;
      if (this.moves.some((move) => move.keep))
        this.game.tray = { ...tray, held: tray.held.with(place, !tray.held[place]) };
    });
  }

  /** @param {number[]} keep */
  hold(keep) {
    const seen = this.match;
    this.#change(() => {
      const { tray } = this.game;
      if (seen === this.match) this.game.tray = { ...tray, held: placesOf(tray, keep) };
    });
  }

  /** @param {Offer} move */
  play(move) {
    const seen = this.match;
    // A second tap on the same box finds another position, and does nothing.
    this.#change(() => seen === this.match && this.#move(move));
  }

  /** Takes back a typed die, or else asks the match to undo. */
  undo() {
    this.#change(async () => {
      const { tray } = this.game;
      const typed = this.#lastTyped();
      if (typed >= 0) this.game.tray = { faces: tray.faces.with(typed, 0), held: tray.held };
      else if (this.match.can_undo) await this.#undo();
      // A keep is made by the first die that follows it, and goes with it.
      const { turn } = this.match;
      if (this.isPersonsTurn && turn?.rolls_made && !turn.dice && this.#lastTyped() < 0) await this.#undo();
    });
  }

  /** Goes back to before the move that the coach spoke of. */
  takeBack() {
    const seen = this.#lastMove;
    this.#change(() => seen && seen === this.#lastMove && this.#restore(seen.before));
  }

  #lastTyped() {
    return this.match.turn?.dice ? -1 : lastLoose(this.game.tray);
  }

  /** New dice on top of a whole roll mean that the held ones are kept. Returns whether dice may come. */
  async #makeRoom() {
    if (!this.takesDice) return false;
    if (this.heldKeep) await this.#move(this.heldKeep);
    return true;
  }

  /** A full tray is a roll. @param {Tray} tray */
  async #fill(tray) {
    this.game.tray = tray;
    if (tray.faces.includes(0)) return;
    saveGame(this.game);
    await this.#act({ do: 'roll', dice: tray.faces }, () => tray);
  }

  /** @param {Offer} move */
  async #move({ move }) {
    const { record, tray } = this.game;
    await this.#act({ do: 'move', move });
    this.#lastMove = { before: { record, tray }, record: this.match.record };
  }

  async #undo() {
    const hadDice = this.isPersonsTurn && this.match.turn?.dice;
    await this.#act({ do: 'undo' }, (tray, turn) =>
      hadDice && turn && !turn.dice ? trayBeforeRoll(tray, turn) : trayFor(tray, turn),
    );
    if (this.match.turn?.dice) this.#lastMove = undefined;
  }

  /** @param {object} action @param {(tray: Tray, turn: Turn | null) => Tray} layOut */
  async #act(action, layOut = trayFor) {
    /** @type {Match} */
    const match = await ask('match', { record: this.game.record, action }, this.signal);
    this.#show(match, layOut(this.game.tray, match.turn));
  }

  /** @param {Pick<Game, 'record' | 'tray'>} game */
  async #restore({ record, tray }) {
    this.#show(await ask('match', { record }, this.signal), tray);
    this.#lastMove = undefined;
  }

  /** @param {Match} match @param {Tray} tray */
  #show(match, tray) {
    const { last } = match;
    if (JSON.stringify(last) !== JSON.stringify(this.match.last))
      this.bonus = last ? Math.max(0, upperBonus(match, last.seat) - upperBonus(this.match, last.seat)) : 0;
    this.match = match;
    this.game = { ...this.game, ...savedPart(match), tray };
    this.#refreshAdvice();
  }

  /** Taps are quicker than answers, so each waits for those before it. @param {() => Promise<void>} task */
  #enqueue(task) {
    const done = this.#queue
      .then(async () => {
        if (this.signal.aborted) return;
        await task();
        this.#settle();
      })
      .catch((error) => void (this.failure = reasonFor(error)))
      .then(redraw);
    this.#queue = done.catch(reportError);
    return this.#queue;
  }

  /** @param {() => unknown} action */
  #change(action) {
    void this.#enqueue(async () => {
      this.failure = '';
      await action();
      saveGame(this.game);
    });
  }

  /** Starts what no tap waits for: advice, the coach and a computer's next step. */
  #settle() {
    this.#refreshAdvice();
    void this.#fetchRemark();
    clearTimeout(this.#computerTimer);
    const isComputersTurn = () => !this.match.finished && !this.isPersonsTurn;
    // Only the tab in view moves, or two would play the same turn.
    if (!isComputersTurn() || document.hidden) return;
    const step = () => isComputersTurn() && this.#act({ do: 'computer', win: this.game.goal === 'win' });
    const pause = matchMedia('(prefers-reduced-motion)').matches ? 0 : COMPUTER_PAUSE_MS;
    this.#computerTimer = setTimeout(() => this.#change(step), pause);
  }

  #refreshAdvice() {
    const { question } = this;
    const questionText = JSON.stringify([this.seat, question]);
    if (questionText === this.#questionText) return;
    this.#questionText = questionText;
    this.advice = this.viewed = undefined;
    this.asked = false;
    if (!question) return;
    void this.#askAside('advise', question).then((advice) => {
      if (questionText === this.#questionText) this.advice = advice;
      redraw();
    });
  }

  async #fetchRemark() {
    const move = this.#lastMove;
    if (this.game.advice !== 'mistake' || !move || move.isAsked) return;
    move.isAsked = true;
    move.remark = await this.#askAside('coach', { record: move.record });
    redraw();
  }

  /** Outside the queue, a refusal must be caught here. @param {string} method @param {object} request */
  #askAside(method, request) {
    return ask(method, request, this.signal).catch((error) => void (this.failure = reasonFor(error)));
  }
}
