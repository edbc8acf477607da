// The session and its socket, which is kept open from the moment that this module loads.

/** @import { FromPage, ToPage } from "./protocol.js" */
import { initData, inTelegram, telegramEvents, userId, userLanguage } from "./telegram.js";

/**
 * `ended` and `unverified` last until `startAfresh`.
 * @typedef {"connecting" | "online" | "offline" | "crowded" | "outdated" | "ended" | "unverified"} Status
 */
/** @typedef {ToPage | { type: "status" } | { type: "ready" }} Incoming */
/**
 * @template {Incoming["type"]} Type
 * @typedef {Extract<Incoming, { type: Type }>} Message
 */

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;
const LONGEST_WAIT_MS = 10_000;
const ACTIVE_EVERY_MS = 60_000;
/** The server closes a socket that sends much more. */
const MOST_BYTES = 2 ** 17;

/** @type {Status} */
export let status = "connecting";
/** What the server said when it ended the session. */
export let farewell = "";
/** @type {Message<"welcome"> | null} */
export let player = null;

const events = new EventTarget();
let asGuest = initData === "";
/** @type {string | null} */
let token = null;
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let retryTimer = 0;
let silenceTimer = 0;
let isInCookies = false;
/** The removal of a refused token from the cookies. @type {Promise<void> | undefined} */
let forgetting;
let activeAt = 0;
let attendsUntil = 0;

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
export const tabStorage = keptIn(() => sessionStorage);

/** A pupil's token covers that of the browser's own guest, until they sign out. @type {string | null} */
let pupilToken = tabStorage.get("pupil") ?? storage.get("pupil");

/** The id in the token that a guest signs in with, or the Telegram user's. */
const owner = () =>
  asGuest ? (token ?? pupilToken ?? storage.get("token"))?.split(".")[1] : userId;

/** What one player leaves, and the next at this browser does not see. @param {typeof storage} kept */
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
 * @param {"PUT" | "DELETE"} method @param {"guest" | "pupil"} kind @param {string | null} value
 */
async function changeCookie(method, kind, value) {
  if (inTelegram || !value) return;
  await askSession(method, `/${kind}`, { "Make24-Token": value }).catch(
    () => (isInCookies = false),
  );
}

/** At each visit, so that the cookies do not run out. A tab's own pupil is in none. */
function keepInCookies() {
  isInCookies = true;
  changeCookie("PUT", "guest", pupilToken ? storage.get("token") : token);
  if (!tabStorage.get("pupil")) changeCookie("PUT", "pupil", pupilToken && storage.get("pupil"));
}

/** @param {string | null} next @param {boolean} [stays] Else it goes with the tab. */
function keepPupil(next, stays = false) {
  if (next || storage.get("pupil") === pupilToken) storage.set("pupil", stays ? next : null);
  tabStorage.set("pupil", stays ? null : next);
  pupilToken = next;
}

export const isByPersonalCode = () => asGuest && pupilToken !== null;

/** Connects as the pupil whose personal code was given. @param {string} next @param {boolean} stays */
export function becomePupil(next, stays) {
  if (!stays) changeCookie("DELETE", "pupil", storage.get("pupil"));
  keepPupil(next, stays);
  token = player = null;
  isInCookies = false;
  drop("connecting");
}

/**
 * Besides the server's messages there are `status`, and `ready` for whenever what the page shows
 * may be out of date.
 * @template {Incoming["type"]} Type
 * @param {Type} type
 * @param {(message: Message<Type>) => void} listener
 * @param {AbortSignal} [signal]
 */
export function on(type, listener, signal) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
}

/** @param {Incoming} detail */
const emit = (detail) => events.dispatchEvent(new CustomEvent(detail.type, { detail }));

/** @param {FromPage} message */
export const isTooLong = (message) => new Blob([JSON.stringify(message)]).size > MOST_BYTES;

/** Says whether it was sent. Nothing is queued. @param {FromPage} message */
export function send(message) {
  if (status !== "online" || !socket) return false;
  socket.send(JSON.stringify(message));
  expectAnswer();
  return true;
}

/** Connects as a guest after the session has ended, or Telegram's word was not taken. */
export function startAfresh() {
  if (status === "unverified") asGuest = true;
  setStatus("connecting");
  connect();
}

/** @param {Status} next */
function setStatus(next) {
  status = next;
  emit({ type: "status" });
}

