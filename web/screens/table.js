// Play: the scorecard of the game under way.

import { Refusal, ask } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { download, h, redraw } from '../lib/dom.js';
import { whenAnotherTabSaves } from '../lib/storage.js';
import { cellLabel, phrase, t } from '../lib/words.js';
import { drawCard, drawRules } from '../parts/card.js';
import { FACES } from '../parts/dice.js';
import { button } from '../parts/fields.js';
import { isAsGood } from '../parts/moves.js';
import { askForAdvice, drawDock, shownAdvice } from '../play/dock.js';
import { currentGame, gameKey, loadGame } from '../play/game.js';
import { drawOptions } from '../play/options.js';
import { Session } from '../play/session.js';

/** A wide screen shows every player's sheet, up to this many columns in all. */
const MOST_COLUMNS = 4;
const WIDE = 900;

/** @type {Session} */
let session;

/** @param {number} seat @param {Cell} cell */
function drawCell(seat, cell) {
  const { match, rules } = session;
  const written = match.players[seat].sheet[cell.name];
  if (written !== undefined) return h('span.written', { class: written === 0 && 'zero' }, written);
  if (seat !== match.turn?.seat) return null;
  const move = session.moves.find((legal) => legal.box === cell.name);
  const isAnnounced = match.turn.announced === cell.name;
  if (!move)
    return isAnnounced && h('span.written', { role: 'img', 'aria-label': t('page.announced', cell.label) }, '⚑');
  const ranking = shownAdvice(session)?.moves ?? [];
  const isBest = ranking.some((ranked) => ranked.move === move.move && isAsGood(rules, ranking[0], ranked));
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
  const { players, turn } = session.match;
  /** @param {number} seat */
  const look = (seat) => {
    session.viewed = seat;
    redraw();
  };
  return h(
    'div.players',
    { role: 'group', 'aria-label': t('page.players') },
    players.map(({ name, score }, seat) =>
      h(
        'button',
        {
          onclick: () => look(seat),
          'aria-pressed': seat === shown,
          'aria-current': seat === turn?.seat,
        },
        h('span', {}, name),
        h('b', {}, score),
      ),
    ),
  );
}

/** The turn just played, since on a phone its sheet has gone from view. */
function lastTurn() {
  const { match, rules, bonus } = session;
  const { last } = match;
  if (!last) return rules.description;
  const bonuses = [bonus, last.extra].filter((points) => points > 0).map((points) => t('page.bonus_earned', points));
  return [t('page.scored', match.players[last.seat].name, last.points, cellLabel(rules, last.box)), ...bonuses].join(' ');
}

function downloadRecord() {
  download(`${session.rules.name}-${new Date().toISOString().slice(0, 10)}.txt`, session.game.record);
}

function drawMenu() {
  const { game, rules, match } = session;
  return h(
    'section.panel.menu',
    { 'aria-label': t('page.this_game') },
    drawOptions(game, match.players.length, (settings) => session.configure(settings)),
    h(
      'div.buttons',
      {},
      h('a.button', { href: '#new' }, t('page.new_game')),
      match.last && [
        button(t('page.download_record'), downloadRecord),
        !match.finished && h('a.button', { href: `#review?game=${game.id}` }, t('page.review_so_far')),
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
    if (!game) throw new Refusal({ field: '', code: 'invalid-input', message: t('page.no_game') });
    /** @type {Match} */
    const match = await ask('match', { record: game.record }, signal);
    const started = new Session(game, match, await describe(match.rules, signal), signal);
    await started.start();
    signal.throwIfAborted();
    session = started;
    const reload = () => void started.resume();
    whenAnotherTabSaves(gameKey(game.id), reload, signal);
    document.addEventListener('visibilitychange', reload, { signal });
    addEventListener('resize', redraw, { signal });
  },

  draw() {
    const { rules } = session;
    const { players, turn } = session.match;
    const shown = session.viewed ?? session.seat;
    const showsAll = innerWidth >= WIDE && players.length * rules.columns.length <= MOST_COLUMNS;
    const lanes = (showsAll ? [...players.keys()] : [shown]).map((seat) => ({
      name: players[seat].name,
      totals: players[seat],
      draw: (/** @type {Cell} */ cell) => drawCell(seat, cell),
      isActive: showsAll && players.length > 1 && seat === turn?.seat,
    }));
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
          h('span', {}, t('page.turn_of', turn?.number ?? rules.turns, rules.turns)),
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
