// Loads `yatz serve` on loopback, and sets its rate beside that of `yatz batch` on the same requests.
//
//     node benchmarks/server_load.mjs [--seconds 30] [--clients 50]
//
// The program is $YATZ or build/yatz. Exits with 1 on any error, on growing memory, or below a third of batch.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { parseArgs } from 'node:util';
import { env, program, startServer } from '../web/tests/server.js';

const REQUESTS = 2000;
const BATCH_ROUNDS = 50;
const WARM_UP_SECONDS = 3;
const MICROS_PER_TICK = 10_000;
const LEAST_RATIO = 1 / 3;
/** Threads fill their own heaps for a while. A leak of even a few bytes a request is far beyond this. */
const MOST_GROWTH = 1.25;

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '30' }, clients: { type: 'string', default: '50' } },
});
const seconds = Number(values.seconds);
const clients = Number(values.clients);
if (!(seconds > 0 && clients >= 1)) throw new Error('--seconds and --clients take positive numbers');

/** Yahtzee positions from all through the game, the same on every run. */
function makeRequests() {
  const typical = {
    ones: 3,
    twos: 4,
    threes: 9,
    fours: 12,
    fives: 15,
    sixes: 24,
    'three-of-a-kind': 21,
    'four-of-a-kind': 0,
    'full-house': 25,
    'small-straight': 30,
    'large-straight': 40,
    yahtzee: 0,
  };
  let seed = 1;
  /** @param {number} count */
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  return Array.from({ length: REQUESTS }, (_, id) => {
    const share = id % 12;
    const sheet = Object.fromEntries(Object.entries(typical).filter(() => below(12) < share));
    return JSON.stringify({
      id,
      sheet,
      dice: Array.from({ length: 5 }, () => 1 + below(6)).join(''),
      rolls_left: below(3),
    });
  });
}

/** @param {string[]} requests */
async function runBatch(requests) {
  const path = `${env.YATZ_CACHE_DIR}/requests.jsonl`;
  writeFileSync(path, `${requests.join('\n')}\n`);
  const input = openSync(path, 'r');
  const output = openSync(`${path}.out`, 'w');
  const began = performance.now();
  const [status] = await once(spawn(program, ['batch'], { env, stdio: [input, output, 'inherit'] }), 'close');
  const perSecond = requests.length / ((performance.now() - began) / 1000);
  [input, output].forEach(closeSync);
  if (status !== 0) throw new Error(`batch exited with ${status}`);
  return {
    rate: perSecond,
    answers: readFileSync(`${path}.out`, 'latin1')
      .split('\n', REQUESTS)
      .map((line) => Buffer.from(line, 'latin1')),
  };
}

/**
 * Each client has one request under way, and checks its answer against batch's. Bare sockets and one buffer
 * each keep the clients from being the bottleneck.
 * @param {number} port @param {Buffer[]} messages @param {Buffer[]} answers
 */
function startClients(port, messages, answers) {
  const tally = { answered: 0, errors: 0 };
  let sent = 0;
  const sockets = Array.from({ length: clients }, () => {
    const received = Buffer.alloc(1 << 16);
    let size = 0;
    let place = 0;
    const next = () => socket.write(messages[(place = sent++ % REQUESTS)]);
    /** @param {number} count */
    const callback = (count) => {
      size += count;
      const body = received.indexOf('\r\n\r\n') + 4;
      if (body < 4 || body > size || size - body < answers[place].length) return true;
      if (answers[place].compare(received, body, size) === 0) tally.answered++;
      else tally.errors++;
      size = 0;
      next();
      return true;
    };
    const socket = connect(
      { port, host: '127.0.0.1', noDelay: true, onread: { buffer: () => received.subarray(size), callback } },
      next,
    );
    const fail = () => {
      tally.errors++;
      socket.destroy();
    };
    return socket.setTimeout(5000, fail).on('error', fail).on('end', fail);
  });
  return { tally, sockets };
}

const requests = makeRequests();
await runBatch(requests); // solves the table
const batch = await runBatch(Array(BATCH_ROUNDS).fill(requests).flat());

const server = await startServer();
const messages = requests.map((body) =>
  Buffer.from(
    `POST /api/advise HTTP/1.1\r\nHost: 127.0.0.1:${server.port}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
  ),
);
const { tally, sockets } = startClients(server.port, messages, batch.answers);

/** @param {number} wait in seconds */
async function readingAfter(wait) {
  await new Promise((resume) => setTimeout(resume, wait * 1000));
  const megabytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]) / 1024;
  const [user, system] = readFileSync(`/proc/${server.pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11)
    .map(Number);
  return { ...tally, megabytes, cpuMicros: (user + system) * MICROS_PER_TICK, time: performance.now() / 1000 };
}
const start = await readingAfter(WARM_UP_SECONDS);
const end = await readingAfter(seconds);
for (const socket of sockets) socket.destroy();
await server.stop();

const answered = end.answered - start.answered;
const rate = answered / (end.time - start.time);
const ratio = rate / batch.rate;
console.log(`batch   ${batch.rate.toFixed(0)} requests/s`);
console.log(`serve   ${rate.toFixed(0)} requests/s (${clients} clients, ${seconds} s, ${answered} requests)`);
console.log(`ratio   ${ratio.toFixed(2)}`);
console.log(`cpu     ${((end.cpuMicros - start.cpuMicros) / answered).toFixed(1)} µs of the server's for each request`);
console.log(`errors  ${end.errors}`);
console.log(`memory  ${start.megabytes.toFixed(1)} MB at the start, ${end.megabytes.toFixed(1)} MB at the end`);
process.exitCode = end.errors === 0 && ratio >= LEAST_RATIO && end.megabytes <= start.megabytes * MOST_GROWTH ? 0 : 1;
