// The script that ../assemble.js writes.

/** Imports some files, packed for web/site/unpack.js. */
export type Load = () => Promise<{ default: string }>;
/** A stretch of a file, taken from its own bytes (0) or from the common ones (1). */
export type Step = [from: number, start: number, end: number];

/** Holds `simd` and `plain`. */
export const modules: Load;
/** Weights and statistics, by the names under which the solver asks for them. `stamp` is a hash of the bytes. */
export const shipped: Record<string, { stamp: string; own: Load; common: Load }>;
/** The static site's worker, which the package runs too. */
export const workerScript: string;
