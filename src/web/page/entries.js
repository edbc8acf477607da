// Loading what features offer: the scripts in the folders of each one's `page/`, such as
// `screens/home`. The server finds them, with their styles and texts.

import { h, make } from "./dom.js";
import { loadTextsOf } from "./texts.js";

/**
 * Each one's script and styles. One that came with the page needs nothing more.
 * @type {Map<string, [string, string[] | null]>}
 */
const entries = new Map(Object.entries(JSON.parse(document.documentElement.dataset.entries ?? "")));
/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path */
const urlOf = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} name */
export const hasEntry = (name) => entries.has(name);

/** Gives its module. @param {string} name */
export async function loadEntry(name) {
  const [script = "", styles] = entries.get(name) ?? [];
  const needs = styles ? [loadTextsOf(name), ...styles.map(loadStyle)] : [];
  const [module] = await Promise.all([import(urlOf(script)), ...needs]);
  return module;
}

/** @param {string} path */
function loadStyle(path) {
  const loading =
    sheets.get(path) ??
    new Promise((onload, onerror) =>
      document.head.append(
        make(h("link", { rel: "stylesheet", href: urlOf(path), onload, onerror })),
      ),
    );
  sheets.set(path, loading);
  return loading;
}
