// What passes between the page, its workers and the build.

type SolverCall = import('../../bindings/js/service.js').Call;
type SolverReply = import('../../bindings/js/service.js').Reply;
type SolverLimits = import('../../bindings/js/service.js').Limits;

type Delay = Progress & { waiting?: string; step?: number };

/** Takes a call to the service, wherever that runs, and says what holds it up. */
type Transport = (
  call: { route: string; request?: object; lang: string },
  signal: AbortSignal | undefined,
  report: (delay: Delay) => void,
) => Promise<SolverReply>;

/** The addresses of a static site's files, from its index.html. */
interface SiteFiles {
  /** By language: the file of answers that never change, so that the page is drawn before the solver arrives. */
  answers: Record<string, string>;
  /** Each method's annotations in the schema. */
  methods: Record<string, string[]>;
  worker: string;
  /** The script that turns an upload into text. */
  uploads: string;
  /** The script that makes a QR code. */
  qr: string;
  /** A question that takes the solver's loops, and its right answer. */
  proof: { call: SolverCall; text: string };
  /** The modules: only a scorepad's methods, all of them, and all without SIMD. */
  simd: string;
  full: string;
  plain: string;
  /** Weights and statistics, by their names in the solver's cache. */
  shipped: Record<string, string>;
}

/** Where solved tables and weights outlast a worker. */
interface FileStore {
  /** Some may be gone. */
  names(): Promise<string[]>;
  load(name: string): Promise<ArrayBuffer | undefined>;
  save(name: string, bytes: ArrayBuffer): unknown;
  remove(name: string): unknown;
}

type ToWorker =
  | { kind: 'start'; module: WebAssembly.Module; limits: SolverLimits }
  | { kind: 'call'; call: SolverCall; stored: string[] }
  | { kind: 'file'; bytes: ArrayBuffer | undefined };

type FromWorker =
  | { kind: 'load' | 'remove'; name: string }
  | { kind: 'save'; name: string; bytes: ArrayBuffer }
  | { kind: 'progress'; progress: Progress }
  | { kind: 'reply'; reply: SolverReply; memoryBytes: number }
  | { kind: 'crash'; reason: string };
