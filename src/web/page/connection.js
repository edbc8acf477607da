// The socket, which is kept open from the moment that this module loads. What is asked and what is
// watched outlast it: both are sent again on the next one.

/** @import { Request, View } from "protocol" */
import { DOUBLE_TAP_MS, redraw } from "./dom.js";
import { telegramEvents, userLanguage } from "./telegram.js";
import * as session from "./session.js";

/**
 * `ended` and `unverified` last until `startAfresh`.
 * @typedef {"connecting" | "online" | "offline" | "crowded" | "outdated" | "ended" | "unverified"} Status
 */
/** @typedef {{ key: string, text: string }} Line */
/**
 * @template Shown
 * @typedef {{ refusal?: Line, view: Shown, made: string }} Reply
 */
/**
 * @typedef {object} Player
 * @property {string | null} name
 * @property {boolean} guest
 * @property {boolean} meets_strangers
 * @property {boolean} may_report
 * @property {string} language
 * @property {string} table What a link for other people starts with.
 * @property {string | null} bot
 * @property {string[]} other_tables Its addresses on the server's other networks.
 */
/**
 * What comes unasked. `ready` is for whenever some of that may have been missed.
 * @typedef {View | { type: "status" } | { type: "ready" } | ({ type: "welcome" } & Player) | ({ type: "notice" } & Line) | ({ type: "left_room" } & Line)} Incoming
 */
/**
 * @template {Incoming["type"]} Type
 * @typedef {Extract<Incoming, { type: Type }>} Message
 */
/** @typedef {{ request: Request, take(reply: Reply<unknown>): void }} Errand */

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
/** @type {Player | null} */
export let player = null;

const events = new EventTarget();
/** Those with no answer yet, by id. @type {Map<string, Errand>} */
const asks = new Map();
/** @type {Map<string, Errand>} */
const watches = new Map();
/**
 * The last thing asked, for as long as asking it again is a double tap.
 * @type {{ text: string, reply: Promise<Reply<unknown>> } | null}
 */
let justAsked = null;
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let retryTimer = 0;
let silenceTimer = 0;
let activeAt = 0;
let attendsUntil = 0;

/** One that nothing catches is shown in a toast. */
export class Refusal extends Error {
  /** @param {Line} line */
  constructor({ key, text }) {
    super(text);
    this.key = key;
    this.text = text;
  }
}

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Gets one answer, however long the connection is away, and throws a `Refusal` if that is one.
 * @template [Shown=unknown]
 * @param {Request} request
 * @returns {Promise<Reply<Shown>>}
 */
export async function ask(request) {
  const text = JSON.stringify(request);
  if (new Blob([text]).size > MOST_BYTES) throw new Refusal({ key: "too-long", text: "" });
  if (justAsked?.text !== text) {
    const id = newId();
    const asked = { text, reply: new Promise((take) => asks.set(id, { request, take })) };
    justAsked = asked;
    setTimeout(() => justAsked === asked && (justAsked = null), DOUBLE_TAP_MS);
    send({ type: "ask", id, request });
  }
  const reply = /** @type {Reply<Shown>} */ (await justAsked.reply);
  if (reply.refusal) throw new Refusal(reply.refusal);
  return reply;
}

/** So that nothing is done later for a screen that has been left. Says whether any was waiting. */
export function dropAsks() {
  const wasWaiting = asks.size > 0;
  asks.clear();
  justAsked = null;
  return wasWaiting;
}

/**
 * @param {Request} request
 * @param {Errand["take"]} take Given the view now, and at each change.
 * @param {AbortSignal} [signal]
 */
export function watch(request, take, signal) {
  const id = newId();
  watches.set(id, { request, take });
  send({ type: "watch", id, request });
  signal?.addEventListener("abort", () => watches.delete(id) && send({ type: "unwatch", id }));
}

/**
 * @template {Incoming["type"]} Type
 * @param {Type} type @param {(message: Message<Type>) => unknown} listener @param {AbortSignal} [signal]
 */
