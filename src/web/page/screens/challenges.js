// Making a challenge, and the list of those made.

/** @import { Challenge } from "../protocol.js" */
/** @import { Message } from "../connection.js" */
/** @import { View } from "../router.js" */
import { fill, form, h, nameText } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { request } from "../parts/frame.js";
import { handChooser } from "../parts/hand-chooser.js";
import { icon } from "../parts/icons.js";
import { attemptRanking } from "../parts/lists.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { go } from "../router.js";
import { notation, t } from "../texts.js";
import { termsOf } from "./challenge.js";

const LONGEST_TITLE = 60;

/** @param {View} view */
export function open(view) {
  // In the address, pages count from 1.
  const page = Math.max(parseInt((view.query.get("page") ?? "").slice(0, 4)) || 1, 1) - 1;
  const maker = h("div", { class: "if-any" });
  const made = answerTo(view, { type: "challenges", page }, "challenges", (answer) => {
    if (answer.page === 0 && !maker.hasChildNodes())
      fill(maker, makerForm(view, answer.highest_card));
    return list(answer);
  });
  showPage(view, t("challenges"), maker, made);
  view.on("challenge_made", ({ id }) => go(`?at=results&id=${id}`));
}

/** @param {View} view @param {number} highestCard */
function makerForm(view, highestCard) {
  let timed = true;
  const title = h("input", { maxlength: LONGEST_TITLE, dir: "auto", autocomplete: "off" });
  const chooser = handChooser(view, { highestCard });
  async function make() {
    const choice = await chooser.choice();
    if (choice)
      request({ type: "make_challenge", ...choice, title: title.value.trim() || null, timed });
  }
  return panel(
    t("new-challenge"),
    h("small", {}, t("challenge-about")),
    form(
      { class: "stack" },
      make,
      h("label", { class: "field" }, h("span", {}, t("pick-title")), title),
      toggle(t("timed"), timed, (on) => (timed = on)),
      chooser.element,
      h("button", { class: "button primary" }, t("make-challenge")),
    ),
  );
}

/** @param {Message<"challenges">} answer */
function list({ challenges, page, has_older: hasOlder }) {
  /** @param {number} number @param {string} label */
  const to = (number, label) =>
    h("a", { class: "button", href: `./?at=challenges&page=${number}` }, label);
  return [
    h("h2", {}, t("your-challenges"), page > 0 && ` · ${t("pick-page", { page: page + 1 })}`),
    challenges.length === 0
      ? h("p", { class: "muted" }, t("no-challenges"))
      : challenges.map(summary),
    h(
      "div",
      { class: "actions if-any" },
      page > 0 && to(page, t("pick-newer")),
      hasOlder && to(page + 2, t("pick-older")),
    ),
  ];
}

/** @param {Challenge} challenge */
function summary(challenge) {
  const { id, title, made, attempts, more } = challenge;
  const about = `${notation(made)} · ${t("players", { count: attempts.length + more })}`;
  return panel(
    null,
    h(
      "a",
      { class: "spread", href: `./?at=results&id=${id}` },
      h(
        "span",
        {},
        h("b", {}, title ? nameText(title) : termsOf(challenge)),
        " ",
        title && h("small", {}, termsOf(challenge), " "),
        h("small", {}, about),
      ),
      icon("forward"),
    ),
    attempts.length > 0 && attemptRanking(attempts),
  );
}
