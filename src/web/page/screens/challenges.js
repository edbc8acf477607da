// Making a challenge, and the list of those made.

/** @import { Challenge, FromPage } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { form, h } from "../dom.js";
import { levelChoice, numberChoice, toggle } from "../parts/choices.js";
import { request } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { attemptRanking } from "../parts/lists.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { go } from "../router.js";
import { t } from "../texts.js";
import { termsOf } from "./challenge.js";

/** @param {View} view */
export function open(view) {
  /** @type {Extract<FromPage, { type: "make_challenge" }>} */
  const order = { type: "make_challenge", hands: 5, level: null, timed: true };
  const maker = form(
    { class: "stack" },
    () => request(order),
    numberChoice(
      { name: "hands", label: t("setting-hands"), usual: [5, 10, 20], min: 1, max: 50 },
      order.hands,
      (hands) => (order.hands = hands),
    ),
    levelChoice(order.level, (level) => (order.level = level)),
    toggle(t("timed"), order.timed, (timed) => (order.timed = timed)),
    h("button", { class: "button primary" }, t("make-challenge")),
  );
  const made = answerTo(view, { type: "challenges" }, "challenges", ({ challenges }) => [
    h("h2", {}, t("your-challenges")),
    challenges.length === 0
      ? h("p", { class: "muted" }, t("no-challenges"))
      : challenges.map(summary),
  ]);
  showPage(
    view,
    t("challenges"),
    panel(t("new-challenge"), h("small", {}, t("challenge-about")), maker),
    made,
  );
  view.on("challenge_made", ({ id }) => go(`?at=results&id=${id}`));
}

/** @param {Challenge} challenge */
function summary(challenge) {
  const { id, made, attempts, more } = challenge;
  const about = `${made} · ${t("players", { count: attempts.length + more })}`;
  return panel(
    null,
    h(
      "a",
      { class: "spread", href: `./?at=results&id=${id}` },
      h("span", {}, h("b", {}, termsOf(challenge)), " ", h("small", {}, about)),
      icon("forward"),
    ),
    attempts.length > 0 && attemptRanking(attempts),
  );
}
