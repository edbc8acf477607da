// The end of a room's game: the podium, the host's file, and a rematch.

/** @import { Room, Scene, StageOf } from "./scene.js" */
import { button, h, nameText } from "../dom.js";
import { icon } from "../parts/icons.js";
import { ranking } from "../parts/lists.js";
import { burst } from "../parts/motion.js";
import { panel } from "../parts/page.js";
import { csvButton } from "../parts/share.js";
import { t } from "../texts.js";
import { revealPanel } from "./reveal.js";
import { command, dock, ownPlace, placed, setText } from "./scene.js";

const STRAY_TAP_MS = 800;

/** @param {Room} room @param {StageOf<"end">} stage @returns {Scene} */
export function endScene({ seat, info }, { reveal, leaders }) {
  const rows = placed(leaders);
  const own = h("p", { class: "own-line", role: "status" });
  const columns = rows
    .slice(0, 3)
    .map(({ name, score, rank }) =>
      h(
        "li",
        { class: `rank-${rank}` },
        rank === 1 && icon("crown"),
        nameText(name),
        h("div", {}, h("b", {}, rank), " ", t("points", { points: score })),
      ),
    );
  if (rows.length > 0) burst();
  const standings = h(
    "section",
    { class: "stack" },
    rows.length > 0
      ? h("ol", { class: "podium", "aria-label": t("podium") }, columns)
      : h("h2", { class: "verdict" }, t("no-winner")),
    seat.plays && own,
    info.class !== null &&
      h("a", { class: "button", href: `./?classes=${info.class}` }, t("back-to-class")),
    rows.length > 3 && panel(null, ranking(rows.slice(3))),
    seat.controls && earlierGames(info.earlier),
  );
  const rematch = button(t("rematch"), () => command({ type: "start" }), "primary");
  // A tap that was meant for the last hand must not start a game.
  rematch.style.pointerEvents = "none";
  setTimeout(() => (rematch.style.pointerEvents = ""), STRAY_TAP_MS);
  return {
    element: [
      h("div", { class: "scene end" }, standings, reveal && revealPanel(reveal)),
      seat.controls
        ? dock(
            rematch,
            csvButton(() => command({ type: "csv", game: null })),
          )
        : h("p", { class: "footnote" }, t("stay-for-rematch")),
    ],
    update: (room) => setText(own, ownPlace(room.seat)),
  };
}

/** The host's way to their files. @param {number[]} numbers */
export function earlierGames(numbers) {
  const file = (/** @type {number} */ number) =>
    button([icon("download"), t("earlier-game", { number })], () =>
      command({ type: "csv", game: number }),
    );
  return (
    numbers.length > 0 && panel(t("earlier-games"), h("div", { class: "actions" }, numbers.map(file)))
  );
}
