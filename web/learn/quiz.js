// The quiz's state: the question, the player's answer, and the mistakes to ask about again. The service chooses the
// questions and marks the answers.

import { adviseQuickly, ask, latestOnly, reasonFor } from '../lib/api.js';
import { nameOf } from '../lib/catalogue.js';
import { redraw } from '../lib/dom.js';
import { facesOfRoll, facesOfText, keeps, shownBy } from '../lib/faces.js';
import { keysFrom } from '../lib/shelf.js';
import { forget, load, save } from '../lib/storage.js';
import { forHabits, playedGames } from './history.js';

/**
 * When questions are chosen, the mistakes in the player's saved games share this weight. It equals that of six wrong
 * answers.
 */
const WEIGHT_OF_GAMES = 12;
/** One question in this many is a mistake from the player's saved games, until none is left. */
const OWN_EVERY = 3;
/** @type {QuizRecord} */
const BLANK = { asked: 0, right: 0, weak: {}, seen: [], misses: [] };

const PREFIX = 'quiz.';

/** @param {string} game @param {string} player */
const keyOf = (game, player) => PREFIX + JSON.stringify([game, player]);

/** Each quiz record's game and player. The player is empty if no game had been played here. @returns {string[][]} */
const owners = () => keysFrom(`${PREFIX}["`).map((key) => JSON.parse(key.slice(PREFIX.length)));

/** Those who have answered a question, whether or not they still have a game here. */
export const quizzedPeople = () => owners().flatMap(([game, player]) => (player && load(keyOf(game, player), { asked: 0 }).asked > 0 ? [player] : []));

/** What a player has missed, in every game. @param {string} player @returns {QuizRecord['misses']} */
export const missesOf = (player) => owners().flatMap(([game, owner]) => (owner === player ? (load(keyOf(game, owner), BLANK).misses ?? []) : []));

/**
 * Moves quiz records that have no player, because no game had been played yet, to this player.
 * @param {string} player
 */
export function claimQuizzes(player) {
  for (const [game] of owners().filter(([, owner]) => !owner)) {
    const [early, own] = ['', player].map((owner) => ({ ...BLANK, ...load(keyOf(game, owner), {}) }));
    const weak = { ...early.weak, ...own.weak };
    save(keyOf(game, player), { ...early, ...own, asked: early.asked + own.asked, right: early.right + own.right, weak, misses: [...early.misses, ...own.misses] });
    forget(keyOf(game, ''));
  }
}

export class Quiz {
  /** @type {Posed | undefined} */
  posed;
  /** @type {Marking | undefined} */
  marking;
  /** @type {boolean[]} */
  held = [];
  failure = '';
  /** @type {Pattern[] | undefined} */
  #patterns;
  #asked = 0;
  #isBusy = false;

  /** @param {Rules} rules @param {RulesView} view @param {string | undefined} player @param {AbortSignal} signal */
  constructor(rules, view, player, signal) {
    this.rules = rules;
    this.view = view;
    this.player = player;
    this.nextSignal = latestOnly(signal);
    this.key = keyOf(nameOf(rules), player ?? '');
    /** @type {QuizRecord} */
    this.record = { ...BLANK, ...load(this.key, {}) };
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async #attempt(work) {
    const signal = this.nextSignal();
    [this.failure, this.#isBusy] = ['', true];
    await work(signal).catch((error) => (this.failure = reasonFor(error)));
    if (!signal.aborted) this.#isBusy = false;
    redraw();
  }

  /** @param {AbortSignal} signal @returns {Promise<Pattern[]>} */
  async #ownPatterns(signal) {
    const games = playedGames(nameOf(this.rules)).map(forHabits);
    if (games.length === 0) return [];
    /** @type {{players: {patterns: Pattern[]}[]}} */
    const { players } = await ask('habits', { games, player: this.player }, signal);
    return players.flatMap(({ patterns }) => patterns);
  }

  /** @param {Puzzle} puzzle @param {AbortSignal} signal */
  async #pose({ question, kind, natural, own, again }, signal) {
    const { moves } = await adviseQuickly(question, signal);
    const [totals] = await ask('totals', { rules: question.rules, sheets: [question.sheet] }, signal);
    const puzzle = { question, kind, natural, own, again };
    [this.posed, this.marking] = [{ ...puzzle, offers: moves, totals }, undefined];
    this.held = question.dice?.map(() => false) ?? [];
    this.record = { ...this.record, open: { posed: puzzle, rules: JSON.stringify(this.rules) } };
    save(this.key, this.record);
  }

  resume() {
    const { open } = this.record;
    if (open?.rules !== JSON.stringify(this.rules)) return this.next();
    this.#asked++;
    return this.#attempt((signal) => this.#pose(open.posed, signal));
  }

  /** The last question stays on the screen while the next one loads, so that the page does not jump. */
  next() {
    return this.#attempt(async (signal) => {
      const patterns = (this.#patterns ??= await this.#ownPatterns(signal));
      const total = patterns.reduce((sum, pattern) => sum + pattern.loss_per_game, 0);
      const weak = { ...this.record.weak };
      for (const { kind, loss_per_game: loss } of patterns) weak[kind] = (weak[kind] ?? 0) + (WEIGHT_OF_GAMES * loss) / total;
      const isNew = (/** @type {Pattern} */ { example, isAsked }) => !isAsked && !this.record.seen.includes(JSON.stringify(example.request));
      const own = this.#asked++ % OWN_EVERY === 1 ? patterns.find(isNew) : undefined;
      // If a repeated question was just skipped, no misses are sent, or the service would ask it again at once.
      const misses = this.posed?.again && !this.marking ? [] : this.record.misses;
      const { request, kind, natural, again } = own
        ? { request: own.example.request, kind: own.kind, natural: own.example, again: false }
        : await ask('quiz', { rules: this.rules, weak, misses }, signal);
      const question = { ...request, dice: facesOfText(String(request.dice)).map(shownBy) };
      await this.#pose({ question, kind, natural: natural.move, again, own: own && JSON.stringify(request) }, signal);
    });
  }

  /** @param {number} place */
  toggle(place) {
    this.held = this.held.with(place, !this.held[place]);
    redraw();
  }

  get faces() {
    return facesOfRoll(this.view, this.posed?.question.dice ?? []);
  }

  get mayKeep() {
    return Boolean(this.posed?.offers.some(({ keep }) => keep));
  }

  /** The move that the held dice make, if it is legal. */
  get keep() {
    const kept = this.faces.filter((_, place) => this.held[place]);
    return this.posed?.offers.find((offer) => keeps(offer, kept));
  }

  /** @param {Offer} offer */
  async answer({ move }) {
    const { posed, record } = this;
    if (!posed || this.marking || this.#isBusy) return;
    await this.#attempt(async (signal) => {
      const { question, kind, natural } = posed;
      /** @type {Marking} */
      const marking = await ask('quiz', { answer: { ...question, move }, kind, natural, weak: record.weak, misses: record.misses }, signal);
      this.marking = marking;
      const seen = posed.own && marking.right ? [...record.seen, posed.own] : record.seen;
      // A mistake from the player's games is asked once per visit, even if the answer was wrong again.
      if (posed.own) this.#patterns = this.#patterns?.map((one) => (one.kind === posed.kind ? { ...one, isAsked: true } : one));
      this.record = { asked: record.asked + 1, right: record.right + Number(marking.right), weak: marking.weak, seen, misses: marking.misses };
      save(this.key, this.record);
    });
  }
}
