// A game in play: what each tap does. Which moves are legal, and what comes of them, is the server's word.

import { ask, reasonFor } from '../lib/api.js';
import { redraw } from '../lib/dom.js';
import { placesOf, rollDie } from '../parts/dice.js';
import { isMistake } from '../parts/moves.js';
import { emptyTray, loadGame, positionOf, questionOf, saveGame } from './game.js';

const COMPUTER_PAUSE_MS = 700;

export class Session {
  /** For the present position, once it has come. @type {Advice | undefined} */
  advice;
  /** @type {Totals[]} */
  totals = [];
  /** Whether advice was asked for on this roll. */
  asked = false;
  /** Whose sheet is being looked at, if not the mover's. @type {number | undefined} */
  viewed;
  failure = '';

  #queue = Promise.resolve();
  #pending = Promise.resolve();
  #questionText = '';
  #sheetsText = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #computerTimer;

  /** @param {Game} game @param {RulesView} rules @param {AbortSignal} signal */
  constructor(game, rules, signal) {
    this.game = game;
    this.rules = rules;
    this.signal = signal;
    this.position = positionOf(game);
  }

  get player() {
    return this.game.players[this.position.seat];
  }

  get isPersonsTurn() {
    return !this.position.finished && !this.player.level;
  }

  /** The keep that the held dice make, if it is legal. */
  get heldKeep() {
    const { faces, held } = this.game.tray;
    const kept = faces
      .filter((_, place) => held[place])
      .sort()
      .join();
    return this.advice?.moves.find((move) => move.keep?.join() === kept);
  }

  get takesDice() {
    return this.isPersonsTurn && (!this.position.roll.dice || Boolean(this.heldKeep));
  }

  get canUndo() {
    return this.#lastTyped() >= 0 || this.lastPersonsStep(() => true) >= 0;
  }

  /** @param {(step: Step) => boolean} fits @returns {number} its place, or -1 */
  lastPersonsStep(fits) {
    return this.game.steps.findLastIndex(
      (step, place) => !this.game.players[this.position.seats[place]].level && fits(step),
    );
  }

