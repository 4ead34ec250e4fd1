// Compares the house rule being edited with the game that it started from, when the user asks.

import { h, redraw } from '../lib/dom.js';
import { t } from '../lib/words.js';
import { button } from '../parts/fields.js';
import { titleOf } from '../parts/picker.js';

/** @param {Editing} editing */
export function drawComparison({ score: { base, ruleset, comparison }, faults }) {
  if (!ruleset || faults.size > 0) return null;
  function compare() {
    // The comparison would otherwise appear below the bottom of the screen.
    const reveal = () => document.querySelector('.lesson-title')?.scrollIntoView({ block: 'start' });
    void comparison.show('compare', { rules: base, other: ruleset, html: true }, reveal);
    redraw();
  }
  return [
    h(
      'div.buttons',
      base && button(t('study.compare_with', { game: titleOf(base) }), compare),
      h('a.button', { href: `#learn?${new URLSearchParams({ topic: 'sheet', rules: ruleset.name })}` }, t('study.blank_sheet')),
    ),
    h('div.stack', comparison.draw()),
  ];
}
