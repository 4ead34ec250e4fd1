import { delays } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { number, percent, t } from '../lib/words.js';

/** What the page is waiting for, if anything. */
export function drawDelay() {
  const [delay] = delays.values();
  const done = delay?.done ?? 0;
  return h(
    'div.delay',
    { role: 'status' },
    delay?.waiting && h('p', t(delay.waiting)),
    delay?.task &&
      h(
        'p',
        delay.task,
        h('progress', { value: done, 'aria-label': delay.task }),
        // A screen reader would otherwise call out every step.
        h(
          'span',
          { 'aria-hidden': true },
          percent(done, 0),
          delay.average !== undefined && `, ${t('work.average', { points: number(delay.average, 0) })}`,
        ),
      ),
  );
}
