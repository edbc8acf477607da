// An open hand, for one who solves it and for one who watches; and the pause that hides it.

/** @import { RoomState, StageOf } from "./scene.js" */
import { button, h, muted } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { meter } from "../../../web/page/parts/page.js";
import { tool } from "../../../web/page/table/board.js";
import { shownHand } from "../../../web/page/table/card.js";
import { dealIn } from "../../../web/page/table/motion.js";
import { t } from "../../../web/page/texts.js";
import { command, dock, finishButton } from "./scene.js";

/** @param {RoomState} room @param {StageOf<"hand">} stage */
export function handScene(room, stage) {
  const { hand, goal } = stage;
  const { seat, board, progress } = room;
  const [pause, endHand] = [
    command(room, { type: "pause" }),
    command(room, { type: "end_hand", hand }),
  ];
  const count = h(
    "p",
    { class: "count" },
    t("have-it", { have: progress.have, present: progress.present }),
  );
  if (seat.plays && !seat.solved && !seat.out) {
    const tools = seat.host && [
      tool("pause", t("pause"), pause),
      tool("skip", t("end-hand"), endHand),
    ];
    return [count, board.draw([hand === 1 && goal && t("how", { target: goal.target })], tools)];
  }
  const gained = h("bdi", { dir: "ltr" }, `+${seat.gained}`);
  return h(
    "div",
    {
      key: hand,
      class: "board watching",
      oncreate: (table) => seat.plays || dealIn([...table.querySelectorAll(".face")]),
    },
    shownHand(stage),
    seat.out
      ? h("p", { role: "status" }, t("sit-out"))
      : seat.solved &&
          h(
            "p",
            { class: "verdict", role: "status" },
            icon("check"),
            t("you-have-it"),
            " ",
            gained,
          ),
    h("div", { class: "progress" }, count, meter(progress.have / (progress.present || 1))),
    seat.host && dock(button([icon("pause"), t("pause")], pause), button(t("end-hand"), endHand)),
  );
}

/** @param {RoomState} room @param {StageOf<"paused">} stage */
export const pausedScene = (room, stage) =>
  h(
    "div",
    { class: "board watching" },
    shownHand({ ...room.board.terms, cards: null, goal: null }),
    h("p", { class: "verdict", role: "status" }, icon("pause"), t("paused")),
    muted(t("paused-left", { seconds: Math.ceil(stage.ms_left / 1000) })),
    room.info.awaits_players && muted(t("awaits-players")),
    room.seat.host &&
      dock(
        button([icon("play"), t("resume")], command(room, { type: "next" }), "primary"),
        finishButton(room),
      ),
  );
