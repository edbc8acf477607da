// The presets, and a choice of hands in words.

/** @import { HandChoice, Preset, Technique } from "protocol" */

import { choices, levelText } from "../../../web/page/parts/choices.js";
import { printed } from "../../../web/page/table/piles.js";
import { notation, t } from "../../../web/page/texts.js";

/**
 * What a form shows for each until it is changed. With no target, each hand has its own.
 * @type {Record<Preset, { highest: number, signs: string, target: number | null, example: string }>}
 */
export const PRESETS = {
  first_sums: { highest: 10, signs: "+-", target: null, example: "2 3 5 = 10\n1 4 9 = 6" },
  times_tables: { highest: 10, signs: "+-*/", target: null, example: "2 3 4 = 20\n4 5 8 = 36" },
  junior: { highest: 9, signs: "+-*/", target: 24, example: "1 2 3 4\n2 4 6 7" },
  standard: { highest: 13, signs: "+-*/", target: 24, example: "3 3 8 8\nA 5 5 5\n10 J Q K" },
};
const NAMES = /** @type {Preset[]} */ (Object.keys(PRESETS));

/** @type {Technique[]} */
export const TECHNIQUES = [
  "adding_up",
  "three_times_eight",
  "four_times_six",
  "two_times_twelve",
  "product_then_adjust",
  "dividing_down",
  "cancelling_pair",
  "fraction",
];

/** @type {HandChoice} */
export const USUAL = {
  hands: 5,
  preset: "standard",
  target: null,
  signs: null,
  level: null,
  highest_card: 13,
  technique: null,
  no_fractions: false,
  every_way: false,
  list: null,
};

/** @param {string | null} name From an address. */
export const presetNamed = (name) => NAMES.find((preset) => preset === name) ?? USUAL.preset;

/** @param {Preset} chosen @param {(preset: Preset) => unknown} choose */
export const presetChoice = (chosen, choose) =>
  choices(
    { name: "preset", label: t("setting-puzzle"), about: t("preset-about", { value: chosen }) },
    NAMES.map((value) => [value, t("preset", { value })]),
    chosen,
    choose,
  );

/**
 * What is not usual about some hands, a few words for each thing.
 * @param {Omit<HandChoice, "hands" | "every_way" | "list">} choice
 */
export const termsOf = ({
  preset,
  target,
  signs,
  level,
  highest_card,
  technique,
  no_fractions,
}) => [
  preset !== USUAL.preset && t("preset", { value: preset }),
  target !== null && t("make-target", { target }),
  signs && notation(printed(signs).join(" ")),
  level && levelText(level),
  highest_card && highest_card < PRESETS[preset].highest && `1–${highest_card}`,
  technique && t("technique", { technique }),
  no_fractions && t("no-fractions"),
];
