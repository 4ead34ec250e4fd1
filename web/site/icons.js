// Draws icon.svg's die as PNG, which is all that iOS and some launchers take for the home screen.

import { deflateSync } from 'node:zlib';

const FACE = [0xf5, 0xb9, 0x3c];
const PIP = [0x12, 0x35, 0x2b];
// As shares of the side. The pips stay within the circle that no launcher's mask cuts.
const RADIUS = 0.08;
const SPREAD = 0.195;
const PIPS = [[0, 0], ...[-SPREAD, SPREAD].flatMap((x) => [-SPREAD, SPREAD].map((y) => [x, y]))];

/** @param {Buffer} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {number} number */
const word = (number) => Buffer.from([number >>> 24, number >>> 16, number >>> 8, number]);

/** @param {string} type @param {Buffer} data */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** Each pixel is one of 256 shades from face to pip. @param {number} side in pixels */
export function drawIcon(side) {
  const palette = Array.from({ length: 256 }, (_, shade) =>
    FACE.map((face, channel) => Math.round(face + ((PIP[channel] - face) * shade) / 255)),
  );
  // A row starts with a byte for its filter, which is none.
  const rows = Buffer.alloc(side * (side + 1));
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const [across, down] = [(x + 0.5) / side - 0.5, (y + 0.5) / side - 0.5];
      const nearest = PIPS.reduce((least, pip) => Math.min(least, (across - pip[0]) ** 2 + (down - pip[1]) ** 2), 1);
      rows[y * (side + 1) + 1 + x] = 255 * Math.max(0, Math.min(1, (RADIUS - Math.sqrt(nearest)) * side + 0.5));
    }
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.from([8, 3, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
