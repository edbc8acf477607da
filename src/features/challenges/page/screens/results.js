// One challenge, for its maker: its links and its results.

/** @import { Results } from "protocol" */
/** @import { Screen } from "../../../../web/page/screen.js" */
import { actions, link, muted, nameText, small } from "../../../../web/page/dom.js";
import { attemptRanking } from "../../../../web/page/parts/lists.js";
import { pageOf, panel } from "../../../../web/page/parts/page.js";
import { fileButtons, linkFields, linksTo, shareButton } from "../../../../web/page/parts/share.js";
import { t } from "../../../../web/page/texts.js";
import { termsText } from "../../../sets/page/set.js";

/** @param {Screen} screen */
export function open(screen) {
  const id = screen.text("id");
  screen.askOnce({ type: "keep_challenge", id });
  return pageOf(
    screen,
    t("mode-challenge"),
    { type: "challenge_results", id },
    (/** @type {Results} */ view) => results(id, view),
  );
}

/** @param {string} id @param {Results} challenge */
function results(id, challenge) {
  const { title, attempts, more } = challenge;
  const links = linksTo(`?challenge=${id}`, `c_${id}`);
  return [
    panel(
      title ? nameText(title) : termsText(challenge),
      title && small(termsText(challenge)),
      linkFields(links),
      actions(
        shareButton(links, title ?? t("challenge-invitation")),
        link(t("play-it"), `?challenge=${id}`),
      ),
    ),
    panel(
      t("results"),
      attempts.length === 0 ? muted(t("nobody-played")) : attemptRanking(attempts),
      more > 0 && muted(t("and-more", { count: more })),
      attempts.length > 0 && actions(fileButtons((kind) => ({ type: "challenge_csv", id, kind }))),
    ),
  ];
}
