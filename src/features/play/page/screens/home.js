// The home screen, which leads with Play.

/** @import { Card, Games, ListedGame } from "protocol" */
/** @import { Icon } from "../../../../web/page/parts/icons.js" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { player } from "../../../../web/page/connection.js";
import { button, h, link, small } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { deferred, lastRoom } from "../../../../web/page/parts/way-back.js";
import { isByPersonalCode, ownStorage } from "../../../../web/page/session.js";
import { face } from "../../../../web/page/table/card.js";
import { pileOf } from "../../../../web/page/table/piles.js";
import { t } from "../../../../web/page/texts.js";
import { start } from "../start.js";

/** @type {Card[]} */
const FAN = [
  { value: 1, suit: "spades" },
  { value: 2, suit: "diamonds" },
  { value: 3, suit: "clubs" },
  { value: 4, suit: "hearts" },
];

/** @param {string} at @param {Icon} name */
const tile = (at, name, to = `?at=${at}`) =>
  h(
    "a",
    { class: "tile", href: `./${to}` },
    icon(name),
    h("b", {}, t(`home-${at}`)),
    " ",
    small(t(`home-${at}-about`)),
  );

/** @param {string} at @param {Icon} name */
const shortcut = (at, name) =>
  h("a", { class: "tool", href: `./?at=${at}` }, icon(name), h("span", {}, t(at)));

/** @param {Screen} screen */
export function open(screen) {
  /** @type {Watched<Games>} */
  const games = screen.watch({ type: "games" });
  const fan = h(
    "div",
    { class: "fan" },
    FAN.map((card) => h("span", { class: "card" }, face(pileOf(card)))),
  );
  return () => {
    const underWay = h("div", { class: "under-way" }, waiting(games.view));
    const header = h("header", {}, fan, h("h1", { tabindex: -1 }, t("title")), underWay);
    return {
      title: t("title"),
      look: "felt",
      content: h("div", { class: "home" }, header, menu()),
    };
  };
}

function menu() {
  const meetsStrangers = player?.meets_strangers ?? !isByPersonalCode();
  return h(
    "nav",
    { class: "stack" },
    h(
      "div",
      { class: "leads" },
      button([icon("play"), t("play")], () => start({ type: "run", level: null }), "primary large"),
      link(t("mode-rush"), "?at=rush"),
      meetsStrangers && link([icon("swords"), t("mode-duel")], "?at=duels"),
    ),
    h(
      "div",
      { class: "tiles" },
      tile("daily", "daily"),
      tile("practice", "practice"),
      tile("coach", "hint"),
      tile("join", "enter"),
      tile("host", "screen"),
      tile("classes", "people", "?classes"),
    ),
    h(
      "div",
      { class: "tools" },
      shortcut("challenges", "flag"),
      meetsStrangers && shortcut("top", "trophy"),
      shortcut("stats", "stats"),
      shortcut("solver", "search"),
      shortcut("settings", "settings"),
    ),
    h(
      "p",
      { class: "small-links" },
      ["paper", "help", "privacy"].map((at) => h("a", { href: `./?at=${at}` }, t(at))),
    ),
  );
}

/** What waits for the player, or else a first step. @param {Games} [games] */
function waiting(games) {
  /** @param {string} query @param {string} words */
  const way = (query, words) => link([words, icon("forward")], query);
  /** @param {ListedGame} game @param {string} query */
  const wayInto = ({ mode, hand }, query) =>
    way(query, t("under-way", { mode: t(`mode-${mode}`), number: hand }));
  const paused = (games?.paused ?? []).map((game) => wayInto(game, `?${game.mode}=${game.set}`));
  const [code, query] = [lastRoom(), deferred()];
  if (games?.under_way) return [wayInto(games.under_way, "?at=game"), paused];
  if (code) return [way(`?room=${code}`, t("back-to-room", { code })), paused];
  if (query) return [way(query, t("deferred")), paused];
  if (paused.length > 0) return paused;
  return ownStorage.get("played") ? h("p", {}, t("tagline")) : way("?at=guide", t("home-guide"));
}
