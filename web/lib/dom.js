// Screens are drawn afresh from their state, and the differences patched in, so focus and scrolling survive.

const HANDLERS = /** @type {const} */ (['onclick', 'oninput', 'onchange', 'onsubmit', 'onclose']);

/**
 * Text is only ever added as text.
 * @param {string} selector a tag and its classes: `button.primary`
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') Object.assign(element, { [name]: value });
    else if (name === 'class') classes.push(String(value || ''));
    else if (name.startsWith('aria-') && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  if (classes.length > 0) element.className = classes.join(' ').trim();
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  // An empty node holds the place of what is absent, so that its neighbours still line up.
  return [child instanceof Node ? child : child === 0 || child ? String(child) : ''];
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function patchElement(old, fresh) {
  const keepsOpen = old.matches('details, dialog');
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === old.getAttribute(name) || (name === 'open' && keepsOpen)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  Object.assign(old, Object.fromEntries(HANDLERS.map((name) => [name, fresh[name]])));
  const { value, checked, type } = /** @type {HTMLInputElement} */ (fresh);
  patchChildren(old, fresh);
  if (type === 'checkbox' || type === 'radio') Object.assign(old, { checked });
  else if (type !== 'file' && old.matches('select, input:not(:focus), textarea:not(:focus)'))
    Object.assign(old, { value });
}

/** @param {HTMLElement} parent @param {HTMLElement} fresh */
function patchChildren(parent, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (old instanceof Text && node instanceof Text) {
      if (old.data !== node.data) old.data = node.data;
    } else if (
      old instanceof HTMLElement &&
      node instanceof HTMLElement &&
      old.tagName === node.tagName &&
      old.dataset.key === node.dataset.key
    ) {
      patchElement(old, node);
    } else old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @type {() => Child} */
let drawPage = () => null;

/** @param {() => Child} draw */
export function mount(draw) {
  drawPage = draw;
}

export function redraw() {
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
