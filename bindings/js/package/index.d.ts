import type * as P from './protocol.js';

export * from './protocol.js';

/** Starts a solver on a thread of its own. */
export function open(options?: OpenOptions): Promise<Yatz>;

export interface OpenOptions {
  /** The game of a request that names none. Default `yahtzee`. */
  rules?: P.Rules;
  /** The language of messages and labels. Default `en`. */
  lang?: string;
  limits?: Limits;
  /** Whether solved tables outlast the program, as they do by default. Under Node, also the folder to keep them under. */
  cache?: boolean | string;
  /** For calls that have none of their own. */
  onProgress?: (progress: Progress) => void;
}

export interface Limits {
  /** What one solve may take. */
  memoryBytes?: number;
  /** A game with more states is not solved whole, and gets estimates and exact endgames. */
  wholeStates?: number;
  /** An endgame with up to this many states is solved exactly. */
  endgameStates?: number;
}

export interface CallOptions {
  /** Ends the call, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called a few times a second during long work. If it throws, the call rejects with that. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** In words, for people. */
  task: string;
  /** From 0 to 1. */
  done: number;
  /** The average score so far, where the work has one. */
  average?: number;
}

/** Each of several answers lacks the others' fields, so that testing one field tells them apart. */
type Distinct<T, All = T> = T extends unknown[] ? T : T & { [K in Exclude<KeyOfAny<All>, keyof T>]?: undefined };
type KeyOfAny<T> = T extends unknown[] ? never : keyof T;

export type Method = keyof P.Methods;
export type Request<M extends Method> = P.Methods[M]['request'];
export type Answer<M extends Method> = Distinct<P.Methods[M]['answer']>;

/** The answer to a request with a `move` or a `strength`. */
export type JudgedAdvice = P.Advice & Required<Pick<P.Advice, 'judged' | 'after'>>;

/** A request may be left out where it needs no field. */
type Rest<M extends Method> =
  {} extends Request<M> ? [request?: Request<M>, options?: CallOptions] : [request: Request<M>, options?: CallOptions];

type WithMove = { move: string } | { strength: P.Strength };
type WithoutId = { id?: undefined };

export interface Yatz {
  // These come first since their requests say more of the answer.
  call(method: 'advise', request: Request<'advise'> & WithMove, options?: CallOptions): Promise<JudgedAdvice>;
  call(method: 'quiz', request: Request<'quiz'> & { answer: {} }, options?: CallOptions): Promise<P.Marking>;
  call(method: 'quiz', request?: Request<'quiz'>, options?: CallOptions): Promise<P.Puzzle>;
  call(method: 'rules', request: Request<'rules'> & ({ rules: P.Rules } | { text: string }), options?: CallOptions): Promise<P.Ruleset>;
  call(method: 'rules', request?: P.CommonFields & WithoutId, options?: CallOptions): Promise<P.GameSummary[]>;
  call(method: 'totals', request: Request<'totals'> & WithoutId, options?: CallOptions): Promise<P.Totals[]>;
  call(method: 'totals', request: Request<'totals'>, options?: CallOptions): Promise<{ id: unknown; totals: P.Totals[] }>;
  /** Calls may overlap, and are answered in order. A refusal rejects with a {@link YatzError}. */
  call<M extends Method>(method: M, ...rest: Rest<M>): Promise<Answer<M>>;

  /** Frees the thread and its memory. Unfinished and later calls reject with the code `interrupted`. */
  close(): void;
}

export class YatzError extends Error {
  constructor(refusal: P.Refusal);
  name: 'YatzError';
}
export interface YatzError extends P.Refusal {}

// Keeps the other names private.
export {};
