/** What differs between Node and browsers. */
export interface Host {
  startWorker(script: string): Worker;
  /** A store that outlasts the program. */
  cache(folder?: string): FileStore;
  limits(): SolverLimits;
}
