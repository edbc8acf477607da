// After a hand: the solutions that were found and those that were not, and the leaders.

/** @import { FoundSolution, Reveal } from "../protocol.js" */
/** @import { Room, Scene, StageOf } from "./scene.js" */
import { button, fill, h, nameText, sumText } from "../dom.js";
import { smallHand } from "../parts/card.js";
import { icon } from "../parts/icons.js";
import { ranking, steps } from "../parts/lists.js";
import { meter, panel } from "../parts/page.js";
import { thoughtLine } from "../parts/thought.js";
import { phrase, t } from "../texts.js";
import { command, dock, finishButton, leftOf, ownPlace, placed, setText } from "./scene.js";

/** @param {Room} room @param {StageOf<"reveal">} stage @returns {Scene} */
export function revealScene({ seat, info }, { reveal, leaders }) {
  const own = h("div", { class: "own-result", role: "status" });
  const waiting = h("p", { class: "muted" });
  const next = button(t("next-hand"), () => command({ type: "next" }), "primary");
  const pause = button(t("pause"), () => command({ type: "pause" }));
  let timer = 0;
  let ownSource = "";

  /** @param {Room} room */
  function update(room) {
    const { seat, info } = room;
    const ms = info.stage.type === "reveal" ? info.stage.next_in_ms : null;
    clearTimeout(timer);
    pause.hidden = ms === null;
    if (ms === null) {
      const ofHost = info.awaits_players ? t("awaits-players") : "";
      setText(waiting, seat.controls ? ofHost : t("wait-for-host"));
    } else {
      const left = leftOf(room, ms);
      setText(waiting, t("next-in", { seconds: Math.ceil(left / 1000) }));
      if (left > 0) timer = setTimeout(() => update(room), (left % 1000) + 1);
    }
    if (ownSource === JSON.stringify(seat)) return;
    ownSource = JSON.stringify(seat);
    const verdict = seat.solved
      ? [icon("check"), t("solved"), " ", h("bdi", { dir: "ltr" }, `+${seat.gained}`)]
      : t("not-this-time");
    fill(own, h("h2", { class: "verdict" }, verdict), h("p", {}, ownPlace(seat)));
  }

  const top =
    leaders.length > 0 ? ranking(placed(leaders)) : h("p", { class: "muted" }, t("no-leaders"));
  return {
    element: [
      h(
        "div",
        { class: "scene reveal" },
        seat.plays && own,
        revealPanel(reveal),
        info.ranked && panel(t("leaders"), top),
      ),
      dock(waiting, seat.controls && [next, pause, finishButton()]),
    ],
    update,
    end: () => clearTimeout(timer),
  };
}

/** @param {Reveal} reveal */
export function revealPanel({ values, solvers, first, solutions }) {
  const found = solutions.filter((entry) => entry.found_by > 0);
  const unfound = solutions.filter((entry) => entry.found_by === 0);
  /** Only the first has its steps, so that the rest fit a projector. @param {FoundSolution} entry */
  const stepsOf = (entry) =>
    entry === solutions[0] && [thoughtLine(entry.solution), steps(entry.solution)];
  const foundRow = (/** @type {FoundSolution} */ entry) =>
    h(
      "li",
      {},
      h("b", {}, sumText(entry.solution.sum)),
      h("small", {}, t("found-by", { count: entry.found_by })),
      meter(entry.found_by / solvers),
      stepsOf(entry),
    );
  return panel(
    h(
      "span",
      { class: "spread" },
      smallHand(values),
      h(
        "span",
        {},
        t("solvers", { count: solvers }),
        " ",
        first !== null && h("small", {}, phrase("first-solver", { name: nameText(first) })),
      ),
    ),
    solutions.length === 0 && h("p", {}, t("solution-held")),
    found.length > 0 && h("ul", { class: found.length > 4 ? "found many" : "found" }, found.map(foundRow)),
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
