// After a hand: the solutions that were found and those that were not, and the leaders.

/** @import { FoundSolution, Reveal } from "protocol" */
/** @import { RoomState, StageOf } from "./scene.js" */
import { button, h, muted, nameText, small, sumText } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { ranking, steps } from "../../../web/page/parts/lists.js";
import { meter, panel } from "../../../web/page/parts/page.js";
import { thoughtLine } from "../../../web/page/parts/thought.js";
import { smallHand } from "../../../web/page/table/card.js";
import { phrase, t } from "../../../web/page/texts.js";
import { fieldPanel } from "./field.js";
import { classGoal, command, dock, finishButton, ownPlace, placed } from "./scene.js";
import { teamsPanel } from "./teams.js";

/** @param {RoomState} room @param {StageOf<"reveal">} stage */
export function revealScene(room, { reveal, leaders, next, next_in_ms: ms }) {
  const { seat, info, heardAt, screen } = room;
  const left = Math.max(0, heardAt + (ms ?? 0) - performance.now());
  if (left > 0) screen.redrawIn((left % 1000) + 1);
  const held = seat.host ? info.awaits_players && t("awaits-players") : t("wait-for-host");
  const verdict = info.field
    ? t(seat.knocked_out ? "room-knocked-out" : "room-you-are-in")
    : seat.solved
      ? [icon("check"), t("solved"), " ", h("bdi", { dir: "ltr" }, `+${seat.gained}`)]
      : t(info.ranked ? "not-this-time" : "room-look-at-ways");
  return [
    h(
      "div",
      { class: "scene reveal" },
      seat.plays &&
        (seat.solved || room.sawHand) &&
        h(
          "div",
          { class: "own-result", role: "status" },
          h("h2", { class: "verdict" }, verdict),
          info.ranked && !info.field && h("p", {}, ownPlace(seat)),
        ),
      revealPanel(reveal, info.ranked),
      h(
        "div",
        { class: "stack" },
        classGoal(room),
        info.field && fieldPanel(info.field),
        teamsPanel(room),
        info.ranked &&
          !info.field &&
          panel(
            t("leaders"),
            leaders.length > 0 ? ranking(placed(leaders)) : muted(t("no-leaders")),
          ),
      ),
    ),
    dock(
      muted(ms === null ? held : t("next-in", { seconds: Math.ceil(left / 1000) })),
      seat.host && [
        button(t("next-hand"), command(room, { type: "next", hand: next }), "primary"),
        ms !== null && button(t("pause"), command(room, { type: "pause" })),
        finishButton(room),
      ],
    ),
  ];
}

/** @param {Reveal} reveal @param {boolean} counts It says how many had the hand. */
export function revealPanel({ values, target, solvers, first, solutions }, counts) {
  const found = solutions.filter((entry) => entry.found_by > 0);
  const unfound = solutions.filter((entry) => entry.found_by === 0);
  /**
   * Only the first has its steps, so that the rest fit a projector.
   * @param {FoundSolution} entry
   */
  const stepsOf = (entry) =>
    entry === solutions[0] && [thoughtLine(entry.solution), steps(entry.solution)];
  const foundRow = (/** @type {FoundSolution} */ entry) =>
    h(
      "li",
      {},
      h("b", {}, sumText(entry.solution.sum)),
      counts && small(t("found-by", { count: entry.found_by })),
      meter(entry.found_by / solvers),
      stepsOf(entry),
    );
  return panel(
    h(
      "span",
      { class: "spread" },
      smallHand({ values, target }),
      h(
        "span",
        {},
        counts && t("solvers", { count: solvers }),
        " ",
        first !== null && small(phrase("first-solver", { name: nameText(first) })),
      ),
    ),
    solutions.length === 0 && h("p", {}, t("solution-held")),
    found.length > 0 &&
      h("ul", { class: found.length > 4 ? "found many" : "found" }, found.map(foundRow)),
    unfound.length > 0 && [
      h("h3", {}, t("unfound")),
      h(
        "ul",
        { class: "unfound" },
        unfound.map((entry) =>
          h(
            "li",
            { class: entry === solutions[0] && "explained" },
            h("b", {}, sumText(entry.solution.sum)),
            stepsOf(entry),
          ),
        ),
      ),
    ],
  );
}
