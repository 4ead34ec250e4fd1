// The script that ../assemble.js writes.

/** Imports a file's bytes, in base 64. */
export type Load = () => Promise<{ default: string }>;

export const modules: { simd: Load; plain: Load };
/** Weights and statistics, by the names under which the solver asks for them. `stamp` is a hash of the bytes. */
export const shipped: Record<string, { stamp: string; load: Load }>;
/** The static site's worker, which the package runs too. */
export const workerScript: string;
