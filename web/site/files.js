// Converts an uploaded file to text, as cli/invocation/input.cpp does. The page loads this on its first upload.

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
  // jschardet writes `utf-16-le` where TextDecoder expects `utf-16le`.
  const text = new TextDecoder(encoding.replace('16-', '16'), { fatal: true }).decode(bytes);
  if (text.includes('\0')) throw new Error('not text');
  return text;
}

/** Unzips an archive. Returns undefined if the sizes that it declares add up to too much. @param {Uint8Array} bytes */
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
  // The workbook is zipped again without compression. To decompress it, read-excel-file would start workers that the
  // content security policy forbids.
  const sheets = await readWorkbook(/** @type {ArrayBuffer} */ (zipSync(files, { level: 0 }).buffer), { trim: false });
  return sheets.map(({ sheet, data }) => `worksheet: ${sheet}\n${data.map(rowText).join('')}`).join('');
}

/**
 * Returns undefined for a workbook that is too large. Throws if the file is neither text nor a workbook.
 * @param {Uint8Array} bytes
 */
export async function fileText(bytes) {
  const text = String.fromCharCode(...bytes.subarray(0, ZIP_START.length)) === ZIP_START ? await workbookText(bytes) : decode(bytes);
  return text?.replace(/\r\n?/g, '\n');
}
