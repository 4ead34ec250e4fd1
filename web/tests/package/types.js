// The installed types, against a sample of their use. tests/python/test_schema.py checks the schema that they come from.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sourceFile } from '../server.js';
import { addFile, project } from './installed.js';

test('tsc accepts the sample of use, and refuses its mistakes', () => {
  const file = addFile('sample.ts', readFileSync(sourceFile('web/tests/package/sample.ts'), 'utf8'));
  const flags = ['--strict', '--noEmit', '--skipDefaultLibCheck', '--module', 'nodenext', '--lib', 'es2022,dom'];
  const { status, stdout } = spawnSync(sourceFile('web/node_modules/.bin/tsc'), [...flags, file], { cwd: project, encoding: 'utf8' });
  assert.deepEqual([stdout, status], ['', 0]);
});
