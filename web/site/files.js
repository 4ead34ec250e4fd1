// An upload's bytes as text, as cli/invocation/input.cpp gives them. The page loads this with its first upload.

import { unzipSync, zipSync } from 'fflate';
import { detect } from 'jschardet';
import readWorkbook from 'read-excel-file/universal';

const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'Windows-1250', 'Windows-1251', 'Windows-1252'];
const ZIP_START = 'PK\x03\x04';
const MOST_UNPACKED_BYTES = 64_000_000;

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  if (!encoding) throw new Error('not text');
  // The two spell `utf-16le` differently.
  const text = new TextDecoder(encoding.replace('16-', '16'), { fatal: true }).decode(bytes);
  if (text.includes('\0')) throw new Error('not text');
  return text;
}

/** Nothing if it says that it unpacks to too much. @param {Uint8Array} bytes */
function unpack(bytes) {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
  return size > MOST_UNPACKED_BYTES ? undefined : unzipSync(bytes);
}

/** @param {unknown} value */
function cellText(value) {
  if (value instanceof Date) return value.toISOString().split('T')[0];
  const text = String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
  return /[\t\r\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {unknown[]} row */
const rowText = (row) => `${row.slice(0, row.findLastIndex((value) => value !== null) + 1).map(cellText).join('\t')}\t\n`;

/** @param {Uint8Array} bytes */
async function workbookText(bytes) {
  const files = unpack(bytes);
  if (!files) return undefined;
  // Given compressed files, the reader starts workers that the content security policy forbids.
  const sheets = await readWorkbook(/** @type {ArrayBuffer} */ (zipSync(files, { level: 0 }).buffer), { trim: false });
  return sheets.map(({ sheet, data }) => `worksheet: ${sheet}\n${data.map(rowText).join('')}`).join('');
}

/** Nothing for a workbook that is too large. Throws if it is neither text nor a workbook. @param {Uint8Array} bytes */
export async function fileText(bytes) {
  const text = String.fromCharCode(...bytes.subarray(0, ZIP_START.length)) === ZIP_START ? await workbookText(bytes) : decode(bytes);
  return text?.replace(/\r\n?/g, '\n');
}
