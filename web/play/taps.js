// What each tap does to a game. Nothing is saved here, so a tap that is cut short can safely be played again.

import { Refusal, ask } from '../lib/api.js';
import { t } from '../lib/words.js';
import { placesOf } from '../parts/dice.js';
import { savedPart } from './game.js';
import { emptyTray, lastLoose, trayBeforeRoll, trayFor } from './tray.js';

/** @param {Match} match */
export const isPersonsTurn = ({ turn, players }) => turn !== null && !players[turn.seat].computer;

/** The keep that these dice make, if it is legal. @param {Match} match @param {Tray} tray */
export function keepOf(match, { faces, held }) {
  const kept = faces.filter((_, place) => held[place]).sort();
  return match.turn?.moves.find((move) => move.keep?.join() === kept.join());
}

/** @param {Match} match */
export const mayKeep = (match) => isPersonsTurn(match) && Boolean(match.turn?.moves.some((move) => move.keep));

/** The place of the last die of a roll that is still being tapped in, or -1. @param {Table} table */
export const lastTyped = ({ game, match }) => (match.turn?.dice || !isPersonsTurn(match) ? -1 : lastLoose(game.tray));

/** @param {Turn | null} turn */
const hasBegun = (turn) => Boolean(turn && (turn.dice || turn.rolls_made > 0));

/** @param {Match} match */
const sheetsOf = (match) => JSON.stringify(match.players.map(({ sheet }) => sheet));

/** One tap's work, on a copy of the table. */
class Step {
  /** @param {Table} table @param {AbortSignal} signal */
  constructor({ game, match, lastMove }, signal) {
    /** @type {Game} */
    this.game = { ...game };
    this.match = match;
    this.lastMove = lastMove;
    /** @type {Table['slip']} */
    this.slip = undefined;
    this.signal = signal;
  }

  /** @param {Tap} tap */
  async take(tap) {
    switch (tap.kind) {
      case 'face': return this.#face(tap.face);
      case 'roll': return this.#roll(tap.faces);
      case 'die': return this.#die(tap.place);
      case 'hold': return this.#lay({ held: placesOf(this.game.tray, tap.keep), isChosen: true, tapped: undefined });
      case 'mend': return this.#lay({ mending: this.game.tray.mending === undefined ? -1 : undefined });
      case 'box': return this.#box(tap.box);
      case 'points': return this.#points(tap);
      case 'move': return this.#correct({ do: 'amend', seat: tap.seat, box: tap.box, to: tap.to });
      case 'clear': return this.#correct({ do: 'clear', seat: tap.seat, box: tap.box });
      case 'entry': return this.#entry(tap.entry);
      case 'back': return this.#back(tap);
      case 'undo': return this.#undo();
      case 'settle': return this.#fill(this.game.tray);
    }
  }

