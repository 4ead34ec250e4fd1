// With one die left to tap in, only a few things can happen next. Their requests are made while the finger moves,
// so that the tap finds its answers ready.

/** The tap before is drawn first. */
const DRAWING_MS = 50;

/** Replies by request. @type {Map<string, string>} */
export const foreseen = new Map();
/** The signals of requests that nobody has made yet. @type {WeakSet<AbortSignal>} */
export const foreseeing = new WeakSet();

/**
 * @param {AbortSignal} signal ends with the position
 * @param {number[]} faces those that the die may show
 * @param {(face: number, signal: AbortSignal) => Promise<unknown>} rehearse makes the requests that a tap would
 */
export async function foresee(signal, faces, rehearse) {
  // A server is fast enough, and may have other players to answer.
  if (!document.getElementById('site-files')) return;
  foreseeing.add(signal);
  await new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
  if (!signal.aborted) foreseen.clear();
  // The tap itself will meet any refusal again, and show it.
  for (const face of faces) if (!signal.aborted) await rehearse(face, signal).catch(() => {});
}
