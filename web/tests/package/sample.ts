// Never run: tsc must accept each line but those marked, and refuse those.

import { open, YatzError, type Answer, type Request } from 'yatz';

const yatz = await open({ rules: { extends: 'yams', boxes: { rigole: null } }, lang: 'fr', onProgress: ({ done }) => done.toFixed() });
// @ts-expect-error: no such option
await open({ language: 'fr' });

const request: Request<'advise'> = { dice: [1, 1, 6, 6, 6], sheet: { ones: 3, twos: null }, opponents: [250, { sixes: 24 }] };
const advice: Answer<'advise'> = await yatz.call('advise', request, { signal: AbortSignal.timeout(1000) });
advice.moves[0].loss satisfies number;
// @ts-expect-error: only with a move
advice.after.sheet satisfies unknown;
// @ts-expect-error: a number
advice.value satisfies string;

const { after } = await yatz.call('advise', { dice: '11666', move: 'best' });
(after.sheet ? after.finished : after.rolls_left > 0) satisfies boolean;
(await yatz.call('stats')).quantiles[50] satisfies number;
(await yatz.call('rules'))[0].name satisfies string;
(await yatz.call('rules', { rules: 'yams' })).boxes[0].id satisfies string;
(await yatz.call('totals', { id: 1, sheets: [{}] })).totals[0].score satisfies number;

const review = await yatz.call('analyze', { record: '11666 score sixes' });
(review.games ? review.games[0] : review).players[0].luck satisfies number | undefined;

// @ts-expect-error: no such method
await yatz.call('advice', {});
// @ts-expect-error: no such field
await yatz.call('advise', { dise: '11666' });
// @ts-expect-error: no such strength
await yatz.call('advise', { dice: '11666', strength: 'best' });
// @ts-expect-error: it needs a box
await yatz.call('odds');
// @ts-expect-error: either players or a record
await yatz.call('match', { players: ['Ana'], record: '' });
// @ts-expect-error: it needs a move
await yatz.call('match', { players: ['Ana'], action: { do: 'move' } });

await yatz.call('version').catch((error: unknown) => {
  if (!(error instanceof YatzError)) throw error;
  error.field satisfies string;
  // @ts-expect-error: no such code
  return error.code === 'bad-die';
});
