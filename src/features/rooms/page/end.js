// The end of a room's game: the podium, the host's file, and a rematch.

/** @import { RoomState, StageOf } from "./scene.js" */
/** @import { Seat } from "protocol" */
import { actions, button, h, link, nameText } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { ranking } from "../../../web/page/parts/lists.js";
import { panel } from "../../../web/page/parts/page.js";
import { fileButtons } from "../../../web/page/parts/share.js";
import { t } from "../../../web/page/texts.js";
import { revealPanel } from "./reveal.js";
import { classGoal, command, contestNote, dock, ownPlace, placed } from "./scene.js";
import { teamsPanel } from "./teams.js";

const STRAY_TAP_MS = 800;

/** @param {RoomState} room @param {StageOf<"end">} stage */
export function endScene(room, { reveal, leaders }) {
  const { seat, info, heardAt, screen } = room;
  // How far one came in a knockout is not in its points.
  const hasPoints = info.settings.format !== "knockout";
  const rows = placed(leaders).map((row) => ({ ...row, score: hasPoints ? row.score : "" }));
  const place = hasPoints
    ? ownPlace(seat)
    : seat.place !== null && t("room-own-place", { place: seat.place });
  const columns = rows
    .slice(0, 3)
    .map(({ name, score, rank }) =>
      h(
        "li",
        { class: `rank-${rank}` },
        rank === 1 && icon("crown"),
        nameText(name),
        h("div", {}, h("b", {}, rank), " ", hasPoints && t("points", { points: score })),
      ),
    );
  const standings = h(
    "section",
    { class: "stack" },
    rows.length > 0
      ? h("ol", { class: "podium", "aria-label": t("podium") }, columns)
      : h(
          "h2",
          { class: "verdict" },
          info.together?.solved ? t("room-together", info.together) : t("no-winner"),
        ),
    info.together && info.together.solved >= info.together.goal && classGoal(room),
    seat.plays &&
      (seat.solves > 0 || room.sawHand) &&
      h(
        "p",
        { class: "own-line", role: "status" },
        info.ranked && [place, h("br")],
        goodThing(seat),
      ),
    teamsPanel(room),
    contestNote(room),
    info.class !== null && link(t("back-to-class"), `?classes=${info.class}`),
    rows.length > 3 && panel(null, ranking(rows.slice(3))),
    seat.host && earlierGames(room),
  );
  // A tap that was meant for the last hand must not start a game.
  const deafFor = heardAt + STRAY_TAP_MS - performance.now();
  if (deafFor > 0) screen.redrawIn(deafFor + 1);
  const rematch = button(
    t("rematch"),
    command(room, { type: "start" }),
    deafFor > 0 ? "primary deaf" : "primary",
  );
  return [
    h("div", { class: "scene end" }, standings, reveal && revealPanel(reveal, info.ranked)),
    seat.host
      ? dock(
          info.contest
            ? link(t("back-to-contest"), `?contest=${info.contest.id}`, "primary")
            : rematch,
          fileButtons((kind) => ({
            type: "room",
            code: info.code,
            request: { type: "csv", game: null, kind },
          })),
        )
      : !info.contest && h("p", { class: "footnote" }, t("stay-for-rematch")),
  ];
}

/** One that is true. @param {Seat} seat */
function goodThing({ solves, other_ways: ways }) {
  if (ways > 0) return t("room-good-ways", { count: ways });
  return solves > 0 ? t("room-good-solves", { count: solves }) : t("room-good-stayed");
}

/** The host's way to their files. @param {RoomState} room */
export function earlierGames({ info: { code, earlier } }) {
  const file = (/** @type {number} */ game) =>
    fileButtons(
      (kind) => ({ type: "room", code, request: { type: "csv", game, kind } }),
      t("earlier-game", { number: game }),
    );
  return earlier.length > 0 && panel(t("earlier-games"), actions(earlier.map(file)));
}
