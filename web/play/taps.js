// Plays the taps that turn/step.js does not handle: written points, corrections, a change of entry mode, and Undo.

import { keptIn, shownBy } from '../lib/faces.js';
import { Step } from '../turn/step.js';
import { emptyTray, isPersonsTurn, isWhole, laidAsBefore, lastLoose, lessLast, trayBeforeRoll, trayFor } from '../turn/tray.js';

/** The place of the last die of a roll that is still being tapped in, or -1. @param {DiceTable} table */
export const lastTyped = ({ tray, match }) => (isWhole(tray) || !isPersonsTurn(match) ? -1 : lastLoose(tray));

/** @param {Turn | null} turn */
const hasBegun = (turn) => Boolean(turn && (turn.dice || turn.rolls_made > 0));

/** @param {Match} match */
const sheetsOf = (match) => JSON.stringify(match.players.map(({ sheet }) => sheet));

/** @extends {Step<Table>} */
class GameStep extends Step {
  #isToldToScore = false;

  /** @param {Tap} tap @param {boolean} isCopying */
  async play(tap, isCopying) {
    if (tap.advice) this.set({ helpedAt: this.match.record });
    this.#isToldToScore = Boolean(tap.advice && !tap.advice.keep);
    switch (tap.kind) {
      case 'points': return this.#points(tap, isCopying);
      case 'move': return this.#correct({ do: 'amend', seat: tap.seat, box: tap.box, to: tap.to });
      case 'clear': return this.#correct({ do: 'clear', seat: tap.seat, box: tap.box });
      case 'rename': return this.#correct({ do: 'rename', seat: tap.seat, name: tap.name });
      case 'entry': return this.#entry(tap.entry);
      case 'back': return this.#back(tap);
      case 'undo': return this.#undo();
      default: return this.take(tap);
    }
  }

