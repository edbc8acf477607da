// The page's words: the `page-` texts of `locales/`, as the server compiles them.

/** @import { Drawing } from "./dom.js" */

/** @typedef {{ select: string, variants: Record<string, Pattern>, default: string }} Select */
/** @typedef {(string | { variable: string } | Select)[]} Pattern */

/** @type {Record<string, Pattern>} */
const texts = {};
let plurals = new Intl.PluralRules("en");
export let language = "";

/** The entries whose texts have been added to those of the first load. @type {Set<string>} */
const entries = new Set();

/**
 * @param {string} name
 * @returns {Promise<{ language: string, direction: string, texts: typeof texts }>}
 */
async function fetchTexts(name) {
  const response = await fetch(new URL(`../../texts/${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(`texts: ${response.status}`);
  return response.json();
}

/** @param {string} entry */
export async function loadTextsOf(entry) {
  while (!entries.has(entry)) {
    const file = await fetchTexts(`${entry}/${language}`);
    // The language may have changed meanwhile.
    if (file.language !== language) continue;
    Object.assign(texts, file.texts);
    entries.add(entry);
  }
}

/**
 * The texts of the last language stand in until an entry's are loaded again.
 * @param {string} tag
 */
export async function loadLanguage(tag) {
  const file = await fetchTexts(encodeURIComponent(tag));
  Object.assign(texts, file.texts);
  language = file.language;
  entries.clear();
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
  document.documentElement.dir = file.direction;
}

/** Dates have the digits of the cards, and the calendar that due dates are typed in. */
export const dateLocale = () => `${language}-u-ca-gregory-nu-latn`;

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(texts, key);

/**
 * @param {string} key Without `page-`.
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values = {}) => phrase(key, values).join("");

/**
 * A text with elements in it, such as names and sums.
 * @param {string} key
 * @param {Record<string, string | number | Drawing>} values
 */
export function phrase(key, values) {
  if (!hasText(key)) throw new Error(`no text page-${key}`);
  return expand(texts[key], values);
}

/**
 * @param {Pattern} pattern
 * @param {Record<string, string | number | Drawing>} values
 * @returns {(string | number | Drawing)[]}
 */
function expand(pattern, values) {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return [part];
    if ("variable" in part) return [values[part.variable]];
    const value = values[part.select];
    const plural = typeof value === "number" ? plurals.select(value) : part.default;
    const { variants } = part;
    return expand(variants[String(value)] ?? variants[plural] ?? variants[part.default], values);
  });
}

/** @param {string} start A mark that starts an isolate. @returns {(text: string) => string} */
const marked = (start) => (text) => (document.dir === "rtl" ? `${start}${text}\u2069` : text);
/** A date, a code or a signed number, which right-to-left words around it would turn round. */
export const notation = marked("\u2066");
/** A name in a text that cannot hold the element of `nameText`. */
export const isolated = marked("\u2068");

/**
 * `4.2 s`, or from a minute on `1:05`. It cuts, as the chat and the files do.
 * @param {number} ms
 */
export function duration(ms) {
  if (ms < 60_000) return t("seconds", { seconds: (Math.floor(ms / 100) / 10).toFixed(1) });
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A text that the server shares with the chat, without the emoji where the page draws its own,
 * and with no line break inside a sum.
 * @param {string} text
 */
export const fromChat = (text) =>
  text
    .replace(/^(💡|🌐|🔔|🔕|⚠️)\s*|[:：]\s*(❤️|🖤)+/gu, "")
    .replace(/ ([+−×÷=]) /g, "\u00a0$1\u00a0");
