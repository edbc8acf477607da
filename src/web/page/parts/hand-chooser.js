// Choosing the hands of a set, drawn or the maker's own, with a preview in which any can be swapped.
// It needs the style and the texts of `pick`.

/** @import { HandChoice, PreviewedHand } from "../protocol.js" */
/** @import { Message } from "../connection.js" */
/** @import { View } from "../router.js" */
import { button, fill, h } from "../dom.js";
import { t } from "../texts.js";
import { smallHand } from "./card.js";
import { choices, deckChoice, levelChoice, levelText, numberChoice, toggle } from "./choices.js";
import { iconButton, request } from "./frame.js";

const TECHNIQUES = [
  "adding_up",
  "three_times_eight",
  "four_times_six",
  "two_times_twelve",
  "product_then_adjust",
  "dividing_down",
  "cancelling_pair",
  "fraction",
];
const UNFILTERED = { level: null, highest_card: 13, technique: null, no_fractions: false };

let lastId = 0;

/** @param {PreviewedHand[]} hands */
const asList = (hands) => hands.map(({ values }) => values.join(" ")).join("\n");

/**
 * `choice` gives what to send, or `null` once it has shown what is wrong.
 * @param {View} view
 * @param {{ highestCard?: number }} [start]
 */
export function handChooser(view, { highestCard = 13 } = {}) {
  /** @type {HandChoice} */
  const draw = { ...UNFILTERED, hands: 5, highest_card: highestCard, list: null };
  let isOwn = false;
  /** What is shown is what is set. @type {PreviewedHand[] | null} */
  let shown = null;
  /** The one request whose answer counts. @type {{ id: number, settle: (answer: Message<"preview"> | null) => void } | null} */
  let waiting = null;

  const preview = h("div", { class: "stack" });
  const refusal = h("p", { class: "bad refusal if-any", role: "alert" });
  const list = h("textarea", {
    rows: 6,
    dir: "ltr",
    spellcheck: "false",
    placeholder: "3 3 8 8\nA 5 5 5\n10 J Q K",
    oninput: forget,
  });
  const own = h(
    "div",
    { class: "stack" },
    h("label", { class: "field" }, h("span", {}, t("pick-list")), list),
    h("small", { class: "beneath" }, t("pick-list-about")),
  );
  const drawn = drawFields(draw, forget);
  // The fields that are not in use are out of the form, so that they cannot hold it up.
  const fields = h("div", {}, drawn);

  function forget() {
    waiting?.settle(null);
    waiting = null;
    show(null);
  }

  /** @param {PreviewedHand[] | null} hands @param {string | null} [why] */
  function show(hands, why = null) {
    shown = hands;
    fill(refusal, why);
    if (why) refusal.scrollIntoView({ block: "nearest" });
    fill(
      preview,
      hands && h("ol", { class: "preview", "aria-label": t("pick-hands") }, hands.map(row)),
      !(hands && isOwn) && button(t(hands ? "pick-again" : "pick-preview"), showAfresh),
    );
  }

  /** @param {PreviewedHand} hand @param {number} at */
  function row({ values, level }, at) {
    return h(
      "li",
      {},
      h("span", { class: "muted" }, at + 1),
      smallHand(values),
      h("small", {}, levelText(level)),
      iconButton("swap", t("pick-swap", { number: at + 1 }), () => swap(at)),
    );
  }

  /** @returns {HandChoice} */
  function chosen(hands = shown) {
    const choice = isOwn ? { ...UNFILTERED, hands: 1, list: list.value } : { ...draw };
    return hands ? { ...choice, hands: hands.length, list: asList(hands) } : choice;
  }

  /**
   * @param {HandChoice} choice
   * @param {number | null} swap
   * @returns {Promise<Message<"preview"> | null>}
   */
  function ask(choice, swap) {
    waiting?.settle(null);
    const id = ++lastId;
    return new Promise((settle) => {
      waiting = { id, settle };
      if (!request({ type: "preview_hands", id, choice, swap })) settle(null);
    });
  }

  async function showAfresh() {
    if (!isOwn && ![...drawn.querySelectorAll("input")].every((one) => one.reportValidity())) return;
    const answer = await ask(chosen(null), null);
    if (!answer) return;
    show(answer.refusal ? null : answer.hands, answer.refusal);
    preview.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {number} at */
  async function swap(at) {
    const answer = await ask(chosen(), at);
    if (!answer) return;
    show(answer.refusal ? shown : answer.hands, answer.refusal);
    preview.querySelectorAll("button")[at].focus({ preventScroll: true });
  }

  async function choice() {
    const answer = await ask(chosen(), null);
    if (answer?.refusal) show(shown, answer.refusal);
    return answer && !answer.refusal ? chosen() : null;
  }

  view.on("preview", (answer) => answer.id === waiting?.id && waiting.settle(answer));
  // A connection that is lost takes its answer with it.
  view.on("status", () => waiting?.settle(null));
  const source = choices(
    { name: "source", label: t("pick-source") },
    [
      [false, t("pick-drawn")],
      [true, t("pick-own")],
    ],
    isOwn,
    (value) => {
      isOwn = value;
      fill(fields, isOwn ? own : drawn);
      forget();
    },
  );
  show(null);
  return { element: h("div", { class: "stack" }, source, fields, refusal, preview), choice };
}

/** @param {HandChoice} draw @param {() => void} changed */
function drawFields(draw, changed) {
  /** @template {keyof HandChoice} Key @param {Key} key */
  const setter = (key) => (/** @type {HandChoice[Key]} */ value) => {
    draw[key] = value;
    changed();
  };
  const technique = h(
    "select",
    { onchange: () => setter("technique")(technique.value || null) },
    h("option", { value: "" }, t("pick-any")),
    TECHNIQUES.map((name) => h("option", { value: name }, t("technique", { technique: name }))),
  );
  return h(
    "div",
    { class: "stack" },
    numberChoice(
      { name: "hands", label: t("setting-hands"), usual: [5, 10, 20], min: 1, max: 50 },
      draw.hands,
      setter("hands"),
    ),
    levelChoice(draw.level, setter("level")),
    deckChoice(draw.highest_card ?? 13, setter("highest_card")),
    h("label", { class: "field" }, h("span", {}, t("pick-technique")), technique),
    toggle(t("no-fractions"), draw.no_fractions, setter("no_fractions")),
  );
}
