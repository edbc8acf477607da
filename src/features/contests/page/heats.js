// A contest's heats, by their average, and what can be done with each.

/** @import { ContestPage, HeatView } from "protocol" */
/** @import { Tell } from "./screens/contest.js" */
import { actions, button, h, muted, nameText, small } from "../../../web/page/dom.js";
import { toggle } from "../../../web/page/parts/choices.js";
import { confirmFirst } from "../../../web/page/parts/forms.js";
import { iconButton, openDialog } from "../../../web/page/parts/frame.js";
import { panel } from "../../../web/page/parts/page.js";
import { go } from "../../../web/page/router.js";
import { duration, isolated, t } from "../../../web/page/texts.js";
import { rows } from "../../classes/page/page.js";

/** @param {ContestPage} view @param {{ heat: number }} pupil */
export const heatName = ({ heats }, { heat }) =>
  nameText(heats.find((one) => one.number === heat)?.name ?? "");

/** @param {ContestPage} view @param {Tell} tell */
export function heatsPanel({ heats, code, contest }, tell) {
  /** @param {HeatView} heat */
  function row(heat) {
    const { number, name, place, players, hundredths, ms, played, has_room: hasRoom } = heat;
    const play = async () => go(`?room=${(await tell({ type: "play_heat", heat: number })).made}`);
    const state = heat.void ? "void" : hasRoom ? "playing" : played ? "played" : "waiting";
    const detail =
      place === null
        ? t(`contest-heat-${state}`)
        : [
            t("players", { count: players }),
            t("contest-average", { solved: String(hundredths / 100) }),
            duration(ms),
          ].join(" · ");
    return h(
      "div",
      { class: "spread heat" },
      place !== null && h("span", { class: `rank rank-${place}` }, place),
      h("span", { class: "who" }, h("b", {}, nameText(name)), " ", small(detail)),
      heat.is_own && !played && contest.is_open && button(t("contest-play-heat"), play, "primary"),
      code &&
        iconButton("more", t("contest-manage", { name: isolated(name) }), () => manage(heat, tell)),
    );
  }
  return panel(
    t("contest-heats"),
    heats.length > 0 ? rows(heats.map(row)) : muted(t("contest-no-heats")),
  );
}

/** @param {HeatView} heat @param {Tell} tell */
function manage({ number: heat, name, played, has_room: hasRoom, void: isVoid }, tell) {
  openDialog(nameText(name), (close) => {
    /** @param {string} action @param {"rerun" | "remove_heat"} type @param {string} [look] */
    const asking = (action, type, look) =>
      button(
        action,
        () => {
          close();
          confirmFirst(nameText(name), t("contest-results-go"), action, () => tell({ type, heat }));
        },
        look,
      );
    return [
      toggle(t("contest-heat-void"), isVoid, (on) => tell({ type: "void", heat, on }).then(close)),
      small(t("contest-void-about")),
      actions(
        (played || hasRoom) && asking(t("contest-rerun"), "rerun"),
        asking(t("contest-remove-heat"), "remove_heat", "danger"),
      ),
    ];
  });
}
