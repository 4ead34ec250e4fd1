// Guards against double taps. The second tap would hit whatever the first one put in that spot, such as the next
// player's box.

const WITHIN_MS = 400;
const WITHIN_PIXELS = 20;

/** After a tap inside a `data-once` element, ignores another at the same spot. */
export function ignoreDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // A click from the keyboard or from a script has a `detail` of 0, and no position.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const isSecond =
      first &&
      (event.detail === 2 || event.timeStamp - first.timeStamp < WITHIN_MS) &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < WITHIN_PIXELS;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      // A label passes its tap on to its control as a second click.
      first = event.target.closest('[data-once]') && !event.target.closest('label') ? event : undefined;
    }
  };
  addEventListener('click', onClick, { capture: true });
}
