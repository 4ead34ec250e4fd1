// Play: the scorecard of the game under way.

import { Refusal, reasonFor } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { whenAnotherTabSaves } from '../lib/storage.js';
import { cellLabel, phrase, t } from '../lib/words.js';
import { drawCard, drawRules } from '../parts/card.js';
import { FACES } from '../parts/dice.js';
import { button } from '../parts/fields.js';
import { isAsGood } from '../parts/moves.js';
import { askForAdvice, drawDock, shownAdvice } from '../play/dock.js';
import { currentGame, gameKey, loadGame, recordOf } from '../play/game.js';
import { drawOptions } from '../play/options.js';
import { Session } from '../play/session.js';

/** A wide screen shows every player's sheet, up to this many columns in all. */
const MOST_COLUMNS = 4;
const WIDE = 900;

/** @type {Session} */
let session;

/** @param {number} seat @param {Cell} cell */
function drawCell(seat, cell) {
  const { position, rules, advice } = session;
  const written = position.sheets[seat][cell.name];
  if (written !== undefined) return h('span.written', { class: written === 0 && 'zero' }, written);
  if (seat !== position.seat) return null;
  const move = advice?.moves.find((legal) => legal.box === cell.name);
  const isAnnounced = position.roll.announced === cell.name;
  if (!advice || !move)
    return isAnnounced && h('span.written', { role: 'img', 'aria-label': t('page.announced', cell.label) }, '⚑');
  const isBest = shownAdvice(session) && isAsGood(rules, advice.moves[0], move);
  // A button's name must hold the number that it shows, for those who speak to their screen.
  const name = move.points === 0 ? t('advice.score', 0, cell.label) : phrase(rules, move);
  return h(
    isAnnounced ? 'button.offer.announced' : 'button.offer',
    {
      class: isBest ? 'best' : !move.points && 'zero',
      onclick: () => session.play(move),
      'aria-label': isBest ? t('page.best_move', name) : name,
    },
    move.points ?? '⚑',
  );
}

/** @param {number} shown the seat whose sheet is on show */
function drawPlayers(shown) {
  const { game, position, totals } = session;
  /** @param {number} seat */
  const look = (seat) => {
    session.viewed = seat;
    redraw();
  };
  return h(
    'div.players',
    { role: 'group', 'aria-label': t('page.players') },
    game.players.map(({ name }, seat) =>
      h(
        'button',
        {
          onclick: () => look(seat),
          'aria-pressed': seat === shown,
          'aria-current': !position.finished && seat === position.seat,
        },
        h('span', {}, name),
        h('b', {}, totals[seat]?.score),
      ),
    ),
  );
}

/** The turn just played, since on a phone its sheet has gone from view. */
function lastTurn() {
  const { game, position, rules } = session;
  const turn = position.turns.at(-1);
  const step = game.steps.findLast((other) => 'after' in other && other.after.sheet);
  if (!turn || !step || !('after' in step)) return rules.description;
  const bonuses = (step.after.bonuses ?? []).map(({ points }) => t('page.bonus_earned', points));
  return [t('page.scored', turn.player, turn.points ?? 0, cellLabel(rules, turn.box)), ...bonuses].join(' ');
}

async function downloadRecord() {
  try {
    download(
      `${session.rules.name}-${new Date().toISOString().slice(0, 10)}.txt`,
      await recordOf(session.game, session.signal),
    );
  } catch (error) {
    session.failure = reasonFor(error);
    redraw();
  }
}

function drawMenu() {
  const { game, rules, position } = session;
  return h(
    'section.panel.menu',
    { 'aria-label': t('page.this_game') },
    drawOptions(game, (settings) => session.configure(settings)),
    h(
      'div.buttons',
      {},
      h('a.button', { href: '#new' }, t('page.new_game')),
      position.turns.length > 0 && [
        button(t('page.download_record'), downloadRecord),
        !position.finished && h('a.button', { href: `#review?game=${game.id}` }, t('page.review_so_far')),
      ],
    ),
    drawRules(rules),
  );
}

/** @type {View} */
export const tableScreen = {
  title: 'page.tab_play',

  async enter(query, signal) {
    const game = loadGame(query.get('game') ?? '') ?? currentGame();
    if (!game) throw new Refusal(t('page.no_game'));
    const started = new Session(game, await describe(game.rules, signal), signal);
    await started.resume();
    signal.throwIfAborted();
    session = started;
    const reload = () => void started.resume();
    whenAnotherTabSaves(gameKey(game.id), reload, signal);
    document.addEventListener('visibilitychange', reload, { signal });
    addEventListener('resize', redraw, { signal });
  },

  draw() {
    const { game, rules, position, totals } = session;
    const shown = session.viewed ?? position.seat;
    const showsAll = innerWidth >= WIDE && game.players.length * rules.columns.length <= MOST_COLUMNS;
    const lanes = (showsAll ? [...game.players.keys()] : [shown]).map((seat) => ({
      name: game.players[seat].name,
      totals: totals[seat],
      draw: (/** @type {Cell} */ cell) => drawCell(seat, cell),
      isActive: showsAll && game.players.length > 1 && seat === position.seat && !position.finished,
    }));
    const round = Math.min(rules.turns, Math.floor(position.turns.length / game.players.length) + 1);
    return h(
      'div.split.table',
      {},
      h(
        'div.sheet',
        {},
        h('h1.unseen', {}, rules.name),
        drawPlayers(shown),
        h(
          'p.news',
          {},
          h('span', { 'aria-live': 'polite' }, lastTurn()),
          h('span', {}, t('page.turn_of', round, rules.turns)),
        ),
        drawCard(rules, lanes),
      ),
      drawDock(session),
      drawMenu(),
    );
  },

  press(key) {
    if (FACES.includes(Number(key))) session.enterDie(Number(key));
    else if (key === 'r') session.roll();
    else if (key === 'u' || key === 'backspace') session.undo();
    else if (key === 'h') askForAdvice(session);
    else return false;
    return true;
  },
};
