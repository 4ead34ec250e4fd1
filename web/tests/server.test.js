import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { after, test } from 'node:test';
import { env, program, sourceFile, startServer, until } from './server.js';

const server = await startServer(['--threads', '1']);
after(async () => assert.equal(await server.stop(), 0));

const HOST = `Host: 127.0.0.1:${server.port}\r\n`;
const QUICK = '{"open": "chance", "upper": 63, "rules": "yahtzee-plain", "dice": "66666", "top": 1}';

/** @param {string} path @param {string | object} body @param {AbortSignal} [signal] */
const post = (path, body, signal) =>
  fetch(server.url + path, { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body), signal });

/** @param {string[]} words @param {string} input */
const run = (words, input = '') => spawnSync(program, words, { env, input, encoding: 'utf8', timeout: 60_000 });

/** Sends bytes as they are, and gives all that comes back. @param {string} bytes */
async function exchange(bytes, port = server.port) {
  const socket = connect(port, '127.0.0.1');
  let text = '';
  socket.on('data', (data) => (text += data)).write(bytes);
  await once(socket, 'close');
  return { status: Number(text.split(' ')[1]), body: text.slice(text.indexOf('\r\n\r\n') + 4), text };
}

/** @param {string} path */
const get = (path, headers = HOST) => exchange(`GET ${path} HTTP/1.1\r\n${headers}Connection: close\r\n\r\n`);

async function assertAnswering() {
  assert.equal((await (await post('api/advise', QUICK)).json()).moves[0].move, 'score chance');
}

/** @param {string} job */
const progress = async (job) => (await fetch(`${server.url}api/progress?job=${job}`)).json();

test('/api/advise answers exactly as batch does', async () => {
  const requests = [
    '{"id": [7], "dice": "11666"}',
    '{"dice": "23446", "rolls_left": 1, "sheet": {"ones": 3}, "explain": true, "move": "keep 44"}',
    '{"dice": [6, 6, 6, 6, 6], "sheet": {"yahtzee": 50}, "move": "score sixes"}',
    '{"rules": "yams-down", "dice": "12345", "top": 3}',
    '{"rules": {"boxes": [{"id": "sum", "add": "all"}]}, "target": 25}',
    '{"rules": {"boxes": [{"id": "sum", "add": "all"}]}, "dice": "12456", "opponents": [{}]}',
    '{"id": "é", "dice": "11667"}',
    '{"sheet": {"twos": 7}}',
    '{"dice": ',
  ];
  const expected = run(['batch'], requests.join('\n')).stdout.trimEnd().split('\n');
  assert.equal(expected.length, requests.length);
  for (const [place, request] of requests.entries()) {
    const response = await post('api/advise', request);
    assert.equal(await response.text(), expected[place]);
    assert.equal(response.status, place < 6 ? 200 : 400);
  }
});

test('a review and its report are those of analyze', async () => {
  const path = sourceFile('data/games/solo.txt');
  const record = readFileSync(path, 'utf8');
  assert.deepEqual(
    await (await post('api/analyze', { record })).json(),
    JSON.parse(run(['analyze', path, '--json']).stdout),
  );
  const report = `${env.YATZ_CACHE_DIR}/report.html`;
  run(['analyze', path, '--html', report]);
  assert.equal((await (await post('api/report', { record })).json()).html, readFileSync(report, 'utf8'));
});

test('errors come in the language asked for', async () => {
  const request = '{"dice": "116"}';
  assert.equal(
    `${await (await post('api/advise?lang=fr', request)).text()}\n`,
    run(['batch', '--lang', 'fr'], request).stdout,
  );
});

