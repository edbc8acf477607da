// Drawing. A drawing is a description of elements, which `render` makes true by changing only what
// differs, so the focus, typed text and scroll positions stay. Strings become text, never markup.

/** @typedef {{ tag: string, attributes: Attributes, children: Child[] }} Drawing */
/** @typedef {Drawing | Element | string | number | false | null | undefined | Children} Child */
/** @typedef {{ [Symbol.iterator](): Iterator<Child>, length: number }} Children */
/** @typedef {(element: HTMLInputElement, event: Event) => unknown} Handler */
/**
 * `key` tells an element from others that come in its place. A function is the handler of an
 * event, or as `oncreate` is given the new element. `autofocus` gives a new one the focus,
 * and `style` holds properties.
 * @typedef {Record<string, string | number | boolean | null | undefined | Handler | Record<string, string | number>>} Attributes
 */

/** @param {string} tag @param {Attributes} [attributes] @param {Child[]} children @returns {Drawing} */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/** What each element was last drawn from. @type {WeakMap<Element, Attributes>} */
const drawn = new WeakMap();
/**
 * Each element's children, by key or by place.
 * @type {WeakMap<Element, Map<unknown, ChildNode>>}
 */
const placed = new WeakMap();
/** @type {Set<() => void>} */
const mounted = new Set();
let isDue = false;

/** @param {unknown} value */
const isGiven = (value) => value !== false && value !== null && value !== undefined;

/** Makes these an element's children. @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  const before = placed.get(parent);
  /** @type {Map<unknown, ChildNode>} */
  const now = new Map();
  /** @param {Child} child @param {string} place A child that is left out still has one. */
  function add(child, place) {
    if (Array.isArray(child)) child.forEach((one, at) => add(one, `${place}.${at}`));
    else if (child instanceof Element) now.set(child, child);
    else if (child && typeof child === "object" && "tag" in child) {
      const key = `${child.tag} ${child.attributes.key ?? place}`;
      now.set(key, draw(child, /** @type {Element | undefined} */ (before?.get(key)), parent));
    } else if (isGiven(child)) {
      const text = before?.get(place) ?? new Text();
      if (text.nodeValue !== String(child)) text.nodeValue = String(child);
      now.set(place, text);
    }
  }
  add(children, "");
  placed.set(parent, now);
  if (!before) parent.replaceChildren();
  before?.forEach((node, key) => now.has(key) || (node.parentNode === parent && node.remove()));
  let next = parent.firstChild;
  for (const node of now.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** An element for code that changes it by itself. @param {Drawing} drawing */
export const make = (drawing) =>
  /** @type {HTMLElement} */ (draw(drawing, undefined, document.body));

/** @param {Drawing} drawing @param {Element | undefined} old @param {Element} parent */
function draw({ tag, attributes, children }, old, parent) {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = /** @type {HTMLInputElement} */ (old ?? document.createElementNS(space, tag));
  const before = drawn.get(element) ?? {};
  drawn.set(element, attributes);
  if (children.length > 0 || placed.has(element)) render(element, ...children);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const isOwn = name === "key" || name === "autofocus";
    if (attributes[name] !== before[name] && !isOwn) set(element, name, attributes[name]);
  }
  // A control with a handler shows the state, and not its last tap.
  if ("checked" in attributes && attributes.onchange) element.checked = attributes.checked === true;
  if (old) return element;
  if (typeof attributes.oncreate === "function") attributes.oncreate(element, new Event("create"));
  if (attributes.autofocus) queueMicrotask(() => element.focus({ preventScroll: true }));
  return element;
}

/** @param {HTMLInputElement} element @param {string} name @param {Attributes[string]} value */
function set(element, name, value) {
  if (typeof value === "function") element.addEventListener(name.slice(2), handle);
  else if (value && typeof value === "object")
    Object.entries(value).forEach(([name, part]) => element.style.setProperty(name, String(part)));
  else if (isGiven(value)) element.setAttribute(name, value === true ? "" : String(value));
  else element.removeAttribute(name);
  if (name === "value" && element.value !== String(value ?? ""))
    element.value = String(value ?? "");
}

/**
 * Runs a handler, and draws again. While one waits for something, its control does nothing more.
 * @param {Event} event
 */
async function handle(event) {
  const element = /** @type {HTMLInputElement} */ (event.currentTarget);
  const handler = drawn.get(element)?.[`on${event.type}`];
  if (event.type === "submit") event.preventDefault();
  redraw();
  if (typeof handler !== "function" || element.hasAttribute("aria-busy")) return;
  const outcome = handler(element, event);
  if (!(outcome instanceof Promise)) return;
  if (event.type === "click") shield(element);
  element.setAttribute("aria-busy", "true");
  try {
    await outcome;
  } finally {
    element.removeAttribute("aria-busy");
    redraw();
  }
}

/** Draws everything again, once the code that is running has ended. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    mounted.forEach((draw) => draw());
  });
}

/** Keeps something drawn. @param {() => void} draw @param {AbortSignal} [signal] */
export function mount(draw, signal) {
  mounted.add(draw);
  signal?.addEventListener("abort", () => mounted.delete(draw));
  draw();
}

export const DOUBLE_TAP_MS = 400;
const cover = make(h("div", { id: "shield", onmousedown: (_, event) => event.preventDefault() }));
let coverTimer = 0;

/** The one that takes input: all that is outside an open dialog is inert. */
export const topLayer = () =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/**
 * Covers a control's place for a moment, so that a second tap hits nothing that comes there.
 * @param {Element} control
 */
export function shield(control) {
  const box = control.getBoundingClientRect();
  if (box.width === 0) return;
  for (const side of /** @type {const} */ (["left", "top", "width", "height"]))
    cover.style[side] = `${box[side]}px`;
  topLayer().append(cover);
  clearTimeout(coverTimer);
  coverTimer = setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** For when a dialog has opened or closed. */
export const raiseShield = () => cover.parentNode && topLayer().append(cover);

/** @param {Child} label @param {() => unknown} action @param {string} [look] `primary` or `danger`. */
export const button = (label, action, look = "") =>
  h("button", { type: "button", class: `button ${look}`, onclick: () => action() }, label);

/** A link to a screen, which looks like a button. @param {Child} label @param {string} query */
export const link = (label, query, look = "") =>
  h("a", { class: `button ${look}`, href: `./${query}` }, label);

/** A row of buttons. @param {Child[]} buttons */
export const actions = (...buttons) => h("div", { class: "actions if-any" }, buttons);

/** @param {Child[]} words */
export const muted = (...words) => h("p", { class: "muted" }, words);

/** @param {Child[]} words */
export const small = (...words) => h("small", {}, words);

/** A name, which cannot reorder the text around it. @param {string} name */
export const nameText = (name) => h("bdi", { class: "name" }, name);

/** A sum, which reads left to right in any language. @param {string} sum */
export const sumText = (sum) => h("bdi", { class: "sum", dir: "ltr" }, sum);
