// A page to print for each pupil: an organiser's for all, and another teacher's for their own.

/** @import { ContestPage, PupilStanding } from "protocol" */
import { actions, h, nameText, small } from "../../../web/page/dom.js";
import { selectField } from "../../../web/page/parts/forms.js";
import { icon } from "../../../web/page/parts/icons.js";
import { panel } from "../../../web/page/parts/page.js";
import { printButton } from "../../../web/page/parts/print.js";
import { dateLocale, t } from "../../../web/page/texts.js";
import { heatName } from "./heats.js";

const PODIUM = 3;

/** @param {ContestPage} view @param {{ printsFor: string }} state `all`, `finalists` or a heat's number. */
export function certificates(view, state) {
  const { contest, code } = view;
  const heats = view.heats.filter((heat) => heat.players > 0 && (code || heat.is_own));
  /** @param {PupilStanding} pupil */
  const isWanted = ({ heat, is_finalist: isFinalist }) =>
    heats.some((one) => one.number === heat) &&
    ["all", isFinalist && "finalists", String(heat)].includes(state.printsFor);
  const pupils = view.pupils
    .filter(isWanted)
    .sort((one, other) => (one.final_place ?? 99) - (other.final_place ?? 99));
  const day = new Date(`${contest.closes.split(" ")[0]}T00:00Z`).toLocaleDateString(dateLocale(), {
    dateStyle: "long",
    timeZone: "UTC",
  });

  /** @param {PupilStanding} pupil */
  function sheet(pupil) {
    const { name, solved, final_place: place } = pupil;
    const award =
      place === null
        ? "took-part"
        : place === 1
          ? "winner"
          : place <= PODIUM
            ? "placed"
            : "finalist";
    return h(
      "li",
      { class: "certificate" },
      icon(place === 1 ? "crown" : place === null ? "star" : "trophy"),
      h("p", {}, t("contest-certificate")),
      h("h2", {}, nameText(name)),
      h("p", {}, heatName(view, pupil)),
      h("b", {}, t(`contest-award-${award}`, { place: place ?? 0 })),
      h("h3", {}, nameText(contest.title)),
      solved > 0 && h("p", {}, t("solved-count", { solved })),
      small(day),
    );
  }

  const options = [
    ["all", t("contest-everyone")],
    ["finalists", t("contest-final")],
    ...heats.map(({ number, name }) => [number, name]),
  ];
  return [
    panel(
      t("contest-certificates"),
      selectField(
        t("contest-print-for"),
        { onchange: ({ value }) => (state.printsFor = value) },
        options,
      ),
      actions(printButton(t("contest-print-elsewhere"))),
    ),
    h("ul", { class: "certificates" }, pupils.map(sheet)),
  ];
}
