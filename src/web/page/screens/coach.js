// The player's strongest and weakest techniques, and with `technique`, the lesson of one.

/** @import { Coach, CoachedTechnique } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { button, h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { answerTo, meter, panel, showPage } from "../parts/page.js";
import { go } from "../router.js";
import { fromChat, t } from "../texts.js";

/** @param {string} technique */
const nameOf = (technique) => t("technique", { technique });

/** @param {View} view */
export function open(view) {
  /** @param {Coach} coach */
  function draw(coach) {
    const find = (/** @type {string | null} */ name) =>
      coach.techniques.find((one) => one.technique === name);
    const [asked, offered] = [find(view.query.get("technique")), find(coach.offer)];
    if (asked) return lesson(asked, t("mode-drill"));
    return [verdict(coach), offered && lesson(offered, t("coach-next")), list(coach)];
  }
  showPage(view, t("home-coach"), answerTo(view, { type: "coach" }, "coach", draw));
}

/** @param {Coach} coach */
function verdict({ undecided, strongest, weakest, offer }) {
  if (strongest === null || weakest === null) {
    const practise = h("a", { class: "button primary", href: "./?at=practice" }, t("mode-practice"));
    return panel(null, h("p", {}, undecided), offer === null && practise);
  }
  /** @param {string} caption @param {string} technique */
  const named = (caption, technique) =>
    h("div", { class: "panel" }, h("dt", {}, caption), h("dd", {}, nameOf(technique)));
  return h(
    "dl",
    { class: "extremes" },
    named(t("coach-strongest"), strongest),
    named(t("coach-weakest"), weakest),
  );
}

/** @param {CoachedTechnique} coached @param {string} caption */
function lesson({ technique, lesson: [idea, example], drill }, caption) {
  const start = () => go(`?at=drill&technique=${technique}`);
  return panel(
    [h("small", {}, caption), nameOf(technique)],
    h("p", {}, fromChat(idea)),
    h("p", { class: "example" }, fromChat(example)),
    button([icon("play"), t("coach-start")], start, "primary"),
    h("small", {}, drill ?? t("coach-drill-about")),
  );
}

/** The most often solved first. @param {Coach} coach */
function list({ techniques, strongest, hands_counted: most }) {
  /** @param {CoachedTechnique} coached */
  const share = ({ solved, played }) => (played === 0 ? -1 : solved / played);
  const sorted = [...techniques].sort((a, b) => share(b) - share(a));
  return panel(
    t("coach-techniques"),
    h("small", {}, t("coach-counts", { most }), " ", strongest !== null && t("coach-weighs")),
    h("small", {}, t("coach-techniques-about")),
    h("ul", { class: "techniques" }, sorted.map(row)),
  );
}

/** @param {CoachedTechnique} coached */
function row({ technique, solved, played, drill }) {
  const measure = h(
    "span",
    { class: "measure" },
    h("b", {}, nameOf(technique)),
    " ",
    h("span", {}, played > 0 && t("coach-count", { solved, played })),
    played > 0 && meter(solved / played),
    " ",
    h("small", {}, [played === 0 && t("coach-unknown"), drill].filter(Boolean).join(" · ")),
  );
  const href = `./?at=coach&technique=${technique}`;
  return h("li", {}, h("a", { class: "spread", href }, measure, icon("forward")));
}