  /** @param {Partial<Tray>} changes */
  #lay(changes) {
    this.game.tray = { ...this.game.tray, ...changes };
  }

  /** @param {object} [action] @returns {Promise<Match>} */
  #ask(action, record = this.match.record) {
    return ask('match', { record, action }, this.signal);
  }

  /** @param {Match} match @param {Tray} tray */
  #show(match, tray = trayFor(this.game.tray, match.turn)) {
    this.match = match;
    Object.assign(this.game, savedPart(match), { tray });
  }

  /** @param {number} place */
  #die(place) {
    const { faces, held, mending, tapped } = this.game.tray;
    if (!isPersonsTurn(this.match) || faces[place] === 0) return;
    if (mending !== undefined || !mayKeep(this.match)) {
      const isKept = !this.match.turn?.dice && held[place];
      if (!isKept) this.#lay({ mending: mending === place ? undefined : place });
    } else this.#lay({ held: held.with(place, !held[place]), isChosen: true, tapped: tapped === undefined ? place : -1 });
  }

  /** @param {number} face */
  async #face(face) {
    const { record, tray } = this.game;
    const { mending, tapped = -1 } = tray;
    if (mending !== undefined) return mending >= 0 ? this.#mend(tray.faces.with(mending, face)) : undefined;
    if (tapped >= 0 && !keepOf(this.match, tray)) return this.#mend(tray.faces.with(tapped, face));
    if (tapped >= 0 && tray.faces[tapped] !== face) {
      const mended = { ...emptyTray(tray.faces.length), faces: tray.faces.with(tapped, face) };
      this.slip = { record, tray: mended, from: tray.faces[tapped], to: face };
    }
    if (!(await this.#makeRoom())) return;
    const { faces, held } = this.game.tray;
    await this.#fill({ faces: faces.with(faces.indexOf(0), face), held });
  }

  /** @param {number[]} faces */
  async #mend(faces) {
    const { isRolled } = this.game.tray;
    if (!this.match.turn?.dice) return this.#lay({ faces, mending: undefined });
    const match = await this.#ask({ do: 'mend', dice: faces });
    this.#show(match, { ...emptyTray(faces.length), faces, isRolled });
  }

  /** @param {number[]} drawn a face for every place, of which only the empty ones are used */
  async #roll(drawn) {
    if (!(await this.#makeRoom())) return;
    const { faces, held } = this.game.tray;
    await this.#fill({ faces: faces.map((face, place) => face || drawn[place]), held, isRolled: true });
  }

  /** New dice on top of a whole roll mean that the held ones are kept. Returns whether dice may come. */
  async #makeRoom() {
    if (!isPersonsTurn(this.match)) return false;
    if (!this.match.turn?.dice) return true;
    const keep = keepOf(this.match, this.game.tray);
    if (keep) await this.#move(keep);
    return Boolean(keep);
  }

  /** A full tray is a roll, or the end of the turn. @param {Tray} tray */
  async #fill(tray) {
    this.game.tray = tray;
    if (tray.faces.includes(0)) return;
    const isFinal = this.game.entry === 'final' && !tray.isRolled;
    const match = await this.#ask({ do: isFinal ? 'final' : 'roll', dice: tray.faces });
    this.#show(match, isFinal ? { ...tray, held: placesOf(tray, []) } : tray);
  }

  /** @param {Offer} offer @param {object[]} first actions that lead to the move */
  async #move({ move }, first = []) {
    const { record, tray } = this.game;
    const seat = this.match.turn?.seat ?? 0;
    const help = this.game.helpedAt === record ? [{ do: 'helped' }] : [];
    this.game.helpedAt = undefined;
    this.#show(await this.#ask([...first, ...help, { do: 'move', move }]));
    this.lastMove = { before: { record, tray }, record: this.match.record, seat };
  }

  /** Whether the dice on the table were tapped in once, and so may be a first roll or the last. */
  get #isDoubtful() {
    const { turn } = this.match;
    return turn?.rolls_made === 1 && turn.dice && !turn.final && !turn.announced && !this.game.tray.isRolled;
  }

  /** @param {string} box */
  async #box(box) {
    const { turn } = this.match;
    // Where a box may be scored or announced, announcing leaves both open.
    const offer = turn?.moves.findLast((move) => move.box === box);
    if (!turn || !offer) throw new Refusal({ field: 'box', code: 'illegal-move', message: t('pad.box_not_played') });
    if (offer.points === undefined) return this.#move(offer);
    // To call final dice a first roll would make the review invent a blunder, so that needs evidence.
    const { rerollers = [] } = this.game;
    const isFinal = this.#isDoubtful && !turn.roll_counts && !rerollers.includes(turn.seat);
    await this.#move(offer, isFinal ? [{ do: 'final', dice: turn.dice }] : []);
    this.game.rerollers = [...rerollers.filter((seat) => seat !== turn.seat), ...(turn.rolls_made > 1 ? [turn.seat] : [])];
  }

  /** The match as this turn began; or as it is, if a box has been changed since. */
  async #beforeDice() {
    let { match } = this;
    while (hasBegun(match.turn)) {
      match = await this.#ask({ do: 'undo' }, match.record);
      if (sheetsOf(match) !== sheetsOf(this.match)) return this.match;
    }
    return match;
  }

  /** @param {Extract<Tap, {kind: 'points'}>} tap */
  async #points({ seat, box, points, extra, spare, hasDice }) {
    const isTheirTurn = seat === this.match.turn?.seat && isPersonsTurn(this.match) && !this.game.isCopying;
    if (!isTheirTurn || box in this.match.players[seat].sheet)
      return this.#correct({ do: 'amend', seat, box, points, extra, spare });
    const { record } = hasDice ? this.match : await this.#beforeDice();
    this.#show(await this.#ask({ do: 'points', box, points, extra, spare }, record));
    this.game.rerollers = this.game.rerollers?.filter((other) => other !== seat);
    this.lastMove = undefined;
  }

  /** Dice that are being tapped in stay, unless the turn passes to someone else. @param {object} action */
  async #correct(action) {
    const match = await this.#ask(action);
    const [before, after] = [this.match.turn, match.turn].map((turn) => String([turn?.seat, turn?.dice, turn?.kept]));
    this.#show(match, before === after ? this.game.tray : undefined);
    this.lastMove = undefined;
  }

  /** Dice on the table take the new meaning. @param {string} entry */
  async #entry(entry) {
    this.game.entry = entry;
    if (entry === 'rolls') await this.#callFirstRoll();
    if (entry === 'points') await this.#dropDice();
    if (entry === 'final' && isPersonsTurn(this.match) && this.#isDoubtful) await this.#enterAgain('final');
  }

  /** With points alone the dice are out of sight, so none may be left for Undo to work through. */
  async #dropDice() {
    if (isPersonsTurn(this.match)) this.#show(await this.#beforeDice());
  }

  async #callFirstRoll() {
    if (this.match.turn?.final && this.match.turn.rolls_made === 0) await this.#enterAgain('roll');
  }

  /** @param {'roll' | 'final'} kind */
  async #enterAgain(kind) {
    const start = await this.#beforeDice();
    if (kind === 'roll' && hasBegun(start.turn)) return;
    const { faces } = this.game.tray;
    this.#show(await this.#ask({ do: kind, dice: faces }, start.record), { ...emptyTray(faces.length), faces });
  }

  /** @param {Extract<Tap, {kind: 'back'}>} tap */
  async #back({ record, tray, isMended, isCoached }) {
    this.#show(await this.#ask(isMended ? { do: 'mend', dice: tray.faces } : undefined, record), tray);
    if (isCoached) this.game.helpedAt = this.game.record;
    this.lastMove = undefined;
  }

  /** Takes back a typed die, or else asks the match to undo. */
  async #undo() {
    const { tray } = this.game;
    const typed = lastTyped(this);
    if (typed >= 0) this.game.tray = { faces: tray.faces.with(typed, 0), held: tray.held };
    else if (this.match.can_undo) await this.#undoInMatch();
    // A keep is made by the first die that follows it, and goes with it.
    const { turn } = this.match;
    if (isPersonsTurn(this.match) && turn?.rolls_made && !turn.dice && lastTyped(this) < 0) await this.#undoInMatch();
    if ((this.game.entry ?? 'rolls') === 'rolls') await this.#callFirstRoll();
    if (this.game.entry === 'points') await this.#dropDice();
  }

  async #undoInMatch() {
    const { tray } = this.game;
    const hadDice = isPersonsTurn(this.match) && this.match.turn?.dice;
    const match = await this.#ask({ do: 'undo' });
    const { turn } = match;
    const losesRoll = hadDice && turn && !turn.dice && sheetsOf(match) === sheetsOf(this.match);
    const laid = losesRoll ? trayBeforeRoll(tray, turn) : trayFor(tray, turn);
    this.#show(match, { ...laid, isChosen: laid.held.includes(true) });
    if (!losesRoll) this.lastMove = undefined;
  }
}

/** @param {Table} table @param {Tap} tap @param {AbortSignal} signal @returns {Promise<Table>} */
export async function afterTap(table, tap, signal) {
  const step = new Step(table, signal);
  await step.take(tap);
  const { game, match, lastMove, slip } = step;
  const losesScore = tap.kind === 'undo' && sheetsOf(match) !== sheetsOf(table.match);
  return { game, match, lastMove, slip, undone: losesScore ? { record: table.game.record, tray: table.game.tray } : undefined };
}
