// Under a duel's clock: who the opponent is, and how each hand went for them.

/** @import { Hand, Opponent, Pace } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { fill, h, nameText } from "../dom.js";
import { t } from "../texts.js";
import { paceChip } from "./duels.js";
import { ratingText } from "./lists.js";
import { pop } from "./motion.js";

/**
 * @param {View} view @param {HTMLElement} element
 * @returns {(hand: Hand, heardAt: number, opponent: Opponent | null) => void}
 */
export function paceIn(view, element) {
  let timer = 0;
  view.signal.addEventListener("abort", () => clearTimeout(timer));

  return function show(hand, heardAt, opponent) {
    clearTimeout(timer);
    if (!opponent)
      return fill(element, h("p", {}, t(hand.awaits_opponent ? "pace-queued" : "pace-first")));

    const { name, rating, live, progress, this_hand: open } = opponent;
    const taken = (hand.ms_in_all ?? 0) - (hand.ms_left ?? 0) + performance.now() - heardAt;
    /** @type {Pace[]} */
    const known = open && open.ms <= taken ? [...opponent.hands, open] : opponent.hands;
    const chips = Array.from({ length: hand.of ?? 0 }, (_, at) => {
      const isOnIt = at === known.length && at < hand.hand && hand.cards;
      return h("li", {}, known[at] ? paceChip(known[at]) : h("span", { class: "chip" }, isOnIt && "…"));
    });
    fill(
      element,
      h(
        "p",
        {},
        h("b", {}, nameText(name)),
        rating && h("span", {}, ratingText(rating)),
        live && h("span", { class: "live" }, t("pace-live", { number: progress + 1 })),
      ),
      h("ol", { "aria-label": t("pace") }, chips),
    );
    if (!open || open.ms <= taken) return;
    timer = setTimeout(() => {
      show(hand, heardAt, { ...opponent, hands: [...known, open], this_hand: null });
      element.querySelectorAll("li").forEach((chip, at) => at === known.length && pop(chip));
    }, open.ms - taken);
  };
}
