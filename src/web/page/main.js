// Starts the page, and says which screen each address has.

/** @import { Screen, View } from "./router.js" */
import { farewell, on, player, startAfresh, status, storage } from "./connection.js";
import { button, loadStyle } from "./dom.js";
import { noteOpened } from "./parts/deferred.js";
import { loading, showConnection, showFailure, state, toast } from "./parts/frame.js";
import { back, redirect, reopen, setAddress, startRouter, view } from "./router.js";
import { open as home } from "./screens/home.js";
import { open as play } from "./screens/play.js";
import { startParameter, startTelegram, telegramEvents } from "./telegram.js";
import { language, loadTexts, loadTopic, t } from "./texts.js";

/**
 * A screen that is loaded when it is first opened.
 * @param {() => Promise<{ open: Screen }>} load
 * @param {{ styles?: string[], topics?: string[] }} [needs] Its sheets of `style/`, and its texts.
 * @returns {Screen}
 */
function lazy(load, { styles = [], topics = [] } = {}) {
  return async (view) => {
    const slow = setTimeout(() => view.show({ title: t("title") }, loading()), 150);
    const needs = [...["pages", ...styles].map(loadStyle), ...topics.map(loadTopic)];
    const loaded = await Promise.all([load(), ...needs]).catch(() => null);
    clearTimeout(slow);
    if (!loaded) showFailure(view);
    else if (!view.signal.aborted) loaded[0].open(view);
  };
}

const room = lazy(() => import("./screens/room.js"), { styles: ["room"] });
const duel = lazy(() => import("./screens/duel.js"), { styles: ["duel"] });
const classes = lazy(() => import("./class/screens.js"), {
  styles: ["class", "pick"],
  topics: ["class", "pick"],
});

/** By the value of `at`. @type {Map<string | null, Screen>} */
const SCREENS = new Map([
  ["play", play],
  ["practice", play],
  ["drill", play],
  ["coach", lazy(() => import("./screens/coach.js"), { styles: ["coach"], topics: ["coach"] })],
  ["guide", lazy(() => import("./screens/guide.js"), { styles: ["guide"], topics: ["guide"] })],
  ["daily", play],
  ["game", play],
  ["rated", play],
  ["duel", play],
  ["rematch", play],
  ["duels", lazy(() => import("./screens/duels.js"), { styles: ["duel"] })],
  ["top", lazy(() => import("./screens/boards.js"))],
  ["stats", lazy(() => import("./screens/stats.js"), { styles: ["history"], topics: ["history"] })],
  ["solver", lazy(() => import("./screens/solver.js"))],
  ["settings", lazy(() => import("./screens/settings.js"))],
  ["privacy", lazy(() => import("./screens/privacy.js"))],
  ["help", lazy(() => import("./screens/help.js"))],
  [
    "challenges",
    lazy(() => import("./screens/challenges.js"), { styles: ["pick"], topics: ["pick"] }),
  ],
  ["results", lazy(() => import("./screens/challenge.js"))],
  ["host", lazy(() => import("./screens/host.js"))],
  ["join", lazy(() => import("./screens/join.js"))],
]);

const hasStopped = () => status === "ended" || status === "unverified" || status === "outdated";

/** @param {View} view */
function route(view) {
  noteOpened(location.search);
  if (hasStopped()) stopped(view);
  else if (view.query.has("room")) room(view);
  else if (view.query.has("duel")) duel(view);
  else if (view.query.has("challenge") || view.query.has("work")) play(view);
  else if (view.query.has("class") || view.query.has("classes")) classes(view);
  else (SCREENS.get(view.query.get("at")) ?? home)(view);
}

/** Stands in for every screen while the page cannot connect by itself. @param {View} view */
function stopped(view) {
  /** @param {string} text @param {string} label @param {() => void} action */
  const show = (text, label, action) =>
    view.show({ title: t("title") }, state("info", text, button(label, action, "primary")));
  if (status === "outdated") {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // If a reload has just failed to help, another would only loop.
    if (player || navigation?.type !== "reload") location.reload();
    else show(t("outdated"), t("reload"), () => location.reload());
  } else if (status === "ended") {
    show(farewell, t("start-again"), () => {
      startAfresh();
      redirect("");
    });
  } else {
    show(t("unverified"), t("as-guest"), () => {
      startAfresh();
      reopen();
    });
  }
}

async function followLanguage() {
  if (!player || player.language === language) return;
  await loadTexts(player.language);
  storage.set("language", language);
  reopen();
}

/** There are no words to say that the words are missing, so this keeps trying. */
async function loadFirstTexts() {
  while (!language) {
    const tag = player?.language ?? storage.get("language") ?? document.documentElement.lang;
    await loadTexts(tag).catch(() => new Promise((retry) => setTimeout(retry, 2000)));
  }
}

/** Only a launch follows it: a reload stays where the player has gone since. */
function followStartParameter() {
  const [, letter, id] = /^([rcd])_([\w-]+)$/.exec(startParameter ?? "") ?? [];
  const kind = ["room", "challenge", "duel"].find((name) => name[0] === letter);
  if (!history.state && kind) setAddress(`?${kind}=${id}`);
}

async function start() {
  followStartParameter();
  await loadFirstTexts();
  telegramEvents.addEventListener("back_button_pressed", back);
  on("welcome", followLanguage);
  on("status", () => {
    showConnection();
    if (hasStopped()) reopen();
  });
  on("notice", ({ key, text }) => (view.onNotice ? view.onNotice(text, key) : toast(text)));
  on("class_news", ({ text }) => document.body.matches(".fixed") || toast(text));
  showConnection();
  startRouter(route);
  followLanguage();
}

startTelegram();
// In a browser that is too old, too-old.js has taken it away.
if (document.querySelector("main")) start();
