// One duel, from its invitation to its result. It follows what the other player does.

/** @import { Duel, Duellist, DuelVerb } from "protocol" */
/** @import { Child } from "../../../../web/page/dom.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */
import { ask } from "../../../../web/page/connection.js";
import { actions, button, h, link, nameText, small } from "../../../../web/page/dom.js";
import { shown, toast } from "../../../../web/page/parts/frame.js";
import { icon } from "../../../../web/page/parts/icons.js";
import { ratingText } from "../../../../web/page/parts/lists.js";
import {
  banner,
  figures,
  heldPanel,
  offerDeferred,
  page,
  panel,
} from "../../../../web/page/parts/page.js";
import { reviewPanel } from "../../../../web/page/parts/review.js";
import { linkFields, linksTo, shareButton } from "../../../../web/page/parts/share.js";
import { redirect } from "../../../../web/page/router.js";
import { burst } from "../../../../web/page/table/motion.js";
import { duration, phrase, t } from "../../../../web/page/texts.js";
import { start } from "../../../play/page/start.js";
import { changeText, onceNamed, paceChip, statusText } from "../parts.js";

/** @param {Duel} duel */
const isSettled = ({ status }) => status === "won" || status === "lost" || status === "drawn";

/** @param {Duel} duel */
const linksOf = ({ id }) => linksTo(`?duel=${id}`, `d_${id}`);

/** @param {Screen} screen */
export function open(screen) {
  screen.tellsItsNews = true;
  const hasJustEnded = screen.handed === "ended";
  /** @param {Duel} duel @param {Duel} [before] */
  const celebrate = ({ is_own: isOwn, status }, before) =>
    isOwn && status === "won" && (before ? before.status !== "won" : hasJustEnded) && burst();
  const id = screen.text("duel") || screen.text("id");
  const watched = screen.watch({ type: "duel", id, request: "show" }, celebrate);

  /** @param {Duel} duel */
  const draw = (duel) => [
    banner(
      h(
        "div",
        { class: "stack", role: "status" },
        isSettled(duel) ? verdict(duel) : standing(duel),
      ),
      actions(buttons(duel)),
    ),
    heldPanel(duel.held),
    hasJustEnded && offerDeferred(),
    duel.status === "inviting" && panel(null, linkFields(linksOf(duel))),
    duel.first.hands && scoreSheet(duel),
    reviewPanel(duel.review),
  ];
  return () =>
    page(t("mode-duel"), shown(watched, draw, link(t("duels-all"), "?at=duels", "primary")));
}

/** @param {Duel} duel */
function standing(duel) {
  const { is_own: isOwn, first, second, hours_left: hours } = duel;
  const name = nameText((isOwn ? second : first)?.name ?? "");
  const time =
    hours && (hours > 48 ? t("days", { days: Math.ceil(hours / 24) }) : t("hours", { hours }));
  return [
    h("h2", { class: "outcome" }, icon("swords"), statusText(duel)),
    h("p", {}, phrase(`about-${duel.status.replace("_", "-")}`, { name })),
    time && small(t("duel-time-left", { time })),
  ];
}

/** @param {Duel} duel */
function verdict({ status, is_own: isOwn, rated, first, second }) {
  const winner = status === "won" ? first : second;
  const words =
    status === "drawn" || !winner
      ? t("duel-drawn")
      : isOwn && status === "won"
        ? t("duel-you-win")
        : phrase("duel-wins", { name: nameText(winner.name) });
  const { rating, change, wins } = first;
  return [
    h(
      "h2",
      { class: "outcome" },
      icon(isOwn && status === "won" ? "trophy" : "swords"),
      h("span", {}, words),
    ),
    rating && change !== null
      ? figures(
          [rating.points + change, t("figure-rating")],
          [changeText(change), t("figure-change")],
        )
      : rated && h("p", {}, t("duel-not-rated")),
    wins !== null && second && figures([`${wins} : ${second.wins}`, t("figure-rivalry")]),
  ];
}

/** @param {Duel} duel */
function buttons(duel) {
  const { id, status } = duel;
  /** @param {DuelVerb} request */
  const asks = (request) => () => ask({ type: "duel", id, request });
  /** @param {DuelVerb} request */
  const starts = (request) => () =>
    onceNamed(async () => {
      const played = /** @type {Duel | undefined} */ (
        await start({ type: "duel", id, request }, redirect)
      );
      if (!played || played.id === id) return;
      redirect(`?duel=${played.id}`);
      toast(t("duel-had-rematch"));
    });
  const isInviting = status === "inviting";
  const label = t(status === "invited" ? "accept" : status === "playing" ? "resume" : "play-hands");
  const leadsOn = isInviting || duel.may_play || duel.may_rematch;
  return [
    isInviting && shareButton(linksOf(duel), t("duel-invitation")),
    duel.may_play && button(label, starts("play"), isInviting ? "" : "primary"),
    duel.may_rematch && button(t("rematch"), starts("rematch"), "primary"),
    duel.may_decline && button(t("decline"), asks("decline")),
    duel.may_withdraw && button(t("withdraw"), asks("withdraw")),
    duel.rated &&
      !duel.may_play &&
      button(t("find-another"), () => start({ type: "find_opponent" }, redirect)),
    !leadsOn && link(t("duels-all"), "?at=duels"),
  ];
}

/** Each hand for both, side by side. @param {Duel} duel */
function scoreSheet({ is_own: isOwn, first, second }) {
  const sides = second?.hands ? [first, second] : [first];
  /** @param {string | number} title @param {(side: Duellist) => Child} cell */
  const row = (title, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      sides.map((side) => h("td", {}, cell(side))),
    );
  const heads = sides.map((side) =>
    h(
      "th",
      { scope: "col" },
      isOwn && side === first ? t("duel-you") : nameText(side.name),
      side.rating && small(ratingText(side.rating)),
    ),
  );
  const hands = (first.hands ?? []).map((_, at) =>
    row(at + 1, ({ hands }) => (hands?.[at] ? paceChip(hands[at]) : "…")),
  );
  const total = row(t("duel-total"), ({ hands, ms }) => [
    h(
      "b",
      {},
      t("solved-count", { solved: hands?.filter(({ end }) => end !== "missed").length ?? 0 }),
    ),
    " ",
    small(duration(ms)),
  ]);
  const isHinted = sides.some(({ hands }) => hands?.some(({ end }) => end === "hinted"));
  return panel(
    null,
    h(
      "table",
      { class: "sheet" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("duel-hand")), heads)),
      h("tbody", {}, hands),
      h("tfoot", {}, total),
    ),
    isHinted && small(t("duel-hints")),
  );
}