export function on(type, listener, signal) {
  const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
  events.addEventListener(type, hear, { signal });
}

/** @param {Incoming} detail */
function emit(detail) {
  events.dispatchEvent(new CustomEvent(detail.type, { detail }));
  redraw();
}

/** @param {{ type: "ask" | "watch" | "unwatch" | "ping" | "leave", id?: string, request?: Request }} frame */
export function send(frame) {
  if (status !== "online" || !socket) return;
  socket.send(JSON.stringify(frame));
  expectAnswer();
}

/** Connects as a guest after the session has ended, or Telegram's word was not taken. */
export function startAfresh() {
  if (status === "unverified") session.becomeGuest();
  setStatus("connecting");
  connect();
}

/**
 * Connects as the one whose personal code was given.
 * @param {string} token @param {boolean} stays
 */
export function changePlayer(token, stays) {
  session.takePersonalToken(token, stays);
  player = null;
  drop("connecting");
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
  const [failure] = await Promise.all([
    session.signIn(),
    new Promise((done) => (opened.onopen = done)),
  ]);
  if (socket !== opened) return;
  if (failure || !session.token) return drop(failure ?? "offline");
  const version = document.documentElement.dataset.version ?? "";
  const hello = { type: "hello", token: session.token, version, language: userLanguage };
  opened.send(JSON.stringify(hello));
}

/** @param {Incoming | ({ type: "answer" | "view", id: string } & Reply<unknown>) | { type: "refused", reason: string, text: string }} frame */
function receive(frame) {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  switch (frame.type) {
    case "answer":
    case "view":
      (asks.get(frame.id) ?? watches.get(frame.id))?.take(frame);
      asks.delete(frame.id);
      return redraw();
    case "refused":
      return refused(frame.reason, frame.text);
    case "welcome":
      return welcomed(frame);
    default:
      emit(frame);
  }
}

/** @param {Message<"welcome">} welcome */
function welcomed(welcome) {
  player = welcome;
  failures = 0;
  session.keepInCookies();
  if (status !== "online") {
    const waiting = [...asks];
    setStatus("online");
    catchUp();
    for (const [id, { request }] of waiting) send({ type: "ask", id, request });
  }
  emit(welcome);
}

function catchUp() {
  watches.forEach(({ request }, id) => send({ type: "watch", id, request }));
  emit({ type: "ready" });
}

/** @param {string} reason @param {string} text */
function refused(reason, text) {
  if (reason === "version") return drop("outdated");
  if (reason === "too_many") return drop("crowded");
  // What was asked may be the cause, and would be again.
  dropAsks();
  if (reason === "malformed") return drop("offline");
  // A personal code's screen must not go on as the browser's own guest.
  const goesOn = reason === "session" && !session.isByPersonalCode();
  session.forgetToken();
  if (goesOn) return drop("connecting");
  player = null;
  farewell = text;
  session.forgetPlayer();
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

/** A connection can die without closing. If the server stays silent, a ping finds out. */
function expectAnswer() {
  silenceTimer ||= setTimeout(() => {
    socket?.send(JSON.stringify({ type: "ping" }));
    silenceTimer = setTimeout(() => drop("offline"), ANSWER_WITHIN_MS);
  }, 2000);
}

/** The server ends a tab's sign-in by personal code when it has not heard this for half an hour. */
function showActivity() {
  const isDue = Math.abs(Date.now() - activeAt) >= ACTIVE_EVERY_MS;
  if (!isDue || status !== "online" || !session.isByPersonalCode()) return;
  activeAt = Date.now();
  send({ type: "ask", id: newId(), request: { type: "active" } });
}

/** For so long, the player counts as active without touching anything. @param {number} ms */
export function attend(ms) {
  attendsUntil = Date.now() + ms;
}

/** A phone that slept has missed messages, and its clocks have stood still. */
function wake() {
  if (document.hidden) return;
  if (status === "online") catchUp();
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
