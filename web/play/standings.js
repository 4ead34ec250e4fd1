// Who has won how often in the saved games. The figures that need a solve are on the Learn screen.

import { finishedGames } from '../learn/history.js';
import { ask, latestOnly, reasonFor } from '../lib/api.js';
import { h, redraw } from '../lib/dom.js';
import { number, t } from '../lib/words.js';
import { problem } from '../parts/fields.js';
import { titleOf } from '../parts/picker.js';
import { savedGames } from './game.js';

const LISTED_PLAYERS = 6;

export class Standings {
  /** @type {import('yatz').PlayerStanding[]} */
  #players = [];
  #failure = '';
  /** How many games were counted, if there are more than one request holds. */
  #latest = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.nextSignal = latestOnly(signal);
    void this.refresh();
  }

  async refresh() {
    const games = finishedGames();
    this.#latest = games.length < savedGames().filter(({ summary }) => summary.finished).length ? games.length : 0;
    try {
      [this.#players, this.#failure] = [games.length > 0 ? (await ask('standings', { games, judge: false }, this.nextSignal())).players : [], ''];
    } catch (error) {
      this.#failure = reasonFor(error);
    }
    redraw();
  }

  draw() {
    if (this.#players.length === 0) return problem(this.#failure);
    // The rules that were played most come first.
    const [{ rules }] = this.#players;
    const rows = this.#players.filter((player) => player.rules === rules).slice(0, LISTED_PLAYERS);
    return h(
      'section.panel.standings',
      h('h2', `${t('pad.standings')} · ${titleOf(rules)}`),
      h(
        'table',
        h('thead', h('tr', h('td'), ['pad.games', 'pad.wins', 'pad.mean', 'pad.best'].map((key) => h('th', { scope: 'col' }, t(key))))),
        h(
          'tbody',
          rows.map(({ name, games, wins, mean, best }) =>
            h('tr', h('th', { scope: 'row' }, name), [games, wins, mean, best].map((figure) => h('td', figure === null ? '' : number(figure, 0)))),
          ),
        ),
      ),
      this.#latest > 0 && h('p.note', t('pad.standings_latest', { count: this.#latest })),
      h('a', { href: '#learn?topic=standings' }, t('pad.standings_more')),
    );
  }
}
