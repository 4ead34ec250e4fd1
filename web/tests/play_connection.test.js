// The scorepad under `yatz serve`, when the server is slow or gone.

import assert from 'node:assert/strict';
import { restartServer, server, visit } from './phone.js';

const CUT_OFF = { expected: /^Failed to load resource: net::ERR_/ };

visit('taps made without a server outlast the page, and are played once', CUT_OFF, async (player) => {
  const { page } = player;
  await player.startGame(['Ana', 'Bob'], { choices: ['Final dice'] });
  await player.tap('23456');
  await player.button(/^score 40/).waitFor();
  await server.stop();
  await player.press(/^score 40/);
  await player.sees('Bob to play');
  await player.tap('66612');
  await player.press('Fill Sixes for Bob');
  await player.tap('11');
  await player.sees("The server isn't answering");
  await player.sees('Saved, and waiting to be played: Large straight 6 6 6 1 2 Sixes 1 1');
  await player.stored();
  await page.goto('about:blank');
  await restartServer();
  await player.open('');
  await player.hasDice('11000');
  assert.deepEqual(await player.turns(), ['Ana: ... 23456 score large-straight 40', 'Bob: ... 12666 score sixes 18']);
});

visit('no tap waits for advice, the coach or a computer', CUT_OFF, async (player) => {
  await player.page.route('**/api/*', (route) => {
    const request = route.request();
    const needsSolve = /advise|coach/.test(request.url()) || request.postData()?.includes('"do":"computer"');
    return needsSolve ? undefined : route.continue();
  });
  await player.startGame(['Ana', ''], { choices: ['After a mistake'] });
  await player.score('23456', '2 in Twos');
  await player.sees('Computer is playing…');
  await player.press('Undo');
  await player.score('', '3 in Threes');
  await player.write('Chance for Ana', 20);
  await player.button('Ana 23').waitFor();
});

visit('while the solve lasts, advice is a labelled estimate and a computer plays on', CUT_OFF, async (player) => {
  await player.page.route('**/api/*', async (route) => {
    const request = route.request();
    const body = request.postData() ?? '';
    const isAdvice = request.url().includes('advise');
    if (!isAdvice && !body.includes('"do":"computer"')) return route.continue();
    if (!body.includes('"quick":true')) return;
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: isAdvice ? { ...json, provisional: true } : json });
  });
  await player.startGame(['Ana', '']);
  await player.tap('23456');
  await player.sees('First estimate');
  await player.score('', '40 in Large straight');
  await player.sees('Turn 2 of 13');
  await player.sees(/^Computer.* Played from an estimate\.$/);
});
