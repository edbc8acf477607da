// Starts the page, and opens the screen of each address: `?at=top` or `?room=…` is the entry
// `screens/top` or `screens/room`.

/** @import { Open, Screen } from "./screen.js" */
import { dropAsks, farewell, on, player, Refusal, startAfresh, status } from "./connection.js";
import { button } from "./dom.js";
import { hasEntry, loadEntry } from "./entries.js";
import { failure, loading, onFelt, refusalText, startFrame, state, toast } from "./parts/frame.js";
import { startNews } from "./parts/news.js";
import { noteOpened } from "./parts/way-back.js";
import { back, redirect, reopen, setAddress, startRouter } from "./router.js";
import { storage } from "./session.js";
import { startParameter, startTelegram, telegramEvents } from "./telegram.js";
import { language, loadLanguage, t } from "./texts.js";

/** A screen that loads sooner than this needs no spinner. */
const SLOW_MS = 150;

const hasStopped = () => status === "ended" || status === "unverified" || status === "outdated";

/** @param {Screen} screen */
async function route(screen) {
  if (dropAsks() && (status === "offline" || status === "crowded")) toast(t("not-sent"));
  noteOpened(location.search);
  if (hasStopped()) return showStopped(screen);
  const names = [...screen.query].map(([key, value]) => `screens/${key === "at" ? value : key}`);
  const slow = setTimeout(() => screen.show(() => onFelt(t("title"), loading())), SLOW_MS);
  /** @type {{ open: Open } | null} */
  const module = await loadEntry(names.find(hasEntry) ?? "screens/home").catch(() => null);
  clearTimeout(slow);
  const draw = !screen.signal.aborted && (module ? module.open(screen) : failure);
  if (draw) screen.show(draw);
}

/** Stands in for every screen while the page cannot connect by itself. @param {Screen} screen */
function showStopped(screen) {
  /** @param {string} text @param {string} label @param {() => void} action */
  const show = (text, label, action) =>
    screen.show(() => ({
      title: t("title"),
      content: state("info", text, button(label, action, "primary")),
    }));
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
  await loadLanguage(player.language);
  storage.set("language", language);
  reopen();
}

/** There are no words to say that the words are missing, so this keeps trying. */
async function loadFirstTexts() {
  while (!language) {
    const tag = player?.language ?? storage.get("language") ?? document.documentElement.lang;
    await loadLanguage(tag).catch(() => new Promise((retry) => setTimeout(retry, 2000)));
  }
}

/** Telegram's `r_CODE` is the address `?r=CODE`. A reload stays where the player has gone since. */
function followStartParameter() {
  const [, letter, id] = /^([a-z])_([\w-]+)$/.exec(startParameter ?? "") ?? [];
  if (!history.state && hasEntry(`screens/${letter}`)) setAddress(`?${letter}=${id}`);
}

async function start() {
  followStartParameter();
  await loadFirstTexts();
  telegramEvents.addEventListener("back_button_pressed", back);
  on("welcome", followLanguage);
  on("status", () => hasStopped() && reopen());
  on("notice", ({ text }) => toast(text));
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    toast(refusalText(event.reason));
  });
  startFrame();
  startNews();
  startRouter(route);
  followLanguage();
}

startTelegram();
// In a browser that is too old, too-old.js has taken it away.
if (document.querySelector("main")) start();
