// Prefetches answers. With one die left to enter, only a few rolls are possible, so the requests for all of them are
// made before the user taps.

/** Prefetching waits this long, so that the previous tap is drawn first. */
const DRAWING_MS = 50;

/** The prefetched replies, by request. @type {Map<string, string>} */
export const foreseen = new Map();
/** The signals that mark a request as a prefetch. @type {WeakSet<AbortSignal>} */
export const foreseeing = new WeakSet();

/**
 * @param {AbortSignal} signal is aborted when the position changes
 * @param {number[]} faces those that the die may show
 * @param {(face: number, signal: AbortSignal) => Promise<unknown>} rehearse makes the requests that a tap would
 */
export async function foresee(signal, faces, rehearse) {
  // A server is fast enough, and may have other players to answer.
  if (!document.getElementById('site-files')) return;
  foreseeing.add(signal);
  await new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
  if (!signal.aborted) foreseen.clear();
  // Errors are ignored here. The real tap will get the same error and show it.
  for (const face of faces) if (!signal.aborted) await rehearse(face, signal).catch(() => {});
}
