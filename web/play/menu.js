// The dialog with a game's settings, its players' names, and the ways to take it elsewhere.

import { linkToGame } from '../keep/passing.js';
import { download, h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { drawRules } from '../parts/card.js';
import { drawDialog } from '../parts/dialog.js';
import { button, problem, textInput } from '../parts/fields.js';
import { titleOf } from '../parts/picker.js';
import { openShare } from '../parts/share.js';
import { LONGEST_NAME, dateOf } from './game.js';
import { drawOptions, sizeNote } from './options.js';

/** The names as they are being typed; nothing while the menu is closed. @type {string[] | undefined} */
let names;
/** The seat whose name was last changed. An error is shown under that name. */
let renamed = -1;

/** @param {Session} session */
export function openMenu({ match }) {
  [names, renamed] = [match.players.map(({ name }) => name), -1];
  redraw();
}

export function closeMenu() {
  names = undefined;
  redraw();
}

/** @param {Session} session @param {string[]} typed */
function drawNames(session, typed) {
  /** @param {number} seat */
  function rename(seat) {
    const name = typed[seat].trim();
    renamed = seat;
    if (name && name !== session.match.players[seat].name) session.tap({ kind: 'rename', seat, name });
  }
  return h(
    'fieldset.stack',
    h('legend', t('page.players')),
    typed.map((name, seat) => [
      textInput(name, (text) => (typed[seat] = text), { onchange: () => rename(seat), maxlength: LONGEST_NAME, 'aria-label': t('page.name_of', { number: seat + 1 }) }),
      problem(seat === renamed ? session.failure : ''),
    ]),
  );
}

/** @param {Session} session */
export function drawMenu(session) {
  if (!names) return null;
  const { game, rules, match } = session;
  async function pass() {
    const url = await linkToGame(game);
    closeMenu();
    void openShare(t('pad.pass'), t('pad.pass_help'), url);
  }
  return drawDialog(
    titleOf(match.rules),
    { class: 'menu', onclose: closeMenu },
    h(
      'div.buttons',
      h('a.button', { href: '#new' }, t('page.new_game')),
      button(t('pad.pass'), pass),
      match.last && [
        !match.finished && h('a.button', { href: `#review?game=${encodeURIComponent(game.id)}` }, t('page.review_so_far')),
        button(t('page.download_record'), () => download(`${rules.name}-${dateOf(Date.now())}.txt`, game.record)),
      ],
    ),
    sizeNote(rules),
    !match.finished && drawOptions(game, match.players.length, (settings) => session.configure(settings)),
    drawNames(session, names),
    drawRules(rules),
  );
}
