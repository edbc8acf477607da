// Who this browser is: its token, and what it keeps for its player.

import { initData, inTelegram, userId } from "./telegram.js";

/** The server's name for the holder of a personal code's token. */
const PERSONAL = document.documentElement.dataset.holder ?? "";

let asGuest = initData === "";
/** @type {string | null} */
export let token = null;
let isInCookies = false;
/** The removal of a refused token from the cookies. @type {Promise<void> | undefined} */
let forgetting;

/** What the browser keeps, if it lets the page keep anything. @param {() => Storage} place */
const keptIn = (place) => ({
  /** @param {string} key */
  get(key) {
    try {
      return place().getItem(`make24-${key}`);
    } catch {
      return null;
    }
  },
  /** @param {string} key @param {string | null} value */
  set(key, value) {
    try {
      if (value === null) place().removeItem(`make24-${key}`);
      else place().setItem(`make24-${key}`, value);
    } catch {
      // The page then remembers for as long as it is open.
    }
  },
});
export const storage = keptIn(() => localStorage);
const tabStorage = keptIn(() => sessionStorage);

/**
 * The token of a personal code covers that of the browser's own guest, until they sign out.
 * @type {string | null}
 */
let personalToken = tabStorage.get(PERSONAL) ?? storage.get(PERSONAL);

/** The id in the token that a guest signs in with, or the Telegram user's. */
const owner = () =>
  asGuest ? (token ?? personalToken ?? storage.get("token"))?.split(".")[1] : userId;

/**
 * What one player leaves, and the next at this browser does not see.
 * @param {typeof storage} kept
 */
const ownPartOf = (kept) => ({
  /** @param {string} key */
  get(key) {
    const [value, start] = [kept.get(key), `${owner()}:`];
    return value?.startsWith(start) ? value.slice(start.length) : null;
  },
  /** @param {string} key @param {string | null} value */
  set: (key, value) => kept.set(key, value && `${owner()}:${value}`),
});
export const ownStorage = ownPartOf(storage);
export const ownTabStorage = ownPartOf(tabStorage);

/**
 * Old browsers name no origin under the page's own referrer policy.
 * @param {string} method @param {string} path @param {Record<string, string>} [headers]
 */
const askSession = (method, path, headers) =>
  fetch(`api/session${path}`, {
    method,
    headers,
    credentials: inTelegram ? "omit" : "same-origin",
    referrerPolicy: "same-origin",
    keepalive: true,
  });

/**
 * Safari deletes what a script has stored after seven days away, and leaves the server's cookies.
 * @param {"PUT" | "DELETE"} method @param {string} kind @param {string | null} value
 */
async function changeCookie(method, kind, value) {
  if (inTelegram || !value) return;
  await askSession(method, `/${kind}`, { "Make24-Token": value }).catch(
    () => (isInCookies = false),
  );
}

/** At each visit, so that the cookies do not run out. A tab's own personal token is in none. */
export function keepInCookies() {
  if (!asGuest || isInCookies) return;
  isInCookies = true;
  changeCookie("PUT", "guest", personalToken ? storage.get("token") : token);
  if (!tabStorage.get(PERSONAL))
    changeCookie("PUT", PERSONAL, personalToken && storage.get(PERSONAL));
}

/** @param {string | null} next @param {boolean} [stays] Else it goes with the tab. */
function keepPersonal(next, stays = false) {
  if (next || storage.get(PERSONAL) === personalToken) storage.set(PERSONAL, stays ? next : null);
  tabStorage.set(PERSONAL, stays ? null : next);
  personalToken = next;
}

export const isByPersonalCode = () => asGuest && personalToken !== null;

/** For when Telegram's word was not taken. */
export function becomeGuest() {
  asGuest = true;
}

/** @param {string} next @param {boolean} stays */
export function takePersonalToken(next, stays) {
  if (!stays) changeCookie("DELETE", PERSONAL, storage.get(PERSONAL));
  keepPersonal(next, stays);
  token = null;
  isInCookies = false;
}

/**
 * Gets a token, or says why not.
 * @returns {Promise<"unverified" | "crowded" | "offline" | null>}
 */
export async function signIn() {
  if (asGuest) token = personalToken ?? storage.get("token") ?? token;
  if (token) return null;
  try {
    await forgetting;
    const response = await askSession(
      "POST",
      "",
      asGuest ? {} : { Authorization: `tma ${initData}` },
    );
    if (response.status === 401) return "unverified";
    if (!response.ok) return response.status === 429 ? "crowded" : "offline";
    const given = await response.json();
    // Another tab may have been quicker, and a browser is one guest.
    token = (asGuest && storage.get("token")) || given.token;
    if (asGuest) storage.set("token", token);
    if (given[PERSONAL]) keepPersonal((token = given[PERSONAL]), true);
    return null;
  } catch {
    return "offline";
  }
}

/** Forgets a token that the server has refused. */
export function forgetToken() {
  const isPersonal = personalToken === token;
  if (asGuest) forgetting = changeCookie("DELETE", isPersonal ? PERSONAL : "guest", token);
  if (storage.get("token") === token) storage.set("token", null);
  if (isPersonal) keepPersonal(null);
  token = null;
  isInCookies = false;
}

/** The next person at this browser starts with nothing of the last one's. */
export function forgetPlayer() {
  for (const key of ["room", "played", "language"]) storage.set(key, null);
  tabStorage.set("deferred", null);
}
