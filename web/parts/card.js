// Draws the players' sheets, in an upper and a lower half as on paper.

import { h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { drawAward } from './awards.js';
import { die } from './dice.js';

/**
 * One player's sheet.
 * @typedef {{name: string, totals: Totals | undefined, draw: (cell: Cell) => Child, drawCount?: (entry: string) => Child, isActive?: boolean}} Lane
 */

const MOST_UNEVEN = 8;
const SOFT_HYPHEN = '\u00ad';
/** Where styles/card.css sets the halves side by side even with several columns. */
const TWO_HALVES = matchMedia('(min-width: 700px) and (min-height: 501px), (min-width: 900px)');
TWO_HALVES.addEventListener('change', redraw);

/**
 * Adds soft hyphens to a column's heading. Five headings fit a phone only if words break, and few browsers can
 * hyphenate them unaided.
 * @param {string} label
 */
const hyphenated = (label) =>
  t('pad.hyphens')
    .split(' ')
    .reduce((text, word) => text.replace(word.replaceAll('-', ''), word.replaceAll('-', SOFT_HYPHEN)), label);

/** A sheet of one column takes a tap anywhere on a row. @param {Event} event */
function tapRow({ currentTarget }) {
  /** @type {HTMLElement} */ (currentTarget).parentElement?.querySelector('button')?.click();
}

/**
 * The number of cells across one player's sheet. Match points have a column of their own.
 * @param {RulesView} rules
 */
export const cellsAcross = ({ columns, awards }) => columns.length + Number(awards.length > 0);

/**
 * The key under which a sheet stores this row's count, such as the stock or the number of extras.
 * @param {RulesView} rules @param {RulesView['rows'][0]} row @param {number} column
 */
export const entryIn = ({ columns }, { kind, entry }, column) => (kind === 'extra' && columns.length > 1 ? `${columns[column].id}.${entry}` : entry);

/** @param {RulesView} rules @param {Lane[]} lanes */
function drawHead(rules, lanes) {
  const hasAwards = rules.awards.length > 0;
  const hasColumns = rules.columns.length > 1 || hasAwards;
  return h(
    'thead',
    lanes.length > 1 &&
      h(
        'tr',
        h('td'),
        lanes.map((lane) =>
          h('th', { scope: 'col', colspan: cellsAcross(rules), class: lane.isActive && 'active' }, lane.name),
        ),
      ),
    hasColumns &&
      h(
        'tr',
        h('td'),
        lanes.map(() => [
          rules.columns.map(({ label, multiplier }) =>
            h('th', { scope: 'col', title: label }, hyphenated(label), multiplier > 1 && ` ×${multiplier}`),
          ),
          hasAwards && h('th.award', { scope: 'col' }, t('rules.match_points')),
        ]),
      ),
  );
}

/** What each kind of row shows, other than a box. @type {Record<string, (column: Totals['columns'][0], totals: Totals) => Child>} */
const FIGURES = {
  product: ({ product }) => product,
  upper: ({ upper, threshold }) => [upper, h('small', `/${threshold}`)],
  bonus: ({ bonus }) => bonus,
  extra: ({ extra }) => extra,
  spare: (_, { spare, spare_known: isKnown }) => (isKnown ? spare : `${spare}?`),
  total: ({ total }) => h('strong', total),
};

/** The total of the boxes with the awards that it earns, and then the score. @param {RulesView} rules @param {Lane[]} lanes */
const drawTwoTotals = (rules, lanes) => [
  h(
    'tr.sum',
    h('th', { scope: 'row' }, t('page.sheet_total')),
    lanes.map(({ totals }) => [h('td', { colspan: rules.columns.length }, h('strong', totals?.total)), drawAward(rules, totals)]),
  ),
  h(
    'tr.sum',
    h('th', { scope: 'row' }, t('rules.match_points')),
    lanes.map(({ totals }) => [h('td', { colspan: rules.columns.length }), h('td', h('strong', totals?.score))]),
  ),
];

/**
 * Splits the rows into two halves. If the lower half is much longer, its first rows move under the upper half.
 * @param {RulesView} rules
 */
function halvesOf({ rows }) {
  const [upper, lower] = [false, true].map((isLower) => rows.filter((row) => row.lower === isLower));
  const moved = lower.length - upper.length > MOST_UNEVEN ? lower.splice(0, (lower.length - upper.length) >> 1) : [];
  return [[...upper, ...moved], lower];
}

/** @param {RulesView} rules @param {Lane[]} lanes */
export function drawCard(rules, lanes) {
  const width = lanes.length * cellsAcross(rules);
  const hasAwards = rules.awards.length > 0;
  /** @param {BoxView} box */
  const boxRow = (box) =>
    h(
      'tr',
      h(
        'th',
        { scope: 'row', title: `${box.needs} → ${box.scores}`, onclick: width === 1 && tapRow },
        h('span.name', box.face > 0 && die(box.face), box.label),
      ),
      lanes.map((lane) => [
        box.cells.map((cell) => h('td', { class: lane.isActive && 'active' }, lane.draw(cell))),
        hasAwards && drawAward(rules, lane.totals, box.id),
      ]),
    );
  /** @param {RulesView['rows'][0]} row */
  function drawRow(row) {
    const { kind, label, box } = row;
    if (box !== undefined) return boxRow(rules.boxes[box]);
    if (kind === 'total' && hasAwards) return drawTwoTotals(rules, lanes);
    /** @param {Lane} lane @param {number} place */
    const figure = ({ totals, drawCount }, place) =>
      row.entry && drawCount ? drawCount(String(entryIn(rules, row, place))) : totals && FIGURES[kind](totals.columns[place], totals);
    const cells = lanes.map((lane) => [rules.columns.map((_, place) => h('td', figure(lane, place))), hasAwards && h('td')]);
    return h('tr.sum', h('th', { scope: 'row' }, label), cells);
  }
  const halves = halvesOf(rules);
  const [above, below] = halves.map((rows) => rows.filter(({ kind }) => kind === 'box').length);
  const isStacked = width > 1 && !TWO_HALVES.matches;
  // Halves of similar length are stretched to the same height. Lopsided ones are not.
  const isLopsided = Math.abs(above - below) > 3;
  return h(
    isLopsided ? 'div.card.lopsided' : 'div.card',
    { class: width === 1 ? 'single' : width > 3 && 'broad' },
    // Stacked halves are drawn as one table, so that they share their headings.
    (isStacked ? [halves.flat()] : halves).map((rows, half) =>
      h(
        'table',
        { 'aria-label': t(isStacked ? 'page.whole_sheet' : half === 0 ? 'page.upper_half' : 'page.lower_half') },
        drawHead(rules, lanes),
        h('tbody', rows.map(drawRow)),
      ),
    ),
  );
}

/** A plain table, whose rows start with their headings. @param {string} kind its class @param {string[]} headings @param {Child[][]} rows */
export function drawList(kind, headings, rows) {
  const head = headings.map((heading) => h('th', { scope: 'col' }, heading));
  const body = rows.map(([first, ...cells]) => h('tr', h('th', { scope: 'row' }, first), cells.map((cell) => h('td', cell))));
  return h('table.list', { class: kind }, h('thead', h('tr', head)), h('tbody', body));
}

/** Draws what each box needs and scores, and notes on the game's other rules. @param {RulesView} rules */
export const drawRules = (rules) =>
  h(
    'details.rules',
    h('summary', t('page.how_it_scores')),
    h('p', t('rules.turn', { dice: rules.dice, rolls: rules.rolls, turns: rules.turns })),
    drawList(
      'boxes',
      [t('rules.box'), t('rules.needs'), t('rules.scores')],
      rules.boxes.map(({ label, needs, scores }) => [label, needs, scores]),
    ),
    rules.notes.map((note) => h('p', note)),
  );
