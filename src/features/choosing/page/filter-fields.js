// The fields that narrow down the hands of a preset.

/** @import { HandChoice, Level } from "protocol" */

import { h } from "../../../web/page/dom.js";
import { choices, levelText, ticks, toggle } from "../../../web/page/parts/choices.js";
import { field, selectField } from "../../../web/page/parts/forms.js";
import { PRINTED, STANDARD } from "../../../web/page/table/piles.js";
import { t } from "../../../web/page/texts.js";
import { PRESETS, TECHNIQUES } from "./presets.js";

/** @typedef {(changed: Partial<HandChoice>) => void} Change */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard"];
const DECKS = [13, 10, 9];

/** They hold for a list too. @param {HandChoice} choice @param {Change} change */
export function goalFields({ preset, target, signs, no_fractions: whole }, change) {
  const usual = PRESETS[preset];
  const number = h("input", {
    key: preset,
    type: "number",
    min: 0,
    max: 9999,
    inputmode: "numeric",
    value: target,
    placeholder: usual.target ?? t("pick-changing"),
    oninput: ({ value }) => change({ target: value ? Number(value) : null, technique: null }),
  });
  return [
    field(t("setting-target"), number),
    ticks(
      { label: t("setting-signs") },
      Object.entries(PRINTED),
      [...(signs ?? usual.signs)],
      (ticked) => ticked.length > 0 && change({ signs: ticked.join("") }),
    ),
    preset === "standard" && toggle(t("no-fractions"), whole, (on) => change({ no_fractions: on })),
  ];
}

/** @param {HandChoice} choice @param {Change} change */
export const levelField = ({ level }, change) =>
  choices(
    { name: "level", label: t("setting-level") },
    [null, ...LEVELS].map((one) => [one, levelText(one)]),
    level,
    (level) => change({ level }),
  );

/** @param {HandChoice} choice @param {Change} change */
export function deckField({ preset, highest_card: chosen }, change) {
  const decks = DECKS.filter((card) => card <= PRESETS[preset].highest);
  return (
    decks.length > 1 &&
    choices(
      { name: "deck", label: t("setting-deck") },
      decks.map((card) => [card, card === 13 ? "A–K" : `1–${card}`]),
      Math.min(chosen ?? 13, decks[0]),
      (card) => change({ highest_card: card }),
    )
  );
}

/** Techniques are ways to make 24 of four cards. @param {HandChoice} choice @param {Change} change */
export const techniqueField = ({ preset, target, technique }, change) =>
  PRESETS[preset].target !== null &&
  (target ?? STANDARD.target) === STANDARD.target &&
  selectField(
    t("pick-technique"),
    {
      value: technique ?? "",
      onchange: ({ value }) =>
        change({ technique: TECHNIQUES.find((one) => one === value) ?? null }),
    },
    [["", t("pick-any")], ...TECHNIQUES.map((one) => [one, t("technique", { technique: one })])],
  );
