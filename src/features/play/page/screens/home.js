// The home screen, which leads with Play.

/** @import { Card, Classes, Games, ListedClass, ListedGame } from "protocol" */
/** @import { Icon } from "../../../../web/page/parts/icons.js" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { player } from "../../../../web/page/connection.js";
import { button, h, link, nameText, small } from "../../../../web/page/dom.js";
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
  /** Read only in a browser that a pupil uses. @type {Watched<Classes> | undefined} */
  let classes;

  return () => {
    if (!meetsStrangers()) classes ??= screen.watch({ type: "classes" });
    const own = classes?.view?.classes.filter((one) => !one.teaches && !one.class.archived) ?? [];
    const name = own[0]?.own_name;
    const underWay = h("div", { class: "under-way" }, waiting(games.view));
    const heading = h("h1", { tabindex: -1 }, name ? nameText(name) : t("title"));
    const isKnown = meetsStrangers() || classes?.view;
    const parts = [
      h("header", {}, fan, heading, underWay),
      name ? pupilMenu(own) : isKnown && menu(),
    ];
    return { title: t("title"), look: "felt", content: h("div", { class: "home" }, parts) };
  };
}

const meetsStrangers = () => player?.meets_strangers ?? !isByPersonalCode();

/** @param {string[]} screens */
const smallLinks = (...screens) =>
  h(
    "p",
    { class: "small-links" },
    screens.map((at) => h("a", { href: `./?at=${at}` }, t(at))),
  );

/** What is waiting for them, and little else. @param {ListedClass[]} own */
const pupilMenu = (own) =>
  h(
    "nav",
    { key: "pupil", class: "stack" },
    own.map(({ class: { id, name }, to_do: count, room }) => [
      room && link([icon("screen"), t("home-join-live")], `?room=${room}`, "primary large"),
      link(
        [nameText(name), " · ", t("home-to-do", { count })],
        `?classes=${id}`,
        count > 0 && !room ? "primary large" : "large",
      ),
    ]),
    h("div", { class: "tiles" }, tile("practice", "practice"), tile("coach", "hint")),
    smallLinks("settings", "help", "privacy"),
  );

function menu() {
  return h(
    "nav",
    { class: "stack" },
    h(
      "div",
      { class: "leads" },
      button([icon("play"), t("play")], () => start({ type: "run", level: null }), "primary large"),
      link(t("mode-rush"), "?at=rush"),
      meetsStrangers() && link([icon("swords"), t("mode-duel")], "?at=duels"),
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
      meetsStrangers() && shortcut("top", "trophy"),
      shortcut("stats", "stats"),
      shortcut("solver", "search"),
      shortcut("settings", "settings"),
    ),
    smallLinks("paper", "help", "privacy"),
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
