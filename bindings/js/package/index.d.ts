import type * as A from './answers.js';
import type * as R from './requests.js';
import type { Rules, Ruleset } from './rules.js';

export * from './answers.js';
export * from './requests.js';
export * from './rules.js';

/** Starts a solver on a thread of its own. */
export function open(options?: OpenOptions): Promise<Yatz>;

export interface OpenOptions {
  /** The game of a request that names none. Default `yahtzee`. */
  rules?: Rules;
  /** The language of messages and labels. Default `en`. */
  lang?: R.Language;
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

/** Each method's request and answer. */
export interface Methods {
  advise: [R.AdviseRequest, A.Advice];
  analyze: [R.AnalyzeRequest, A.Review | A.Reviews];
  coach: [R.CoachRequest, A.Remark];
  compare: [R.CompareRequest, A.Comparison];
  computer: [R.ComputerRequest, { move: string }];
  describe: [R.RulesRequest, A.Description];
  games: [{}, A.Catalogue];
  guide: [R.GuideRequest, A.Card | A.Pars];
  habits: [R.HabitsRequest, A.Habits];
  match: [R.MatchRequest, A.Match];
  odds: [R.OddsRequest, A.Odds];
  quiz: [R.QuizRequest, A.Puzzle | A.Marking];
  record: [R.RecordRequest, { record: string }];
  report: [R.AnalyzeRequest, { html: string }];
  rules: [R.RulesRequest, A.GameSummary[] | Ruleset];
  scoresheet: [R.GameChoice, { html: string }];
  simulate: [R.SimulateRequest, A.Simulation];
  solve: [R.SolveRequest, A.Solved];
  stats: [R.StatsRequest, A.Statistics];
  totals: [R.TotalsRequest, A.Totals[]];
  train: [R.TrainRequest, A.Trained];
  version: [{}, { version: string; revision: number }];
  words: [{}, Record<string, string>];
}

export type Method = keyof Methods;
export type Request<M extends Method> = Methods[M][0] & R.CommonFields;
export type Answer<M extends Method> = Methods[M][1];

/** A request may be left out where it needs no field. */
type Rest<M extends Method> =
  {} extends Request<M> ? [request?: Request<M>, options?: CallOptions] : [request: Request<M>, options?: CallOptions];

type WithId = { id: {} };
type WithMove = { move: string } | { strength: R.Strength };

export interface Yatz {
  // These come first since their requests say more of the answer.
  call(method: 'advise', request: Request<'advise'> & WithMove, options?: CallOptions): Promise<A.JudgedAdvice & A.Echo>;
  call(method: 'quiz', request: Request<'quiz'> & { answer: R.AdviseRequest }, options?: CallOptions): Promise<A.Marking & A.Echo>;
  call(method: 'quiz', request?: Request<'quiz'>, options?: CallOptions): Promise<A.Puzzle & A.Echo>;
  call(method: 'rules', request: Request<'rules'> & ({ rules: Rules } | { text: string }), options?: CallOptions): Promise<Ruleset & A.Echo>;
  call(method: 'rules', request: R.CommonFields & WithId, options?: CallOptions): Promise<{ rules: A.GameSummary[] } & A.Echo>;
  call(method: 'rules', request?: R.CommonFields, options?: CallOptions): Promise<A.GameSummary[]>;
  call(method: 'totals', request: Request<'totals'> & WithId, options?: CallOptions): Promise<{ totals: A.Totals[] } & A.Echo>;
  /** Calls may overlap, and are answered in order. A refusal rejects with a {@link YatzError}. */
  call<M extends Method>(method: M, ...rest: Rest<M>): Promise<Answer<M> & A.Echo>;

  /** Frees the thread and its memory. Unfinished and later calls reject with the code `interrupted`. */
  close(): void;
}

export class YatzError extends Error {
  constructor(refusal: A.Refusal);
  name: 'YatzError';
}
export interface YatzError extends A.Refusal {}

// Keeps the other names private.
export {};
