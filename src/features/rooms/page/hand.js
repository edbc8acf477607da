// An open hand, for one who solves it and for one who watches; and the pause that hides it.

/** @import { RoomState, StageOf } from "./scene.js" */
import { actions, button, h, muted } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { meter } from "../../../web/page/parts/page.js";
import { tool } from "../../../web/page/table/board.js";
import { shownHand } from "../../../web/page/table/card.js";
import { dealIn } from "../../../web/page/table/motion.js";
import { fromChat, t } from "../../../web/page/texts.js";
import { fieldLine } from "./field.js";
import { classGoal, command, dock, finishButton, hintTool, mayExtend } from "./scene.js";

/** @param {RoomState} room @param {StageOf<"hand">} stage */
export function handScene(room, stage) {
  const { game, hand, goal } = stage;
  const { seat, board, progress, info, own } = room;
  const [pause, endHand] = [
    command(room, { type: "pause" }),
    command(room, { type: "end_hand", hand }),
  ];
  const count = h(
    "p",
    { class: "count" },
    info.field
      ? fieldLine(info.field)
      : t("have-it", { have: progress.have, present: progress.present }),
  );
  const [found, all] = seat.ways ?? [0, 0];
  const mayFindMore = seat.solved && found < all;
  if (
    seat.plays &&
    !seat.out &&
    !seat.timed_out &&
    (!seat.solved || (mayFindMore && own.seeksMore))
  ) {
    const tools = [
      !seat.solved && hintTool(room, game, hand),
      seat.host && [tool("pause", t("pause"), pause), tool("skip", t("end-hand"), endHand)],
    ];
    const how = seat.knocked_out
      ? t("room-knocked-out")
      : hand === 1 && goal && t("how", { target: goal.target });
    const words = seat.solved
      ? t("ways-found", { found, all })
      : own.hint
        ? fromChat(own.hint)
        : how;
    return [info.ranked && count, board.draw([words], tools)];
  }
  const extend = command(room, { type: "extend", hand });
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
            !info.field && gained,
          ),
    seat.timed_out && h("p", { class: "verdict", role: "status" }, t("end-timed-out")),
    found > 1 && muted(t("ways-found", { found, all })),
    mayFindMore && actions(button(t("room-another-way"), () => (own.seeksMore = true), "primary")),
    classGoal(room) ??
      h("div", { class: "progress" }, count, meter(progress.have / (progress.present || 1))),
    seat.host &&
      dock(
        !info.contest && button([icon("pause"), t("pause")], pause),
        mayExtend(room) && button(t("room-extend"), extend),
        button(t("end-hand"), endHand),
      ),
  );
}

/** @param {RoomState} room @param {StageOf<"paused">} stage */
export const pausedScene = (room, stage) =>
  h(
    "div",
    { class: "board watching" },
    shownHand({ ...room.board.terms, cards: null, goal: null }),
    h("p", { class: "verdict", role: "status" }, icon("pause"), t("paused")),
    room.info.settings.seconds > 0 &&
      muted(t("paused-left", { seconds: Math.ceil(stage.ms_left / 1000) })),
    room.info.awaits_players && muted(t("awaits-players")),
    room.seat.host &&
      dock(
        button(
          [icon("play"), t("resume")],
          command(room, { type: "next", hand: stage.hand }),
          "primary",
        ),
        mayExtend(room) &&
          button(t("room-extend"), command(room, { type: "extend", hand: stage.hand })),
        finishButton(room),
      ),
  );
