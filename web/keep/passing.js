// Shares a game in a link's fragment, which is never sent to a host. The game keeps its id and clock, so a phone that
// passes it on and gets it back still has one game.

import { Refusal, ask } from '../lib/api.js';
import { recordAsPlayed } from '../lib/editions.js';
import { bytesOfCode, codeOfBytes, linkTo } from '../lib/link.js';
import { textAt } from '../lib/shelf.js';
import { clockOf, entryOf } from '../lib/storage.js';
import { t } from '../lib/words.js';
import { GAME_FORMAT, gameKey, isWholeGame, makeCurrent, savedPart, withoutHistory } from '../play/game.js';
import { merge } from './merge.js';

/** This is far more than an eight-player game needs, but limits how much a hostile link can decompress to. */
const LONGEST_CODE = 50_000;

/** @param {BlobPart} bytes @param {GenericTransformStream} stream */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/** @param {Game} game */
export async function linkToGame({ id, played, record, edition, tray, advice, goal, entry, isCopying }) {
  const clock = clockOf(entryOf(textAt(gameKey(id))));
  // The undo history is left out, to keep the link and its QR code small.
  const value = { id, played, record: withoutHistory(record), edition, tray, advice, goal, entry, isCopying };
  const packed = through(JSON.stringify({ format: GAME_FORMAT, value, clock }), new CompressionStream('deflate'));
  return linkTo(`play?shared=${codeOfBytes(new Uint8Array(await packed.arrayBuffer()))}`);
}

/**
 * Saves the game that a link holds, and returns its id.
 * @param {string} link from any host, perhaps with other text around it @param {AbortSignal} signal
 */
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
