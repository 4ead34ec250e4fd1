// A QR code's squares, as cli/terminal/qr_code.cpp gives them. The page loads this when it first shares a link.

import { encode } from 'uqr';

/** Throws if the text is too long. @param {string} text */
export const qrCode = (text) => encode(text, { ecc: 'L', border: 4 }).data;