test('malformed and oversized requests get an error object and a fitting status', async () => {
  const start = `POST /api/advise HTTP/1.1\r\n${HOST}`;
  /** @type {[number, string][]} */
  const cases = [
    [400, '\x16\x03\x01 not http\r\n\r\n'],
    [400, `${start}Content-Length: -1\r\n\r\n`],
    [400, `${start}Transfer-Encoding: chunked\r\n\r\nzz\r\n`],
    [400, `${start}Connection: close\r\nContent-Length: 100000\r\n\r\n${'['.repeat(100_000)}`],
    [413, `${start}Content-Length: 2000000\r\n\r\n${' '.repeat(2_000_000)}`],
    [413, `${start}Transfer-Encoding: chunked\r\n\r\n200000\r\n${' '.repeat(0x200000)}`],
    [431, `${start}Cookie: ${'a'.repeat(100_000)}\r\n\r\n`],
    [405, `GET /api/advise HTTP/1.1\r\n${HOST}Connection: close\r\n\r\n`],
    [404, `GET /nothing HTTP/1.1\r\n${HOST}Connection: close\r\n\r\n`],
  ];
  for (const [status, bytes] of cases) {
    const answer = await exchange(bytes);
    assert.equal(answer.status, status, bytes.slice(0, 100));
    assert.deepEqual(Object.keys(JSON.parse(answer.body).error), ['field', 'message', 'code']);
  }
  await assertAnswering();
});

test('a stalled request is told so, and ended', async () => {
  const hasty = await startServer(['--timeout', '1']);
  const stalled = ['POST /api/adv', `POST /api/advise HTTP/1.1\r\n${HOST}Content-Length: 9\r\n\r\n{`, ''];
  const answers = await Promise.all(stalled.map((bytes) => exchange(bytes, hasty.port)));
  assert.equal((await fetch(hasty.url)).status, 200);
  await hasty.stop();
  assert.deepEqual(
    answers.map(({ text }) => text.slice(0, 12)),
    ['HTTP/1.1 408', 'HTTP/1.1 408', ''],
  );
});