async function connect() {
  clearTimeout(retryTimer);
  const opened = new WebSocket(new URL("api/socket", location.href).href.replace(/^http/, "ws"));
  socket = opened;
  silenceTimer = setTimeout(() => drop("offline"), 2 * ANSWER_WITHIN_MS);
  opened.onmessage = ({ data }) => receive(JSON.parse(data));
  opened.onclose = () => drop("offline");
  const [failure] = await Promise.all([signIn(), new Promise((done) => (opened.onopen = done))]);
  if (socket !== opened) return;
  if (failure || !token) return drop(failure ?? "offline");
  const version = document.documentElement.dataset.version ?? "";
  /** @type {FromPage} */
  const hello = { type: "hello", token, version, language: userLanguage };
  opened.send(JSON.stringify(hello));
}

/** Gets a token, or says why not. @returns {Promise<Status | null>} */
async function signIn() {
  if (asGuest) token = pupilToken ?? storage.get("token") ?? token;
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
    if (given.pupil) keepPupil((token = given.pupil), true);
    return null;
  } catch {
    return "offline";
  }
}

/** @param {ToPage} message */
function receive(message) {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  if (message.type === "refused") return refused(message);
  if (message.type !== "welcome") return void emit(message);
  // A new name or language is welcomed too, and nothing has been missed then.
  const isNewSocket = status !== "online";
  player = message;
  failures = 0;
  if (asGuest && !isInCookies) keepInCookies();
  setStatus("online");
  emit(message);
  if (isNewSocket) emit({ type: "ready" });
}

/** @param {Message<"refused">} refusal */
function refused({ reason, text }) {
  if (reason === "version") return drop("outdated");
  if (reason === "too_many") return drop("crowded");
  if (reason === "malformed") return drop("offline");
  const isPupil = pupilToken === token;
  if (asGuest) forgetting = changeCookie("DELETE", isPupil ? "pupil" : "guest", token);
  if (storage.get("token") === token) storage.set("token", null);
  if (isPupil) keepPupil(null);
  token = null;
  isInCookies = false;
  // A pupil's screen must not go on as the browser's own guest.
  if (reason === "session" && !isPupil) return drop("connecting");
  player = null;
  farewell = text;
  // The next person at this browser starts with nothing of the last one's.
  for (const key of ["room", "played", "language"]) storage.set(key, null);
  tabStorage.set("deferred", null);
  drop("ended");
}

/** Gives up the socket, and tries again if that can help. @param {Status} next */
function drop(next) {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
  if (next === "connecting" || next === "offline" || next === "crowded") {
    const wait = next === "crowded" ? LONGEST_WAIT_MS : 300 * 2 ** failures++;
    // Spread out, so that a class does not come back all at once.
    retryTimer = setTimeout(connect, Math.min(wait, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
  }
  setStatus(next);
}

/** A connection can die without closing. Not every request has an answer, but a ping has. */
function expectAnswer() {
  silenceTimer ||= setTimeout(() => {
    socket?.send(JSON.stringify({ type: "ping" }));
    silenceTimer = setTimeout(() => drop("offline"), ANSWER_WITHIN_MS);
  }, 2000);
}

/** The server ends the sign-in of a tab's own pupil when it has not heard this for half an hour. */
function showActivity() {
  if (!pupilToken || Math.abs(Date.now() - activeAt) < ACTIVE_EVERY_MS) return;
  if (send({ type: "active" })) activeAt = Date.now();
}

/** For so long, the player counts as active without touching anything. @param {number} ms */
export function attend(ms) {
  attendsUntil = Date.now() + ms;
}

/** A phone that slept has missed messages, and its clocks have stood still. */
function wake() {
  if (document.hidden) return;
  if (status === "online") emit({ type: "ready" });
  else if (status === "offline" && !socket) connect();
}

document.addEventListener("visibilitychange", wake);
telegramEvents.addEventListener("visibility_changed", wake);
addEventListener("online", wake);
addEventListener("offline", () => status === "online" && drop("offline"));
for (const input of ["pointerdown", "keydown", "wheel"])
  addEventListener(input, showActivity, { capture: true, passive: true });
setInterval(() => {
  send({ type: "ping" });
  if (Date.now() < attendsUntil) showActivity();
}, PING_EVERY_MS);
connect();
