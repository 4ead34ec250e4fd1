// House rules: their list at `#rules`, one of them at `?id=`, and one that a link brings at `?shared=`.

import { Refusal, ask, latestOnly, reasonFor } from '../lib/api.js';
import { describe } from '../lib/catalogue.js';
import { h, update } from '../lib/dom.js';
import { bytesOfCode } from '../lib/link.js';
import { watch } from '../lib/shelf.js';
import { t } from '../lib/words.js';
import { titleOf } from '../parts/picker.js';
import { fullLabelAt } from '../house/controls.js';
import { Editing } from '../house/editing.js';
import { drawEditor } from '../house/editor.js';
import { drawList, entered } from '../house/list.js';
import { addRule, keyOf, ruleAt, twinOf } from '../house/store.js';

const MOST_FILE_BYTES = 200_000;

/** @type {Editing | undefined} */
let editing;
/** @type {import('../house/list.js').Shelf} */
let shelf;
/** The wording key of the notice for a rule that has just come from a link or a file, and that rule's id. */
let arrival = { id: '', key: '' };

/** @param {Rules} base @param {AbortSignal} signal */
async function create(base, signal) {
  const { ruleset } = await describe(base, signal);
  const own = typeof base === 'string' && {
    name: t('house.our', { game: titleOf(base) }),
    description: undefined,
    aliases: undefined,
  };
  return addRule({ ...ruleset, ...own }, base).id;
}

/** Keeps a ruleset from elsewhere, unless it is here already. @param {string} text @param {AbortSignal} signal */
async function receive(text, signal) {
  /** @type {RulesView} */
  const { ruleset } = await ask('describe', { text }, signal);
  const twin = twinOf(ruleset);
  const { id, draft } = twin ?? addRule(ruleset);
  const added = draft.name === ruleset.name ? 'house.added' : 'house.added_renamed';
  arrival = { id, key: twin ? 'house.had_already' : added };
  return id;
}

/** @param {string} link */
const textOfLink = (link) => new TextDecoder().decode(bytesOfCode(link));

/** @param {unknown} error */
const linkFailure = (error) =>
  reasonFor(error) &&
  t(error instanceof Refusal && error.fault.code === 'newer-format' ? 'house.newer_link' : 'house.bad_link');

/**
 * Words the error for an uploaded file. An error inside the ruleset names its field, so that the author can fix it.
 * @param {unknown} error @param {File} file
 */
function fileFailure(error, file) {
  const reason = reasonFor(error);
  if (!(error instanceof Refusal)) return reason;
  const { path, code } = error.fault;
  const label = fullLabelAt(undefined, path ?? '');
  const detail = label ? t('house.fault', { field: label, message: reason }) : (path || code === 'newer-format') && reason;
  return `${t('house.bad_file', { file: file.name })} ${detail || ''}`.trim();
}

/** @param {AbortSignal} visit @param {string} justDeleted @returns {typeof shelf} */
function newShelf(visit, justDeleted) {
  // Each request aborts the one before, so that a double tap makes only one rule.
  const nextSignal = latestOnly(visit);
  /** @param {keyof typeof shelf.failures} place @param {Promise<string>} coming @param {(error: unknown) => string} explain */
  const show = (place, coming, explain) =>
    coming.then(
      (id) => {
        if (place === 'link') entered.link = '';
        location.hash = `rules?id=${id}`;
      },
      (error) => update(shelf, { failures: { [place]: explain(error) } }),
    );
  /** @param {File} file */
  const read = async (file) =>
    receive(file.size > MOST_FILE_BYTES ? '' : await file.text().catch(() => ''), nextSignal());
  return {
    justDeleted,
    failures: {},
    create: (base) => show('base', create(base, nextSignal()), reasonFor),
    openLink: (link) => show('link', receive(textOfLink(link), nextSignal()), linkFailure),
    openFile: (file) => show('file', read(file), (error) => fileFailure(error, file)),
  };
}

/** @param {string} id @param {AbortSignal} signal */
async function edit(id, signal) {
  const rule = ruleAt(id);
  if (!rule) shelf.failures.page = t('house.not_here');
  if (!rule || rule.isDeleted) return void (shelf.justDeleted = id);
  const opened = new Editing(rule, signal);
  const follow = () => {
    const saved = ruleAt(id);
    if (saved && !saved.isDeleted) void opened.adopt(saved);
    else location.replace(`#rules?deleted=${id}`);
  };
  watch((key) => key === keyOf(id) && follow(), signal);
  await opened.start();
  if (!signal.aborted) editing = opened;
}

/** @type {View} */
export const houseScreen = {
  title: 'house.house_title',
  hasDock: () => Boolean(editing),

  async enter(query, signal) {
    editing = undefined;
    shelf = newShelf(signal, query.get('deleted') ?? '');
    let id = query.get('id');
    if (query.has('shared')) {
      try {
        id = await receive(textOfLink(location.hash), signal);
        // The link is removed from the address, or a reload after an edit would add the rule a second time.
        history.replaceState(null, '', `#rules?id=${id}`);
      } catch (error) {
        if (!signal.aborted) shelf.failures.page = linkFailure(error);
      }
    }
    if (arrival.id !== id) arrival = { id: '', key: '' };
    if (id) await edit(id, signal);
  },

  draw: () =>
    editing
      ? drawEditor(editing, arrival.key && h('p.house-notice', { role: 'status' }, t(arrival.key)))
      : drawList(shelf),
};
