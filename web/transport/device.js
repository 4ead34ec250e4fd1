// What this device can run.

/** A tiny WebAssembly module with a 128-bit local variable. It validates only where SIMD is supported. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** Safari's SIMD gave wrong floats until 17.2 (WebKit bug 258302). Every browser on iOS is Safari inside. */
const WRONG_SIMD = /Version\/(16|17\.[0-2]\b).*Safari\/6|(iPhone|CPU) OS (16_|17_[0-2](?!\d))/;

export const hasSimd = (agent = globalThis.navigator?.userAgent ?? '') => WebAssembly.validate(new Uint8Array(SIMD_PROBE)) && !WRONG_SIMD.test(agent);

/** Only Chromium says how much memory there is. */
const USUAL_GIGABYTES = 4;
const BYTES_PER_GIGABYTE = 150e6;
const BYTES_PER_STATE = 8;

/**
 * The solver's limits, largest first. Each time that memory runs out, the next ones are tried.
 * @returns {SolverLimits[]}
 */
export function limitsToTry() {
  const { deviceMemory = USUAL_GIGABYTES } = /** @type {{deviceMemory?: number}} */ (navigator);
  const most = Math.min(deviceMemory, 8) * BYTES_PER_GIGABYTE;
  return [most, ...[200e6, 40e6].filter((bytes) => bytes < most)].map((memoryBytes) => ({
    memoryBytes,
    wholeStates: memoryBytes / BYTES_PER_STATE,
    // With little memory, endgames get a lower limit too, because they have wide rows and several are held at once.
    ...(memoryBytes < 200e6 && { endgameStates: memoryBytes / BYTES_PER_STATE / 4 }),
  }));
}