  /** Whether only one roll was typed in this turn. It could be the first roll, or the dice that the turn ended with. */
  get #isDoubtful() {
    const { turn } = this.match;
    return turn?.rolls_made === 1 && isWhole(this.tray) && !turn.final && !turn.announced && !this.tray.isRolled;
  }

  /** @param {Offer} offer */
  async move({ move, points }) {
    const { match: { record, turn }, tray, helpedAt, rerollers = [] } = this.table;
    if (!turn) return;
    const { seat } = turn;
    // One typed roll that is scored at once is recorded as final dice, because as a first roll the review might judge
    // it a mistake. It stays a first roll if the roll number matters, if this player entered a reroll in their last
    // turn, or if the advice was to score.
    const isFinal = points !== undefined && this.#isDoubtful && !turn.roll_counts && !rerollers.includes(seat) && !this.#isToldToScore;
    const actions = [isFinal && { do: 'final', dice: turn.dice }, helpedAt === record && { do: 'helped' }, { do: 'move', move }];
    this.show(await this.ask(actions.filter(Boolean)));
    this.set({ helpedAt: undefined, lastMove: { before: { record, tray }, record: this.match.record, seat } });
    if (points !== undefined) this.set({ rerollers: [...rerollers.filter((other) => other !== seat), ...(turn.rolls_made > 1 ? [seat] : [])] });
  }

  /** The match as it was when this turn began. If undoing that far would change a box, returns the current match. */
  async #beforeDice() {
    let { match } = this;
    while (hasBegun(match.turn)) {
      match = await this.ask({ do: 'undo' }, match.record);
      if (sheetsOf(match) !== sheetsOf(this.match)) return this.match;
    }
    return match;
  }

  /** @param {Extract<Tap, {kind: 'points'}>} tap @param {boolean} isCopying */
  async #points({ seat, box, points, extra, spare, hasDice }, isCopying) {
    const isTheirTurn = seat === this.match.turn?.seat && isPersonsTurn(this.match) && !isCopying;
    if (!isTheirTurn || box in this.match.players[seat].sheet) return this.#correct({ do: 'amend', seat, box, points, extra, spare });
    const { record } = hasDice ? this.match : await this.#beforeDice();
    this.show(await this.ask({ do: 'points', box, points, extra, spare }, record));
    this.set({ rerollers: this.table.rerollers?.filter((other) => other !== seat), lastMove: undefined });
  }

  /**
   * Applies a correction. Dice that are being entered stay in the tray, unless the correction changes the turn.
   * @param {object} action
   */
  async #correct(action) {
    const match = await this.ask(action);
    const [before, after] = [this.match.turn, match.turn].map((turn) => String([turn?.seat, turn?.dice, keptIn(turn)]));
    this.show(match, before === after ? this.tray : undefined);
    this.set({ lastMove: undefined });
  }

  /** Changes the entry mode, and records any dice in the tray again as that mode would have. @param {string} entry */
  async #entry(entry) {
    this.set({ entry });
    await this.#fitEntry();
    if (entry === 'final' && isPersonsTurn(this.match) && this.#isDoubtful) await this.#enterAgain('final');
  }

  async #fitEntry() {
    const { entry = 'rolls', match } = this.table;
    if (entry === 'rolls' && match.turn?.final && match.turn.rolls_made === 0) await this.#enterAgain('roll');
    // The `points` mode hides the dice, so the turn's rolls are undone. Otherwise Undo would step through unseen dice.
    if (entry === 'points' && isPersonsTurn(match)) this.show(await this.#beforeDice());
  }

  /** @param {'roll' | 'final'} kind */
  async #enterAgain(kind) {
    const start = await this.#beforeDice();
    if (kind === 'roll' && hasBegun(start.turn)) return;
    const { faces } = this.tray;
    this.show(await this.ask({ do: kind, dice: faces.map(shownBy) }, start.record), { ...emptyTray(faces.length), faces });
  }

  /** @param {Extract<Tap, {kind: 'back'}>} tap */
  async #back({ record, tray, isMended, isCoached }) {
    this.show(await this.ask(isMended ? { do: 'mend', dice: tray.faces.map(shownBy) } : undefined, record), tray);
    this.set({ lastMove: undefined, ...(isCoached && { helpedAt: this.match.record }) });
  }

  /** Takes back a typed die, or else asks the match to undo. */
  async #undo() {
    // If the last taps were not counted, Undo only removes the notice that says so.
    if (this.before.surplus) return;
    if (lastTyped(this.table) >= 0) this.set({ tray: lessLast(this.tray) });
    else if (this.match.can_undo) await this.#undoInMatch();
    // Entering the first die of a reroll also makes the keep, so taking back that die also undoes the keep.
    const { turn } = this.match;
    if (isPersonsTurn(this.match) && turn?.rolls_made && !isWhole(this.tray) && lastTyped(this.table) < 0) {
      if (turn.dice) this.show(this.match);
      else await this.#undoInMatch();
    }
    this.set({ tray: laidAsBefore(this.tray, this.table.layouts ?? []) });
    await this.#fitEntry();
  }

  async #undoInMatch() {
    const { match: before, tray } = this;
    const match = await this.ask({ do: 'undo' });
    const { turn } = match;
    const { rules } = this.table;
    const wasOwnRoll = before.served ? !before.players[before.winners[0]].computer && isWhole(tray) : isPersonsTurn(before) && before.turn?.dice;
    const hadDice = wasOwnRoll && sheetsOf(match) === sheetsOf(before);
    const losesRoll = hadDice && turn && (!turn.dice || turn.rolls_made < Number(before.turn?.rolls_made));
    const laid = losesRoll ? trayBeforeRoll(rules, tray, turn) : trayFor(rules, tray, turn);
    this.show(match, { ...laid, isChosen: laid.held.includes(true), isRestored: true });
    if (!losesRoll) this.set({ lastMove: undefined });
  }
}

/** @param {Table} table @param {Tap} tap @param {AbortSignal} signal @returns {Promise<Table>} */
export async function afterTap(table, tap, signal, isCopying = false) {
  const step = new GameStep(table, signal);
  await step.play(tap, isCopying);
  const losesScore = tap.kind === 'undo' && sheetsOf(step.match) !== sheetsOf(table.match);
  return { ...step.table, undone: losesScore ? { record: table.match.record, tray: table.tray } : undefined };
}
