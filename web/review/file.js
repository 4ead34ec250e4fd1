// An uploaded record as text, in the encodings that the program reads.

import { t } from '../lib/words.js';

/** Well above the longest record, and small beside the storage that saved games share. */
const MOST_BYTES = 500_000;

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** @param {File} file @returns {Promise<{text: string} | {failure: string}>} */
export async function readFile(file) {
  if (file.size > MOST_BYTES) return { failure: t('replay.too_large', { file: file.name }) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && decode(new Uint8Array(bytes));
  if (text === undefined || text.includes('\0')) return { failure: t('replay.not_text', { file: file.name }) };
  return { text: text.replace(/\r\n?/g, '\n') };
}
