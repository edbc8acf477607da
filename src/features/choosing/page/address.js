// Hands in an address: `hands=3388.235-10` is 3 3 8 8, and 2 3 5 to make 10. A card is a
// hexadecimal digit. Short addresses make QR codes that an old camera can read.

/** @import { HandChoice } from "protocol" */

import { STANDARD } from "../../../web/page/table/piles.js";
import { presetNamed, TECHNIQUES, USUAL } from "./presets.js";

/** @typedef {{ values: number[], target: number }[]} Hands */

const MOST_LISTS = 3;

/** As the server reads a list. @param {Hands} hands */
export const listOf = (hands) =>
  hands.map(({ values, target }) => `${values.join(" ")} = ${target}`).join("\n");

/** @param {string} at The screen. @param {HandChoice} choice @param {Hands[]} lists */
export function addressOf(at, { preset, signs, technique, no_fractions: whole }, lists) {
  const terms = { at, preset: preset !== USUAL.preset && preset, signs, technique, whole };
  const given = Object.entries(terms).flatMap(([name, one]) => (one ? [[name, `${one}`]] : []));
  const written = (/** @type {Hands[number]} */ { values, target }) =>
    values.map((value) => value.toString(16)).join("") +
    (target === STANDARD.target ? "" : `-${target}`);
  const hands = lists.map((list) => ["hands", list.map(written).join(".")]);
  return `?${new URLSearchParams([...given, ...hands])}`;
}

/**
 * One for each list. The server refuses what are no hands.
 * @param {URLSearchParams} query @returns {HandChoice[]}
 */
export const choicesIn = (query) =>
  query
    .getAll("hands")
    .slice(0, MOST_LISTS)
    .map((text) => {
      const hands = text.split(".").map((hand) => {
        const [cards, target = STANDARD.target] = hand.split("-");
        return { values: [...cards].map((digit) => parseInt(digit, 16)), target: Number(target) };
      });
      return {
        ...USUAL,
        preset: presetNamed(query.get("preset")),
        signs: query.get("signs")?.match(/^[-+*/]{1,4}$/)?.[0] ?? null,
        technique: TECHNIQUES.find((one) => one === query.get("technique")) ?? null,
        no_fractions: query.has("whole"),
        hands: hands.length,
        list: listOf(hands),
      };
    });
