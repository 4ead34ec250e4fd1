// Shows the progress of slow requests, and any failure to save. A screen with a dock draws these in the dock.

import { delays } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { trouble } from '../lib/shelf.js';
import { number, percent, t } from '../lib/words.js';

/** @param {Delay} delay */
function drawTask({ task, step = 1, done = 0, average }) {
  return h(
    'p',
    { 'data-key': step },
    step > 1 ? t('page.step', { task, number: step }) : task,
    h('progress', { value: done, 'aria-label': task }),
    // A screen reader would otherwise call out every step.
    h('span', { 'aria-hidden': true }, percent(done, 0), average !== undefined && `, ${t('work.average', { points: number(average, 0) })}`),
  );
}

export function drawStatus() {
  const [delay] = delays.values();
  return h(
    'div.status',
    trouble && h('p.problem', { role: 'alert' }, t(trouble === 'full' ? 'page.storage_full' : 'page.not_saving'), ' ', !location.hash.startsWith('#games') && h('a', { href: '#games' }, t('page.open_games'))),
    h('div.delay', { role: 'status' }, delay?.waiting && h('p', t(delay.waiting)), delay?.task && drawTask(delay)),
  );
}
