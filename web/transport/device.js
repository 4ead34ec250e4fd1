// What this device can run.

/** A module whose one function has a local of 128 bits. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

export const hasSimd = () => WebAssembly.validate(new Uint8Array(SIMD_PROBE));

/** Only Chromium says how much memory there is. */
const USUAL_GIGABYTES = 4;
const BYTES_PER_GIGABYTE = 150e6;
const BYTES_PER_STATE = 8;

/** What a solve may take, and what it falls back to each time that memory runs out. @returns {SolverLimits[]} */
export function limitsToTry() {
  const { deviceMemory = USUAL_GIGABYTES } = /** @type {{deviceMemory?: number}} */ (navigator);
  const most = Math.min(deviceMemory, 8) * BYTES_PER_GIGABYTE;
  return [most, ...[200e6, 40e6].filter((bytes) => bytes < most)].map((memoryBytes) => ({
    memoryBytes,
    wholeStates: memoryBytes / BYTES_PER_STATE,
    // Small endgames have wide rows, and several are held at once.
    ...(memoryBytes < 200e6 && { endgameStates: memoryBytes / BYTES_PER_STATE / 4 }),
  }));
}
