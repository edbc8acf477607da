// Building elements. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>} Attributes */

/**
 * An attribute whose value is a function, such as `onclick`, becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (isGiven(value)) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const given = children.flat(2).filter(isGiven);
  element.replaceChildren(...given.map((one) => (one instanceof Node ? one : String(one))));
}

/** @param {unknown} value */
const isGiven = (value) => value !== false && value !== null && value !== undefined;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {Child} label
 * @param {() => void} action
 * @param {string} [look] `primary`, `danger` or `quiet`.
 */
export const button = (label, action, look = "") =>
  h("button", { type: "button", class: `button ${look}`, onclick: () => action() }, label);

/**
 * A form that the page handles itself.
 * @param {Attributes} attributes
 * @param {() => void} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** A name, which cannot reorder the text around it. @param {string} name */
export const nameText = (name) => h("bdi", { class: "name" }, name);

/** A sum, which reads left to right in any language. @param {string} sum */
export const sumText = (sum) => h("bdi", { class: "sum", dir: "ltr" }, sum);

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Adds a sheet of `style/`, once. @param {string} name */
export function loadStyle(name) {
  const loading =
    styles.get(name) ??
    new Promise((onload, onerror) => {
      const href = new URL(`style/${name}.css`, import.meta.url).href;
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styles.set(name, loading);
  return loading;
}
