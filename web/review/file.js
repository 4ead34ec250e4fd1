// Joins uploaded files into one text. The server decodes their bytes or, on the static site, site/files.js does.

import { site } from '../lib/api.js';
import { locate } from '../lib/locate.js';
import { t } from '../lib/words.js';

/** In bytes or characters: well above the longest record, and small beside the storage that saved games share. */
const MOST_SIZE = 500_000;

/** @typedef {{text: string} | {error: {code: string}}} Answer */

/** @param {File} file @returns {Promise<Answer>} */
const onServer = async (file) => (await fetch('api/file', { method: 'POST', body: file })).json();

/** @param {File} file @param {string} script @returns {Promise<Answer>} */
async function inBrowser(file, script) {
  /** @type {typeof import('../site/files.js')} */
  const { fileText } = await import(locate(script));
  return fileText(new Uint8Array(await file.arrayBuffer())).then(
    (text) => (text === undefined ? { error: { code: 'too-large' } } : { text }),
    () => ({ error: { code: 'cannot-read' } }),
  );
}

/** @param {File[]} files @returns {Promise<{text: string} | {failure: string}>} */
export async function readFiles(files) {
  let text = '';
  for (const file of files) {
    const tooLarge = { failure: t('replay.too_large', { file: file.name }) };
    if (file.size > MOST_SIZE) return tooLarge;
    const answer = await (site ? inBrowser(file, site.uploads) : onServer(file)).catch(() => undefined);
    if (!answer) return { failure: t('replay.not_opened', { file: file.name }) };
    if ('error' in answer) return answer.error.code === 'too-large' ? tooLarge : { failure: t('replay.not_text', { file: file.name }) };
    text += files.length > 1 ? `file: ${file.name}\n${answer.text.replace(/\n?$/, '\n')}` : answer.text;
    if (text.length > MOST_SIZE) return answer.text.length > MOST_SIZE ? tooLarge : { failure: t('replay.too_much') };
  }
  return { text };
}
