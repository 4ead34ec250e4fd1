// A game in a link's fragment, which no host sees. It comes back as the same game, so a phone can pass it on and get it back.

import { Refusal, ask } from '../lib/api.js';
import { recordAsPlayed } from '../lib/editions.js';
import { bytesOfCode, codeOfBytes, linkTo } from '../lib/link.js';
import { textAt } from '../lib/shelf.js';
import { clockOf, entryOf } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { GAME_FORMAT, gameKey, isWholeGame, makeCurrent, savedPart, withoutHistory } from '../play/game.js';
import { merge } from './merge.js';

/** Far more than a game of eight takes, and too little to unpack to a size that would hurt. */
const LONGEST_CODE = 50_000;

/** @param {BlobPart} bytes @param {GenericTransformStream} stream */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/** @param {Game} game */
export async function linkToGame({ id, played, record, edition, tray, advice, goal, entry, isCopying }) {
  const clock = clockOf(entryOf(textAt(gameKey(id))));
  // What can be undone stays on this phone, which keeps the code small.
  const value = { id, played, record: withoutHistory(record), edition, tray, advice, goal, entry, isCopying };
  const packed = through(JSON.stringify({ format: GAME_FORMAT, value, clock }), new CompressionStream('deflate'));
  return linkTo(`play?shared=${codeOfBytes(new Uint8Array(await packed.arrayBuffer()))}`);
}

/** Keeps the game, and gives its id. @param {string} link from any host, with any words around @param {AbortSignal} signal */
export async function receiveGame(link, signal) {
  const bad = (/** @type {string} */ message) => new Refusal({ field: '', code: 'invalid-input', message });
  const text = link.length > LONGEST_CODE ? '' : await through(bytesOfCode(link), new DecompressionStream('deflate')).text().catch(() => '');
  const entry = entryOf(text);
  if (Number(entry?.format) > GAME_FORMAT) throw bad(t('pad.link_newer'));
  if (typeof entry?.value?.record !== 'string') throw bad(t('pad.link_damaged'));
  const game = { ...entry.value, ...savedPart(await ask('match', { record: recordAsPlayed(entry.value) }, signal)) };
  if (!isWholeGame(game)) throw bad(t('pad.link_damaged'));
  const id = merge(gameKey(game.id), JSON.stringify({ ...entry, value: game })).key.slice(gameKey('').length);
  if (!game.summary.finished) makeCurrent({ id });
  return id;
}
