// A small virtual DOM. Each redraw describes the screen afresh and patches in the differences, so that focus and
// scrolling survive. A description, or recipe, is plain data, because making real elements only to compare them is
// slow.

/** Under this key, each element holds the recipe that it was last built or patched from. */
const RECIPE = Symbol('recipe');

/** @param {Node} node @returns {Recipe | undefined} */
const recipeOf = (node) => /** @type {{[RECIPE]?: Recipe}} */ (node)[RECIPE];

/**
 * Describes an element. Strings become text nodes and are never parsed as HTML.
 * @param {string} selector a tag and its classes: `button.primary`
 * @param {Record<string, unknown> | Child} [first] the attributes, if there are any
 * @param {Child[]} children
 * @returns {Recipe}
 */
export function h(selector, first, ...children) {
  const isChild = first?.constructor !== Object || Object.hasOwn(Object(first), 'tag');
  const attributes = /** @type {Record<string, unknown>} */ (isChild ? {} : first);
  const classes = selector.split('.');
  /** @type {Recipe} */
  const recipe = { tag: String(classes.shift()), attributes: {}, handlers: {}, children: [] };
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === 'function') recipe.handlers[name] = value;
    else if (name === 'class') classes.push(String(value || ''));
    else if (name.startsWith('aria-') && value !== undefined) recipe.attributes[name] = String(value);
    else if (value !== undefined && value !== false) recipe.attributes[name] = value === true ? '' : String(value);
  }
  if (classes.length > 0) recipe.attributes.class = classes.join(' ').trim();
  if (isChild && arguments.length > 1) flatten(/** @type {Child} */ (first), recipe.children);
  flatten(children, recipe.children);
  return recipe;
}

/** @param {Child} child @param {Recipe['children']} list */
function flatten(child, list) {
  if (Array.isArray(child)) for (const each of child) flatten(each, list);
  // An absent child becomes empty text, so that its siblings keep their positions for patching.
  else list.push(child && typeof child === 'object' ? child : child === 0 || child ? String(child) : '');
}

/**
 * Makes a real element from a recipe. Other modules use this for elements that `redraw` does not manage.
 * @param {Recipe} recipe @returns {HTMLElement}
 */
export function build(recipe) {
  const element = document.createElement(recipe.tag);
  for (const name in recipe.attributes) element.setAttribute(name, recipe.attributes[name]);
  for (const child of recipe.children) element.append(typeof child === 'string' ? child : build(child));
  return Object.assign(element, recipe.handlers, { [RECIPE]: recipe });
}

/** @param {Recipe} list @returns {Recipe[]} */
const optionsIn = (list) =>
  list.children.flatMap((child) => (typeof child === 'string' ? [] : child.tag === 'option' ? child : optionsIn(child)));

/** @param {Recipe} control */
function valueOf(control) {
  if (control.tag === 'textarea') return control.children.join('');
  const options = optionsIn(control);
  return (options.find(({ attributes }) => 'selected' in attributes) ?? options[0] ?? control).attributes.value ?? '';
}

/**
 * Sets a control's live value, which stops following its attributes once the user has changed it.
 * @param {HTMLInputElement} control @param {Recipe} now
 */
function patchControl(control, now) {
  const { type } = now.attributes;
  if (type === 'checkbox' || type === 'radio') control.checked = 'checked' in now.attributes;
  else if (type !== 'file' && control.value !== valueOf(now) && (now.tag === 'select' || !control.matches(':focus')))
    control.value = valueOf(now);
}

/** @param {HTMLElement} element @param {Recipe} was @param {Recipe} now */
function patchElement(element, was, now) {
  if (was === now) return;
  const { tag } = now;
  // The user opens and closes these elements, so their `open` attribute is never patched.
  const theirs = tag === 'details' || tag === 'dialog' ? 'open' : '';
  for (const name in was.attributes) if (!(name in now.attributes) && name !== theirs) element.removeAttribute(name);
  for (const name in now.attributes)
    if (now.attributes[name] !== was.attributes[name] && name !== theirs) element.setAttribute(name, now.attributes[name]);
  for (const name in was.handlers) if (!(name in now.handlers)) Object.assign(element, { [name]: null });
  Object.assign(element, now.handlers, { [RECIPE]: now });
  patchChildren(element, now.children);
  if (tag === 'input' || tag === 'select' || tag === 'textarea') patchControl(/** @type {HTMLInputElement} */ (element), now);
}

/** @param {HTMLElement} parent @param {Recipe['children']} children */
function patchChildren(parent, children) {
  let old = parent.firstChild;
  for (const now of children) {
    const following = old && old.nextSibling;
    const was = old && recipeOf(old);
    if (typeof now === 'string') {
      if (!old) parent.append(now);
      else if (was) old.replaceWith(now);
      else if (old.nodeValue !== now) old.nodeValue = now;
    } else if (!old) parent.append(build(now));
    else if (was?.tag === now.tag && was.attributes['data-key'] === now.attributes['data-key'])
      patchElement(/** @type {HTMLElement} */ (old), was, now);
    else old.replaceWith(build(now));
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

/**
 * Redraws after a short wait. Use it when advice is about to arrive, so that one redraw shows both the change and the
 * advice.
 */
export function redrawSoon() {
  soon ??= setTimeout(redraw, SOON_MS);
}

let isHurried = false;
/** What `mayLag` last gave. @type {Child} */
let lagging;

/**
 * Wraps the drawing of the sheet, which `redrawAdvice` puts off until the next frame. Use it once per screen.
 * @param {() => Child} draw
 */
export const mayLag = (draw) => (isHurried ? lagging : (lagging = draw()));

/**
 * Redraws all but the sheet now, and the sheet a frame later. The sheet is the slowest part to draw, so the advice
 * shows sooner.
 */
export function redrawAdvice() {
  // The sheet can't be put off on a hidden page, which gets no frames, or if there is no drawing of it to reuse.
  isHurried = !document.hidden && lagging !== undefined;
  try {
    redraw();
  } finally {
    if (isHurried) requestAnimationFrame(() => setTimeout(redraw));
    isHurried = false;
  }
}

export function redraw() {
  if (!isHurried) lagging = undefined;
  clearTimeout(soon);
  soon = undefined;
  const root = /** @type {HTMLElement} */ (document.getElementById('app'));
  const focused = document.activeElement;
  patchChildren(root, h('div', drawPage()).children);
  const dialog = root.querySelector('dialog');
  if (dialog && !dialog.open) dialog.showModal();
  // If the focused element was removed, the focus moves to a default one, so that a keyboard user is not lost.
  if (focused && !focused.isConnected) {
    const home = root.querySelector('[data-home]') ?? root.querySelector('main');
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
}

/** Applies changes to some state, and redraws. @template {object} T @param {T} state @param {Partial<T>} changes */
export function update(state, changes) {
  Object.assign(state, changes);
  redraw();
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  build(h('a', { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
