// An open hand, for one who solves it and for one who watches; and the pause that hides it.

/** @import { Card } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { Room, Scene, StageOf } from "./scene.js" */
import { button, h } from "../dom.js";
import { tool } from "../parts/board.js";
import { face, handArea, shownCard } from "../parts/card.js";
import { icon } from "../parts/icons.js";
import { dealIn } from "../parts/motion.js";
import { t } from "../texts.js";
import { command, dock, finishButton, isProjector, leftOf, setText } from "./scene.js";

/** @param {Room} room @param {StageOf<"hand">} stage @returns {Scene} */
export function handScene(room, stage) {
  const { seat, board, clock } = room;
  const pause = () => command({ type: "pause" });
  const endHand = () => command({ type: "end_hand", hand: stage.hand });
  const count = h("p", { class: "count" });
  const bar = h("span");
  let heardAt = 0;

  /** @param {Room} room */
  function update(room) {
    const { info, progress } = room;
    setText(count, t("have-it", progress));
    bar.style.transform = `scaleX(${progress.have / (progress.present || 1)})`;
    if (info.stage.type === "hand" && heardAt !== room.heardAt)
      clock.run(leftOf(room, info.stage.ms_left), info.settings.seconds * 1000);
    heardAt = room.heardAt;
  }

  if (seat.plays && !seat.solved && !seat.out) {
    board.setTools(
      ...(seat.controls
        ? [tool("pause", t("pause"), pause), tool("skip", t("end-hand"), endHand)]
        : []),
    );
    if (board.deal(`${stage.game}/${stage.hand}`, stage.cards) && stage.hand === 1)
      board.say(t("how"));
    return { element: [count, board.element], update };
  }

  const cards = spread(stage.cards);
  if (isProjector(room)) dealIn([...cards.querySelectorAll(".face")]);
  const element = watching(
    cards,
    seat.out
      ? h("p", { role: "status" }, t("sit-out"))
      : seat.solved &&
          h(
            "p",
            { class: "verdict", role: "status" },
            icon("check"),
            t("you-have-it"),
            " ",
            h("bdi", { dir: "ltr" }, `+${seat.gained}`),
          ),
    h("div", { class: "progress" }, count, h("span", { class: "meter" }, bar)),
    seat.controls &&
      dock(button([icon("pause"), t("pause")], pause), button(t("end-hand"), endHand)),
  );
  return { element, update };
}

/** @param {Room} room @param {StageOf<"paused">} stage @returns {Scene} */
export function pausedScene({ seat, info }, stage) {
  const resume = button([icon("play"), t("resume")], () => command({ type: "next" }), "primary");
  const element = watching(
    spread([null, null, null, null]),
    h("p", { class: "verdict", role: "status" }, icon("pause"), t("paused")),
    h("p", { class: "muted" }, t("paused-left", { seconds: Math.ceil(stage.ms_left / 1000) })),
    info.awaits_players && h("p", { class: "muted" }, t("awaits-players")),
    seat.controls && dock(resume, finishButton()),
  );
  return { element };
}

/** @param {Child[]} children */
const watching = (...children) => h("div", { class: "board watching" }, ...children);

/** @param {(Card | null)[]} cards */
function spread(cards) {
  const places = cards.map((card) =>
    h("div", { class: "place" }, card ? shownCard(card) : h("span", { class: "card" }, face(null))),
  );
  return handArea(h("div", { class: "hand" }, places));
}
