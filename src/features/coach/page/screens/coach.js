// The player's strongest and weakest techniques, and with `technique`, the lesson of one.

/** @import { Coach, CoachedTechnique } from "protocol" */
/** @import { Screen } from "../../../../web/page/screen.js" */
import { button, h, link, small } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { leadsTo, meter, pageOf, panel } from "../../../../web/page/parts/page.js";
import { fromChat, t } from "../../../../web/page/texts.js";
import { start } from "../../../play/page/start.js";

/** @param {string} technique */
const nameOf = (technique) => t("technique", { technique });

/** @param {Screen} screen */
export function open(screen) {
  /** @param {Coach} coach */
  function draw(coach) {
    const find = (/** @type {string | null} */ name) =>
      coach.techniques.find((one) => one.technique === name);
    const [asked, offered] = [find(screen.query.get("technique")), find(coach.offer)];
    if (asked) return lesson(asked, t("mode-drill"));
    return [verdict(coach), offered && lesson(offered, t("coach-next")), list(coach)];
  }
  return pageOf(screen, t("home-coach"), { type: "coach" }, draw);
}

/** @param {Coach} coach */
function verdict({ undecided, strongest, weakest, offer }) {
  if (strongest === null || weakest === null) {
    const practise = link(t("mode-practice"), "?at=practice", "primary");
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
  return panel(
    [small(caption), nameOf(technique)],
    h("p", {}, fromChat(idea)),
    h("p", { class: "example" }, fromChat(example)),
    button([icon("play"), t("coach-start")], () => start({ type: "drill", technique }), "primary"),
    small(drill ?? t("coach-drill-about")),
  );
}

/** The most often solved first. @param {Coach} coach */
function list({ techniques, strongest, hands_counted: most }) {
  /** @param {CoachedTechnique} coached */
  const share = ({ solved, played }) => (played === 0 ? -1 : solved / played);
  const sorted = [...techniques].sort((a, b) => share(b) - share(a));
  return panel(
    t("coach-techniques"),
    small(t("coach-counts", { most }), " ", strongest !== null && t("coach-weighs")),
    small(t("coach-techniques-about")),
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
    small([played === 0 && t("coach-unknown"), drill].filter(Boolean).join(" · ")),
  );
  return h("li", {}, leadsTo(`?at=coach&technique=${technique}`, measure));
}
