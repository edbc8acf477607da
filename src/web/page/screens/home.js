// The home screen, which leads with Play.

/** @import { Card } from "../protocol.js" */
/** @import { Icon } from "../parts/icons.js" */
/** @import { View } from "../router.js" */
import { isByPersonalCode, player, send, ownStorage } from "../connection.js";
import { button, fill, h } from "../dom.js";
import { face } from "../parts/card.js";
import { deferred } from "../parts/deferred.js";
import { icon } from "../parts/icons.js";
import { pileOf } from "../parts/piles.js";
import { go } from "../router.js";
import { t } from "../texts.js";

const ROOM_REMEMBERED_MS = 60 * 60 * 1000;

/** @type {Card[]} */
const FAN = [
  { value: 1, suit: "spades" },
  { value: 2, suit: "diamonds" },
  { value: 3, suit: "clubs" },
  { value: 4, suit: "hearts" },
];

/** @param {string} at @param {Icon} name */
const tile = (at, name, query = `at=${at}`) =>
  h(
    "a",
    { class: "tile", href: `./?${query}` },
    icon(name),
    h("b", {}, t(`home-${at}`)),
    " ",
    h("small", {}, t(`home-${at}-about`)),
  );

/** @param {string} at @param {Icon} name */
const shortcut = (at, name) =>
  h("a", { class: "tool", href: `./?at=${at}` }, icon(name), h("span", {}, t(at)));

/** @param {View} view */
export function open(view) {
  const underWay = h("div", { class: "under-way" });
  const duels = h("a", { class: "button", href: "./?at=duels" }, icon("duel"), t("mode-duel"));
  const boards = shortcut("top", "trophy");
  const keepFromStrangers = () =>
    (duels.hidden = boards.hidden = player?.pupil ?? isByPersonalCode());
  keepFromStrangers();
  view.on("welcome", keepFromStrangers);
  view.show(
    { title: t("title"), look: "felt" },
    h(
      "div",
      { class: "home" },
      h(
        "header",
        {},
        h(
          "div",
          { class: "fan" },
          FAN.map((card) => h("span", { class: "card" }, face(pileOf(card)))),
        ),
        h("h1", { tabindex: -1 }, t("title")),
        underWay,
      ),
      h(
        "nav",
        { class: "stack" },
        h(
          "div",
          { class: "leads" },
          button([icon("play"), t("play")], () => go("?at=play"), "primary large"),
          duels,
        ),
        h(
          "div",
          { class: "tiles" },
          tile("daily", "daily"),
          tile("practice", "practice"),
          tile("coach", "hint"),
          tile("join", "enter"),
          tile("host", "screen"),
          tile("classes", "people", "classes"),
        ),
        h(
          "div",
          { class: "tools" },
          shortcut("challenges", "flag"),
          boards,
          shortcut("stats", "stats"),
          shortcut("solver", "search"),
          shortcut("settings", "settings"),
        ),
        h(
          "p",
          { class: "small-links" },
          h("a", { href: "./?at=help" }, t("help")),
          h("a", { href: "./?at=privacy" }, t("privacy")),
        ),
      ),
    ),
  );

  /** @param {string} query @param {string} words */
  const offer = (query, words) =>
    fill(underWay, h("a", { class: "button", href: `./${query}` }, words, icon("forward")));
  function offerNoGame() {
    const code = lastRoom();
    if (code) offer(`?room=${code}`, t("back-to-room", { code }));
    else if (deferred()) offer(deferred() ?? "", t("deferred"));
    else if (!ownStorage.get("played")) offer("?at=guide", t("home-guide"));
    else fill(underWay, h("p", {}, t("tagline")));
  }

  offerNoGame();
  view.on("hand", ({ mode, hand }) =>
    offer("?at=game", t("under-way", { mode: t(`mode-${mode}`), number: hand })),
  );
  for (const over of /** @type {const} */ (["result", "paused", "idle"]))
    view.on(over, offerNoGame);
  view.whenReady(() => send({ type: "sync" }));
}

/** So that one who closes the page in the middle of a room finds the way back. @param {string | null} code */
export const rememberRoom = (code) =>
  ownStorage.set("room", code && `${code} ${Date.now() + ROOM_REMEMBERED_MS}`);

export function lastRoom() {
  const [code, until] = ownStorage.get("room")?.split(" ") ?? [];
  return Date.now() < Number(until) ? code : null;
}
