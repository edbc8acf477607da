// What a duel adds to its game: under the clock, who the opponent is and how each hand went for them.

/** @import { DuelPart, Hand, Opponent, Result } from "protocol" */
/** @import { Screen, Watched } from "../../../../web/page/screen.js" */
import { h, nameText, small } from "../../../../web/page/dom.js";
import { ratingText } from "../../../../web/page/parts/lists.js";
import { t } from "../../../../web/page/texts.js";
import { paceChip } from "../parts.js";

/** @param {Result & DuelPart} result */
export const addressOfResult = ({ duel }) => `?duel=${duel.id}`;

/** @param {Screen} screen */
export function beside(screen) {
  /** @type {Watched<Opponent>} */
  const watched = screen.watch({ type: "opponent" });
  return (/** @type {Hand} */ hand) => [
    watched.view?.game === hand.game && paceOf(hand, watched.view),
    !hand.cards && small(t("duel-face-down")),
  ];
}

/** @param {Hand} hand @param {Opponent} view */
function paceOf(hand, { hand: number, opponent, awaits_opponent: isQueued }) {
  if (!opponent) return h("p", {}, t(isQueued ? "pace-queued" : "pace-first"));
  const { name, rating, live, progress, hands, this_hand: open } = opponent;
  const known = open && number === hand.hand ? [...hands, open] : hands;
  const chips = Array.from({ length: hand.of ?? 0 }, (_, at) => {
    const isOnIt = at === known.length && at < hand.hand && hand.cards;
    const chip = known[at] ? paceChip(known[at]) : h("span", { class: "chip" }, isOnIt && "…");
    return h("li", { class: known[at] === open && "fresh" }, chip);
  });
  return [
    h(
      "p",
      {},
      h("b", {}, nameText(name)),
      " ",
      rating && h("span", {}, ratingText(rating)),
      live && h("span", { class: "live" }, t("pace-live", { number: progress + 1 })),
    ),
    h("ol", { "aria-label": t("pace") }, chips),
  ];
}
