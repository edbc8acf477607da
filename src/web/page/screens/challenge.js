// One challenge, for its maker: its links and its results.

/** @import { Challenge } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { button, h, nameText } from "../dom.js";
import { levelText } from "../parts/choices.js";
import { request } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { attemptRanking } from "../parts/lists.js";
import { answerTo, panel, showPage } from "../parts/page.js";
import { csvButton, linkField, share, takeFiles } from "../parts/share.js";
import { inTelegram } from "../telegram.js";
import { t } from "../texts.js";

/** @param {Challenge} challenge */
export const termsOf = ({ hands, level, seconds, highest_card, technique, no_fractions }) =>
  [
    t("hands", { hands }),
    level && levelText(level),
    seconds === null ? t("untimed") : t("seconds-a-hand", { seconds }),
    highest_card < 13 && `1–${highest_card}`,
    technique && t("technique", { technique }),
    no_fractions && t("no-fractions"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {View} view */
export function open(view) {
  const id = (view.query.get("id") ?? "").slice(0, 100);
  takeFiles(view);
  showPage(
    view,
    t("mode-challenge"),
    answerTo(view, { type: "challenge_results", id }, "challenge_results", results),
  );
}

/** @param {Challenge} challenge */
function results(challenge) {
  const { id, title, link, telegram_link: inChat, attempts, more } = challenge;
  return [
    panel(
      title ? nameText(title) : termsOf(challenge),
      title && h("small", {}, termsOf(challenge)),
      linkField(t("link"), link),
      inChat && linkField(t("link-telegram"), inChat),
      h(
        "div",
        { class: "actions" },
        button(
          [icon("share"), t("share")],
          () => share((inTelegram && inChat) || link, title ?? t("challenge-invitation")),
          "primary",
        ),
        h("a", { class: "button", href: `./?challenge=${id}` }, t("play-it")),
      ),
    ),
    panel(
      t("results"),
      attempts.length === 0
        ? h("p", { class: "muted" }, t("nobody-played"))
        : attemptRanking(attempts),
      more > 0 && h("p", { class: "muted" }, t("and-more", { count: more })),
      h(
        "div",
        { class: "actions" },
        button(t("refresh"), () => request({ type: "challenge_results", id })),
        attempts.length > 0 && csvButton(() => request({ type: "challenge_csv", id })),
      ),
    ),
  ];
}