  /** Takes up the game as saved, by this tab or another. */
  resume() {
    return this.#enqueue(async () => {
      this.game = loadGame(this.game.id) ?? this.game;
      await this.#settle();
    });
  }

  /** @param {Partial<Pick<Game, 'advice' | 'goal'>>} settings */
  configure(settings) {
    this.#change(() => Object.assign(this.game, settings));
  }

  /** @param {number} face */
  enterDie(face) {
    this.#change(async () => {
      if (await this.#makeRoom()) this.#fill(this.game.tray.faces.with(this.game.tray.faces.indexOf(0), face));
    });
  }

  roll() {
    this.#change(async () => {
      if (await this.#makeRoom()) this.#rollTheRest();
    });
  }

  /** @param {number} place */
  toggle(place) {
    this.#change(() => {
      const { faces, held } = this.game.tray;
      if (this.isPersonsTurn && this.position.roll.dice)
        this.game.tray = { faces, held: held.with(place, !held[place]) };
    });
  }

  /** @param {number[]} keep */
  hold(keep) {
    const question = this.#questionText;
    this.#change(() => {
      const { tray } = this.game;
      if (question === this.#questionText) this.game.tray = { faces: tray.faces, held: placesOf(tray, keep) };
    });
  }

  /** @param {Move} move */
  play(move) {
    // A second tap on the same box finds another position, and does nothing.
    this.#change(() => this.advice?.moves.includes(move) && this.#apply(move.move));
  }

  /** Takes back a die, or else a person's last step and all that followed it. */
  undo() {
    this.#change(() => {
      const { faces, held } = this.game.tray;
      const typed = this.#lastTyped();
      if (typed >= 0) this.game.tray = { faces: faces.with(typed, 0), held };
      else this.#rewind(this.lastPersonsStep(() => true));
      // A keep is made by the first die that follows it, and goes with it.
      const last = this.game.steps.at(-1);
      this.position = positionOf(this.game);
      if (this.#lastTyped() < 0 && last && 'move' in last && last.move.keep && this.isPersonsTurn)
        this.#rewind(this.game.steps.length - 1);
    });
  }

  /** @param {number} place */
  takeBack(place) {
    this.#change(() => this.#rewind(place));
  }

  /** @param {number} place */
  #rewind(place) {
    const [first] = place < 0 ? [] : this.game.steps.splice(place);
    if (first) this.game.tray = first.before;
  }

  #lastTyped() {
    const { faces, held } = this.game.tray;
    return this.position.roll.dice ? -1 : faces.findLastIndex((face, place) => face > 0 && !held[place]);
  }

  /** New dice on top of a whole roll mean that the held ones are kept. Returns whether dice may come. */
  async #makeRoom() {
    if (!this.isPersonsTurn) return false;
    if (!this.position.roll.dice) return true;
    await this.#pending;
    const keep = this.heldKeep;
    if (keep) await this.#apply(keep.move);
    return Boolean(keep);
  }

  #rollTheRest() {
    this.#fill(this.game.tray.faces.map((face) => face || rollDie()));
  }

  /** @param {number[]} faces */
  #fill(faces) {
    const before = this.game.tray;
    if (!faces.includes(0)) this.game.steps.push({ before, dice: faces });
    this.game.tray = { faces, held: before.held };
  }

  /** @param {string} name */
  async #apply(name) {
    /** @type {Judgement} */
    const answer = await ask('advise', { ...questionOf(this.game), move: name, top: 1 }, this.signal);
    const {
      judged: move,
      after,
      moves: [best],
    } = answer;
    const before = this.game.tray;
    this.game.steps.push({ before, move, after, better: isMistake(this.rules, answer) ? best : undefined });
    if (after.sheet) this.game.tray = emptyTray(this.rules.dice);
    if (move.keep) {
      const held = placesOf(before, move.keep);
      this.game.tray = { faces: before.faces.map((face, place) => (held[place] ? face : 0)), held };
    }
  }

  async #computerStep() {
    if (this.position.finished || !this.player.level) return;
    if (!this.position.roll.dice) return this.#rollTheRest();
    const { move } = await ask('computer', { level: this.player.level, request: questionOf(this.game) }, this.signal);
    await this.#apply(move);
  }

  /** Taps are quicker than answers, so each waits for those before it. @param {() => Promise<void>} task */
  #enqueue(task) {
    const done = this.#queue
      .then(() => (this.signal.aborted ? undefined : task()))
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
      await this.#settle();
    });
  }

  /** Brings advice and totals up to date, and lets a computer move. */
  async #settle() {
    const position = positionOf(this.game);
    const sheetsText = JSON.stringify(position.sheets);
    const question = questionOf(this.game);
    const questionText = JSON.stringify([position.seat, question]);
    this.position = position;
    if (questionText !== this.#questionText) {
      this.#questionText = questionText;
      this.advice = this.viewed = undefined;
      this.asked = false;
      // Not awaited: dice can be tapped in while the game is being solved.
      if (this.isPersonsTurn && (position.roll.dice || position.turn.rolls.length === 0))
        this.#pending = this.#fetchAdvice(question, questionText);
    }
    if (sheetsText !== this.#sheetsText) {
      this.totals = await ask('totals', { rules: this.game.rules, sheets: position.sheets }, this.signal);
      this.#sheetsText = sheetsText;
    }
    clearTimeout(this.#computerTimer);
    // Only the tab in view moves, or two would play the same turn.
    if (position.finished || !this.player.level || document.hidden) return;
    const pause = matchMedia('(prefers-reduced-motion)').matches ? 0 : COMPUTER_PAUSE_MS;
    this.#computerTimer = setTimeout(() => this.#change(() => this.#computerStep()), pause);
  }

  /** @param {Question} question @param {string} questionText */
  async #fetchAdvice(question, questionText) {
    try {
      const advice = await ask('advise', question, this.signal);
      if (questionText === this.#questionText) this.advice = advice;
    } catch (error) {
      this.failure = reasonFor(error);
    }
    redraw();
  }
}
