// A contest's final: who is through, replacing one who is absent, and how it ended.

/** @import { ContestPage, PupilStanding } from "protocol" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { Tell } from "./screens/contest.js" */
import { actions, button, h, link, muted, nameText, small } from "../../../web/page/dom.js";
import { confirmFirst, openForm, selectField } from "../../../web/page/parts/forms.js";
import { iconButton } from "../../../web/page/parts/frame.js";
import { icon } from "../../../web/page/parts/icons.js";
import { panel } from "../../../web/page/parts/page.js";
import { go } from "../../../web/page/router.js";
import { isolated, t } from "../../../web/page/texts.js";
import { rows } from "../../classes/page/page.js";
import { heatName } from "./heats.js";

/** Those who are offered in place of one who is absent. */
const MOST_RESERVES = 50;

/** @param {PupilStanding[]} pupils */
const seatsOf = (pupils) => pupils.map(({ heat, seat }) => ({ heat, seat }));

/** @param {ContestPage} view @param {Tell} tell */
export function finalPanel(view, tell) {
  const { pupils, code, final_room: room } = view;
  const finalists = pupils.filter((one) => one.is_finalist);
  const isPlayed = finalists.some((one) => one.final_place !== null);
  const reserves = pupils.filter((one) => !one.is_finalist).slice(0, MOST_RESERVES);

  /** @param {PupilStanding} absent */
  function replace(absent) {
    /** @type {Submit} */
    async function submit({ reserve }) {
      const stays = (/** @type {PupilStanding} */ one) =>
        one.is_finalist ? one !== absent : one === reserves[Number(reserve)];
      await tell({ type: "set_finalists", finalists: seatsOf(pupils.filter(stays)) });
    }
    const options = reserves.map(({ place, name }, at) => [at, `${place}. ${name}`]);
    openForm(
      nameText(absent.name),
      t("contest-replace"),
      submit,
      selectField(t("contest-in-their-place"), { name: "reserve" }, options),
    );
  }

  const row = (/** @type {PupilStanding} */ pupil) =>
    h(
      "div",
      { class: "spread heat" },
      pupil.final_place !== null &&
        h("span", { class: `rank rank-${pupil.final_place}` }, pupil.final_place),
      h(
        "span",
        { class: "who" },
        h("b", {}, nameText(pupil.name)),
        " ",
        small(heatName(view, pupil)),
      ),
      pupil.final_place === 1 && h("span", { class: "tag" }, icon("crown"), t("contest-winner")),
      code &&
        room &&
        !isPlayed &&
        view.heats.some((heat) => heat.number === pupil.heat && !heat.is_class) &&
        iconButton("screen", `${t("room-hand-over")}: ${isolated(pupil.name)}`, () =>
          confirmFirst(
            nameText(pupil.name),
            t("contest-move-detail"),
            t("room-hand-over"),
            () => tell({ type: "move_finalist", from: { heat: pupil.heat, seat: pupil.seat } }),
            "primary",
          ),
        ),
      code &&
        !isPlayed &&
        reserves.length > 0 &&
        iconButton("swap", `${t("contest-replace")}: ${isolated(pupil.name)}`, () =>
          replace(pupil),
        ),
    );
  const inOrder = [...finalists].sort(
    (one, other) => (one.final_place ?? 99) - (other.final_place ?? 99),
  );

  const open = async () =>
    go(`?room=${(await tell({ type: "open_final", finalists: seatsOf(finalists) })).made}`);
  const again = () =>
    confirmFirst(
      t("contest-new-final"),
      t("contest-new-final-detail"),
      t("contest-new-final"),
      open,
    );
  return panel(
    t("contest-final"),
    finalists.length > 0 ? rows(inOrder.map(row)) : muted(t("no-leaders")),
    room && !isPlayed && small(t("contest-final-code", { code: isolated(room) })),
    code &&
      actions(
        room && !isPlayed && link(t("back-to-room", { code: room }), `?room=${room}`, "primary"),
        room || isPlayed
          ? button(t("contest-new-final"), again)
          : button([icon("screen"), t("contest-open-final")], open, "primary"),
      ),
  );
}
