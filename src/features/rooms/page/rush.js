// A rush: each player at their own hand, and on the projector how many all have solved.

/** @import { RoomState, StageOf } from "./scene.js" */
import { button, h } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { bigNumber } from "../../../web/page/parts/page.js";
import { tool } from "../../../web/page/table/board.js";
import { fromChat, t } from "../../../web/page/texts.js";
import { classGoal, command, dock, finishButton, hintTool, mayExtend } from "./scene.js";

const SKIP_WITHIN_MS = 3000;

/** @param {RoomState} room @param {StageOf<"rush">} stage */
export function rushScene(room, { game }) {
  const { seat, board, own, progress, screen } = room;
  const pause = command(room, { type: "pause" });
  if (seat.own_hand && !seat.timed_out) {
    const armedFor = own.skipsUntil - performance.now();
    if (armedFor > 0) screen.redrawIn(armedFor + 1);
    function skip() {
      const isMeant = performance.now() < own.skipsUntil;
      own.skipsUntil = isMeant ? 0 : performance.now() + SKIP_WITHIN_MS;
      board.remark(null);
      return isMeant && command(room, { type: "skip", game, hand: seat.hand })();
    }
    const words = own.hint ? fromChat(own.hint) : t("solved-count", { solved: seat.solves });
    return board.draw(
      [armedFor > 0 ? t("room-confirm-skip") : words],
      [
        hintTool(room, game, seat.hand),
        tool("skip", t("skip"), skip, { class: armedFor > 0 ? "tool armed" : "tool" }),
        seat.host && tool("pause", t("pause"), pause),
      ],
    );
  }
  return h(
    "div",
    { class: "board watching tally" },
    seat.plays &&
      h(
        "p",
        { class: "verdict", role: "status" },
        t(seat.timed_out ? "end-timed-out" : "room-rush-done"),
      ),
    seat.plays
      ? bigNumber(seat.solves, t("figure-solved"))
      : bigNumber(progress.have, t("room-solved-by-all")),
    classGoal(room),
    seat.host &&
      dock(
        button([icon("pause"), t("pause")], pause),
        mayExtend(room) && button(t("room-extend"), command(room, { type: "extend", hand: 1 })),
        finishButton(room),
      ),
  );
}