test('more idle connections than the limit keep nobody out', async () => {
  const sockets = Array.from({ length: 300 }, () =>
    connect(server.port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  assert.equal((await get('/')).status, 200);
  await until(async () => sockets.some((socket) => socket.closed));
  for (const socket of sockets) socket.destroy();
});

/** Identical columns would merge, and leave few enough states to solve. */
const UNLIKE_COLUMNS = [1, 2, 3, 4, 5, 6].map((multiplier) => ({ id: `c${multiplier}`, kind: 'free', multiplier }));

test('long work shows progress, holds up nobody, is limited, and ends when abandoned', async () => {
  const leaving = new AbortController();
  const jobs = ['a', 'b', 'c', 'd'];
  const columns = UNLIKE_COLUMNS;
  const answers = jobs.map((job, points) => {
    const boxes = Array.from({ length: 7 }, (_, place) => ({ id: `box${place}`, groups: [2], points: points + place }));
    return post(`api/train?job=${job}`, { rules: { boxes, columns }, seconds: 300 }, leaving.signal);
  });
  assert.equal((await Promise.race(answers)).status, 503);
  const running = async () => (await Promise.all(jobs.map(progress))).filter(({ task }) => task).length;
  assert.equal(await running(), 3);
  await assertAnswering();
  leaving.abort();
  await Promise.allSettled(answers);
  await until(async () => (await running()) === 0);
  await assertAnswering();
});

test('a training ends in its time, and advice uses it if it plays better', async () => {
  const boxes = Array.from({ length: 7 }, (_, place) => ({ id: `box${place}`, run: 3, points: 1 + place }));
  const rules = { boxes, columns: UNLIKE_COLUMNS };
  const basis = async () => (await (await post('api/advise', { rules })).json()).basis;
  assert.equal(await basis(), 'columns');
  const trained = await (await post('api/train', { rules, seconds: 1 })).json();
  assert.ok(trained.untrained > 0 && trained.value > 0);
  // How much is learned in a second depends on the machine.
  assert.equal(await basis(), trained.in_use ? 'learned' : 'columns');
  assert.equal((await post('api/train', { rules: 'yacht', seconds: 1 })).status, 400);
});

test('a game too large for memory is estimated, and its solve is refused', async () => {
  const boxes = Array.from({ length: 20 }, (_, place) => ({
    id: `box${place}`,
    ...(place < 6 ? { face: place + 1 } : { add: 'all', points: place }),
  }));
  const rules = {
    dice: 6,
    boxes,
    upper_bonus: { threshold: 100, points: 50 },
    ordered_pair: { high: 'box6', low: 'box7' },
    extra_yahtzee: { box: 'box8', points: 5, limit: 10 },
  };
  assert.equal((await (await post('api/advise', { rules })).json()).exact, false);
  const response = await post('api/solve', { rules, exact: true });
  assert.equal(response.status, 400);
  assert.match((await response.json()).error.message, /needs about .* GB of memory/);
});

test("Host and Origin must be the server's own", async () => {
  for (const name of ['localhost', `localhost:${server.port}`, '[::1]:80'])
    assert.equal((await get('/', `Host: ${name}\r\n`)).status, 200, name);
  for (const name of ['', 'other.example', 'localhost.example', '127.0.0.1.example', '192.0.2.1']) {
    assert.equal((await get('/', `Host: ${name}\r\n`)).status, 403, name);
  }
  assert.equal((await get('/api/games', `${HOST}Origin: ${new URL(server.url).origin}\r\n`)).status, 200);
  for (const origin of ['null', 'http://other.example', 'http://127.0.0.1:1']) {
    assert.equal((await get('/api/games', `${HOST}Origin: ${origin}\r\n`)).status, 403, origin);
  }
});

test('a request needs exactly one Host', async () => {
  for (const headers of ['', HOST + HOST, `${HOST}host: other.example\r\n`]) {
    const answer = await get('/', headers);
    assert.equal(answer.status, 400, headers);
    assert.match(JSON.parse(answer.body).error.message, /one `Host`/);
  }
  assert.equal((await exchange(`GET / HTTP/1.0\r\n${HOST}\r\n`)).status, 200);
});

test('answers and refusals are dated', async () => {
  for (const { text } of [await get('/'), await get('/nothing'), await exchange('not http\r\n\r\n')]) {
    const date = /\r\nDate: (.*)\r\n/.exec(text)?.[1] ?? '';
    assert.equal(new Date(date).toUTCString(), date);
    assert.ok(Math.abs(Date.parse(date) - Date.now()) < 60_000, date);
  }
});

test('queries are percent-decoded', async () => {
  /** @param {string} query */
  const answer = async (query) => (await post(`api/advise?${query}`, {})).text();
  assert.match(await answer('rules=yams-down'), /"value"/);
  assert.equal(await answer('r%75les=yams%2Dd%6fwn'), await answer('rules=yams-down'));
  assert.match(await answer('rules=%C3%A9+b%26c%2541'), /`é b&c%41`/);
  for (const broken of ['%', '%4', '%4z', '%-1']) assert.ok((await answer(`rules=x${broken}`)).includes(`x${broken}\``));
  assert.ok(JSON.parse(await answer('rules=%00%ff')).error);
});

test('the page comes with a strict content security policy', async () => {
  const policy = (await fetch(server.url)).headers.get('content-security-policy') ?? '';
  assert.match(policy, /^default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|http|data:/);
});

test('no request can name a file', async () => {
  const rules = sourceFile('data/rulesets/yacht.json');
  for (const route of ['advise', 'rules']) assert.equal((await post(`api/${route}`, { rules })).status, 400);
  assert.equal((await post(`api/advise?rules=${rules}`, {})).status, 400);
  assert.equal((await post('api/advise', { sheet: sourceFile('data/games/solo.txt') })).status, 400);
  assert.equal((await post('api/analyze', { record: `rules: ${rules}\n12345 score ones` })).status, 400);
  for (const path of ['/../../CMakeLists.txt', '/%2e%2e/package.json', `/${rules}`])
    assert.equal((await get(path)).status, 404);
});

test('a port in use and a bad address are explained', () => {
  const taken = run(['serve', '--port', String(server.port)]);
  assert.equal(taken.status, 1);
  assert.match(taken.stderr, /in use.*--port/);
  const bad = run(['serve', '--host', 'kitchen']);
  assert.equal(bad.status, 2);
  assert.match(bad.stderr, /--host.*kitchen/);
});
