// Writes a position as a URL fragment, and reads it back. People bookmark these addresses, so a field must never change
// its meaning.

import { reasonFor } from '../lib/api.js';
import { catalogue, describe } from '../lib/catalogue.js';
import { facesOfText, laidOut, textOf } from '../lib/faces.js';
import { cellLabel } from '../lib/words.js';
import { MOST_OPPONENTS, blankPosition, isCount, rollsIn, tidy } from './position.js';

/** Stands in the address for an opponent's final score that has not been typed yet. */
const UNKNOWN = '?';
const LONGEST_QUOTE = 40;

/** @param {TypedSheet} sheet */
const sheetText = (sheet) =>
  Object.entries(sheet)
    .map(([box, text]) => `${box}:${text.replace(/[:,]/g, '.')}`)
    .join();

/** @param {Position} position */
export function addressOf({ rules, seats: [own, ...opponents], dice, roll, announced, thrown, target }) {
  const fields = {
    rules: typeof rules === 'string' ? rules : JSON.stringify(rules),
    sheet: sheetText(own.sheet),
    dice: textOf(dice.filter(Boolean), ''),
    roll: roll > 1 ? String(roll) : '',
    announced,
    thrown: thrown ? '1' : '',
    target: opponents.length > 0 ? '' : target,
  };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  for (const { sheet, final } of opponents)
    query.append('against', final === undefined ? sheetText(sheet) : final.replaceAll(':', '.') || UNKNOWN);
  return `#ask?${String(query).replaceAll('%3A', ':').replaceAll('%2C', ',')}`;
}

/** Returns undefined if the rules are damaged or unknown. @param {string} named @param {AbortSignal} signal */
async function readRules(named, signal) {
  try {
    /** @type {Rules} */
    const rules = named.startsWith('{') ? JSON.parse(named) : named;
    return { rules, view: await describe(rules, signal) };
  } catch (error) {
    if (error instanceof SyntaxError || reasonFor(error)) return undefined;
    throw error;
  }
}

/**
 * Reads a position from an address. A bad value that has a field on the screen is kept, so that the user can correct it
 * there. Any other bad value is left out and listed in `dropped`.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export async function readAddress(query, signal) {
  /** @type {string[]} */
  const dropped = [];
  /** @param {string} text */
  const drop = (text) => void dropped.push(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

  const named = query.get('rules');
  const game = named ? await readRules(named, signal) : undefined;
  const { rules, view } = game ?? { rules: catalogue.default, view: await describe(catalogue.default, signal) };
  const position = blankPosition(rules, view);
  if (named && !game) {
    drop(`rules=${named}`);
    return { position, view, dropped };
  }

  /** @param {string} text */
  function readSheet(text) {
    /** @type {Map<string, string>} */
    const sheet = new Map();
    for (const entry of text.split(',').filter(Boolean)) {
      const [box, points, more] = entry.split(':');
      const isBox = cellLabel(view, box) || isCount(view, box);
      if (isBox && points?.trim() && more === undefined && !sheet.has(box)) sheet.set(box, tidy(points));
      else drop(entry);
    }
    return Object.fromEntries(sheet);
  }
  /** @param {string} name @param {(value: string) => boolean} isGood */
  function read(name, isGood) {
    const value = query.get(name) ?? '';
    return value && !isGood(value) ? (drop(`${name}=${value}`) ?? '') : value;
  }

  position.seats = [{ sheet: readSheet(query.get('sheet') ?? '') }];
  for (const text of query.getAll('against')) {
    if (position.seats.length > MOST_OPPONENTS) drop(`against=${text}`);
    else if (!text || text.includes(':')) position.seats.push({ sheet: readSheet(text) });
    else position.seats.push({ sheet: {}, final: text === UNKNOWN ? '' : text });
  }
  /** A bare + in an address is read as a space. @param {string} text */
  const diceIn = (text) => laidOut(view, facesOfText(view.odd_die ? text.replace(/ (?=\d$)/, '+') : text));
  position.dice = diceIn(read('dice', (text) => /^[\d\s,+-]+$/.test(text) && Boolean(diceIn(text)))) ?? position.dice;
  const rolls = rollsIn(view, position.seats[0].sheet);
  position.thrown = Boolean(read('thrown', (text) => text === '1'));
  position.roll = Number(read('roll', (text) => /^[1-9]\d*$/.test(text) && Number(text) <= rolls)) || 1;
  position.announced = read('announced', (box) => view.announceable.includes(box));
  position.target = read('target', () => position.seats.length === 1).trim();
  return { position, view, dropped };
}
