// A set of hands, which is today's five or a challenge: before the player's go at it, and after.

/** @import { Result, Review, SetPage, SetPart, SetResult, SetTerms } from "protocol" */
/** @import { Screen, Watched } from "../../../web/page/screen.js" */
import { player } from "../../../web/page/connection.js";
import { button, h, link, muted, small } from "../../../web/page/dom.js";
import { form, submitButton } from "../../../web/page/parts/forms.js";
import { homeButton, onFelt, shown, state } from "../../../web/page/parts/frame.js";
import { attemptRanking, squares } from "../../../web/page/parts/lists.js";
import { namePrompt, needsName, rename } from "../../../web/page/parts/name.js";
import { bigNumber, figures, heldPanel, panel, rankFigure } from "../../../web/page/parts/page.js";
import { squareOf } from "../../../web/page/parts/review.js";
import { linksTo, shareButton } from "../../../web/page/parts/share.js";
import { redirect } from "../../../web/page/router.js";
import { duration, isolated, t } from "../../../web/page/texts.js";
import { termsOf } from "../../choosing/page/presets.js";
import { showIfUnderWay } from "../../play/page/landing.js";
import { resultPage } from "../../play/page/result.js";
import { start } from "../../play/page/start.js";

/** @param {SetTerms} terms */
export const termsText = ({ hands, seconds, ...terms }) =>
  [
    t("hands", { hands }),
    ...termsOf(terms),
    seconds === null ? t("untimed") : t("seconds-a-hand", { seconds }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {SetTerms} terms */
const titleOf = ({ id, title }) =>
  title ? isolated(title) : t(id ? "mode-challenge" : "mode-daily");

/** @param {Screen} screen @param {string | null} id A challenge's. */
export function openSet(screen, id) {
  /** @type {Watched<SetPage>} */
  const watched = screen.watch({ type: "set", id });
  showIfUnderWay(screen, ({ mode, set }) => (id ? set === id : mode === "daily"));
  const play = () => start(id === null ? { type: "daily" } : { type: "challenge", id }, redirect);

  /** @param {SetPage} view */
  function invitation({ terms, go }) {
    if (go === "spent") return state("daily", t("daily-tomorrow"), homeButton());
    if (go === "begun")
      return state("pause", t("challenge-paused"), button(t("resume"), play, "primary"));
    const heading = [t(id ? "challenge-invited" : "mode-daily"), " ", small(termsText(terms))];
    // A challenge's maker and players will see the name.
    if (id && needsName())
      return namePrompt(heading, t("challenge-name"), t("start"), (name) =>
        rename(name).then(play),
      );
    const about = muted(t(id ? "challenge-name" : "help-daily"));
    return form(
      "prompt stack",
      play,
      h("h2", {}, heading),
      about,
      submitButton(t("start"), "primary large"),
    );
  }

  return () => {
    const { view } = watched;
    if (view?.set) return resultPage({ review: view.review }, partsOf(view.set, view.review));
    return onFelt(view ? titleOf(view.terms) : t("title"), shown(watched, invitation));
  };
}

/** @param {Result & SetPart} result */
export const drawResult = (result) => resultPage(result, partsOf(result.set, result.review));

/** @param {SetResult} set @param {Review} review */
const partsOf = (set, review) => ({
  title: titleOf(set),
  headline: [
    bigNumber(`${set.solved}/${set.hands}`, t("figure-solved")),
    squares(review.map(squareOf)),
    figures(
      [duration(set.ms), t("figure-time")],
      rankFigure(set.rank),
      set.streak !== null && [set.streak, t("figure-streak")],
    ),
    !set.id && muted(t("daily-tomorrow")),
  ],
  buttons: [
    shareButton(linksTo(set.id ? `?challenge=${set.id}` : "?at=daily"), set.share),
    !set.id && player?.meets_strangers ? link(t("top"), "?at=top&list=daily") : link(t("home"), ""),
  ],
  below: [
    heldPanel(set.held),
    set.leaders.length > 0 && panel(t("leaders"), attemptRanking(set.leaders, set.own_row)),
  ],
});
