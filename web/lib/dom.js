// Screens are drawn afresh from their state, and the differences patched in, so focus and scrolling survive.

/**
 * What `h` put on an element, so that a patch can compare in script and leave the document alone.
 * @typedef {{tag: string, attributes: Record<string, string>, handlers: Record<string, unknown>}} Recipe
 */
const RECIPE = Symbol('recipe');

/** @param {Node} node @returns {Recipe | undefined} */
const recipeOf = (node) => /** @type {{[RECIPE]?: Recipe}} */ (node)[RECIPE];

/**
 * Text is only ever added as text.
 * @param {string} selector a tag and its classes: `button.primary`
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  /** @type {Recipe} */
  const recipe = { tag, attributes: {}, handlers: {} };
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === 'function') recipe.handlers[name] = value;
    else if (name === 'class') classes.push(String(value || ''));
    else if (name.startsWith('aria-') && value !== undefined) recipe.attributes[name] = String(value);
    else if (value !== undefined && value !== false) recipe.attributes[name] = value === true ? '' : String(value);
  }
  if (classes.length > 0) recipe.attributes.class = classes.join(' ').trim();
  for (const name in recipe.attributes) element.setAttribute(name, recipe.attributes[name]);
  Object.assign(element, recipe.handlers, { [RECIPE]: recipe });
  append(element, children);
  return element;
}

/** @param {HTMLElement} parent @param {Child} child */
function append(parent, child) {
  if (Array.isArray(child)) for (const each of child) append(parent, each);
  // An empty node holds the place of what is absent, so that its neighbours still line up.
  else parent.append(child instanceof Node ? child : child === 0 || child ? String(child) : '');
}

/** @param {HTMLElement} old @param {HTMLElement} fresh @param {Recipe} was @param {Recipe} now */
function patchElement(old, fresh, was, now) {
  const { tag } = now;
  for (const name in { ...was.attributes, ...now.attributes }) {
    const value = now.attributes[name];
    if (value === was.attributes[name] || (name === 'open' && (tag === 'details' || tag === 'dialog'))) continue;
    if (value === undefined) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name in was.handlers) if (!(name in now.handlers)) Object.assign(old, { [name]: null });
  Object.assign(old, now.handlers, { [RECIPE]: now });
  if (tag !== 'input' && tag !== 'select' && tag !== 'textarea') return patchChildren(old, fresh);

  const { value, checked, type } = /** @type {HTMLInputElement} */ (fresh);
  patchChildren(old, fresh);
  const isTyping = tag !== 'select' && old.matches(':focus');
  if (type === 'checkbox' || type === 'radio') Object.assign(old, { checked });
  else if (type !== 'file' && !isTyping && /** @type {HTMLInputElement} */ (old).value !== value) Object.assign(old, { value });
}

/** @param {HTMLElement} parent @param {HTMLElement} fresh */
function patchChildren(parent, fresh) {
  let old = parent.firstChild;
  for (let node = fresh.firstChild, next; node; node = next) {
    next = node.nextSibling;
    const following = old && old.nextSibling;
    const [was, now] = [old && recipeOf(old), recipeOf(node)];
    if (!old) parent.append(node);
    else if (was && now && was.tag === now.tag && was.attributes['data-key'] === now.attributes['data-key'])
      patchElement(/** @type {HTMLElement} */ (old), /** @type {HTMLElement} */ (node), was, now);
    else if (!(old instanceof Text && node instanceof Text)) old.replaceWith(node);
    else if (old.data !== node.data) old.data = node.data;
    old = following;
  }
  while (old) {
    const gone = old;
    old = old.nextSibling;
    gone.remove();
  }
}

/** @type {() => Child} */
let drawPage = () => null;

/** @param {() => Child} draw */
export function mount(draw) {
  drawPage = draw;
}

const SOON_MS = 60;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let soon;

/** For a change whose advice is due at any moment: one drawing then shows both, and shows them sooner. */
export function redrawSoon() {
  soon ??= setTimeout(redraw, SOON_MS);
}

export function redraw() {
  clearTimeout(soon);
  soon = undefined;
  const root = /** @type {HTMLElement} */ (document.getElementById('app'));
  const focused = document.activeElement;
  patchChildren(root, h('div', {}, drawPage()));
  const dialog = root.querySelector('dialog');
  if (dialog && !dialog.open) dialog.showModal();
  // A keyboard's place must not go with the element that had it.
  if (focused && !focused.isConnected) {
    const home = root.querySelector('[data-home]') ?? root.querySelector('main');
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
