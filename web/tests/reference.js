// The answers of a separate solver: tests/data/reference/README.md says whose.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sourceFile } from './server.js';

/** @typedef {{request: object, score: number, value: number, moves: Record<string, number>}} Case */

export const CASES = ['one-column', 'openings', 'columns', 'targets', 'duels', 'more-games'];

/** @param {string} name @returns {Case[]} */
export function referenceCases(name) {
  const lines = readFileSync(sourceFile(`tests/data/reference/${name}.jsonl`), 'utf8').trim().split('\n');
  assert.ok(lines.length >= 32);
  return lines.map((line) => JSON.parse(line));
}

/** @param {number} actual @param {number} expected @param {number} tolerance @param {string} about */
export const assertNear = (actual, expected, tolerance, about) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${about}: ${actual} is not ${expected}`);

/** @param {import('yatz').Advice & {error?: object}} advice @param {Case} expected */
export function assertAdvice({ error, exact, score, value, moves }, expected) {
  const about = JSON.stringify(expected.request);
  const tolerance = 'target' in expected.request || 'opponents' in expected.request ? 0.0002 : 0.002;
  assert.deepEqual([error, exact, score], [undefined, true, expected.score], about);
  assertNear(value, expected.value, tolerance, about);
  assert.equal(moves.length, Object.keys(expected.moves).length, about);
  for (const move of moves) assertNear(move.value, expected.moves[move.move], tolerance, about);
}
