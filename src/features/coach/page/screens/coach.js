// The player's path as a map, with their strongest and weakest; and with `stage`, the lesson of one.

/** @import { Coach, PathStage } from "protocol" */
/** @import { Child } from "../../../../web/page/dom.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */

import { button, h, small } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { pageOf, panel, spread } from "../../../../web/page/parts/page.js";
import { fromChat, t } from "../../../../web/page/texts.js";
import { start } from "../../../play/page/start.js";
import { stageText, starRow } from "../stages.js";

/** Two stars pass a stage. */
const PASS = 2;

/** @param {Screen} screen */
export function open(screen) {
  /** @param {Coach} coach */
  function draw(coach) {
    const [asked, next, offered] = [screen.text("stage"), coach.next, coach.offer].map((name) =>
      coach.path.find(({ stage }) => stage === name),
    );
    if (asked) return lesson(asked, t("stage-number", { number: coach.path.indexOf(asked) + 1 }));
    return [
      next ? lesson(next, t("coach-next")) : placing("primary"),
      offered && offered !== next && lesson(offered, t("coach-offer"), ""),
      panel(t("coach-path"), h("ol", { class: "path" }, coach.path.map(stop(next)))),
      verdict(coach),
      next && placing(""),
    ];
  }
  return pageOf(screen, t("home-coach"), { type: "coach" }, draw);
}

/** @param {string} look */
const placing = (look) =>
  panel(
    null,
    h("p", {}, t("coach-place-about")),
    button(t("coach-place"), () => start({ type: "place" }), look),
  );

/** @param {Coach} coach */
function verdict({ undecided, strongest, weakest, hands_counted: most }) {
  if (strongest === null || weakest === null) return panel(null, h("p", {}, undecided));
  /** @param {string} caption @param {string} technique */
  const named = (caption, technique) =>
    h("div", {}, h("dt", {}, caption), h("dd", {}, t("technique", { technique })));
  const both = [named(t("coach-strongest"), strongest), named(t("coach-weakest"), weakest)];
  return panel(
    null,
    h("dl", { class: "extremes" }, both),
    small(t("coach-counts", { most }), " ", t("coach-weighs")),
  );
}

/** @param {PathStage} one @param {string} caption */
function lesson({ stage, stars, lesson: [idea, example], drill }, caption, look = "primary") {
  return panel(
    [small(caption), " ", spread(stageText(stage), starRow(stars))],
    h("p", {}, fromChat(idea)),
    example && h("p", { class: "example" }, fromChat(example)),
    button([icon("play"), t("coach-start")], () => start({ type: "drill", stage }), look),
    small(drill ?? t("coach-drill-about")),
  );
}

/** @param {PathStage} [next] @returns {(one: PathStage, at: number) => Child} */
const stop = (next) => (one, at) => {
  const { stage, stars, count, drill } = one;
  const notes = [count && count.played > 0 && t("coach-count", count), drill].filter(Boolean);
  return h(
    "li",
    { class: stars >= PASS && "passed" },
    h(
      "a",
      { href: `./?at=coach&stage=${stage}`, "aria-current": one === next && "step" },
      h("span", { class: "stone" }, at + 1),
      " ",
      h("span", { class: "who" }, h("b", {}, stageText(stage)), " ", small(notes.join(" · "))),
      starRow(stars),
    ),
  );
};
