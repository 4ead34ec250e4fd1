// What must hold of the page's source. No browser is needed.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { env, program, sourceFile } from './server.js';

/** The chapters of data/locales/ that only the page uses. */
const OWN_CHAPTERS = /^(page|app|pad|ask|house|replay|study)\./;

/** Each module that the page loads, by its path. @type {Map<string, ts.SourceFile>} */
const modules = new Map();
/** @type {string[]} */
const circles = [];

/** @param {string} path @param {string[]} importers the chain of imports that led to it */
function follow(path, importers = []) {
  if (importers.includes(path)) circles.push([...importers.slice(importers.indexOf(path)), path].join(' → '));
  if (modules.has(path)) return;
  const module = ts.createSourceFile(path, readFileSync(sourceFile(path), 'utf8'), ts.ScriptTarget.Latest, true);
  modules.set(path, module);
  for (const { moduleSpecifier } of module.statements.filter(ts.isImportDeclaration))
    follow(join(dirname(path), moduleSpecifier.getText().slice(1, -1)), [...importers, path]);
}
follow('web/main.js');

test('no module imports itself, however indirectly', () => assert.deepEqual(circles, []));

/** The names of the values that go with a key: none, unless it stands in a call of `t` that has some. @param {ts.Node} key */
function namesGiven(key) {
  let argument = key;
  while (ts.isConditionalExpression(argument.parent)) argument = argument.parent;
  const call = argument.parent;
  const values = ts.isCallExpression(call) && call.expression.getText() === 't' && call.arguments[1];
  return values && ts.isObjectLiteralExpression(values) ? values.properties.map(({ name }) => name?.getText()) : [];
}

test('every key exists and gets exactly its values, and none of the page’s own is unused', () => {
  /** @type {Record<string, string>} */
  const words = JSON.parse(execFileSync(program, ['batch'], { env, input: '{"method": "words"}', encoding: 'utf8' }));
  const chapters = new Set(Object.keys(words).map((key) => key.split('.')[0]));
  const unused = new Set(Object.keys(words).filter((key) => OWN_CHAPTERS.test(key)));
  /** @type {string[]} */
  const faults = [];
  /** @param {ts.Node} node */
  function check(node) {
    ts.forEachChild(node, check);
    // A key that ends in an id stands for all that start as it does.
    const key = ts.isStringLiteral(node) ? node.text : ts.isTemplateExpression(node) ? `${node.head.text}\\w+` : '';
    if (!chapters.has(/^(\w+)\.(?!txt$|html$)\w/.exec(key)?.[1] ?? '')) return;
    const forms = Object.keys(words).filter((known) => new RegExp(`^${key}(_(zero|one|two|few|many|other))?$`).test(known));
    for (const form of forms) unused.delete(form);
    const wanted = new Set(forms.flatMap((form) => [...words[form].matchAll(/\{\{(\w+)(?:, points)?\}\}/g)].map(([, name]) => name)));
    if (forms.length === 0) faults.push(`${key} does not exist`);
    else if (String([...wanted].sort()) !== String(namesGiven(node).sort())) faults.push(`${key} takes: ${[...wanted]}`);
  }
  modules.forEach(check);
  assert.deepEqual([...faults, ...[...unused].map((key) => `${key} is unused`)], []);
});
