// Teams: their scores, and how the host makes them.

/** @import { Pupils, SeatedMember, Sharer } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { RoomState } from "./scene.js" */
import { ask } from "../../../web/page/connection.js";
import { h, nameText, small } from "../../../web/page/dom.js";
import { field, openForm, selectField } from "../../../web/page/parts/forms.js";
import { ranking } from "../../../web/page/parts/lists.js";
import { panel } from "../../../web/page/parts/page.js";
import { t } from "../../../web/page/texts.js";
import { command } from "./scene.js";

const MOST_TEAMS = 40;

/** @param {number} number */
export const teamName = (number) => t("room-team", { number });

/** @param {RoomState} room */
export function teamsPanel({ info: { teams }, seat }) {
  const rows = teams.map(({ team, place, people, tenths }, at) => ({
    rank: at + 1,
    place,
    name: teamName(team),
    detail: t("players", { count: people }),
    score: tenths / 10,
  }));
  const own = teams.findIndex(({ team }) => team === seat.team) + 1;
  return (
    rows.length > 0 && panel(t("room-teams"), ranking(rows, own), small(t("room-teams-average")))
  );
}

/** @param {RoomState} room */
export function drawTeams(room) {
  const count = h("input", {
    name: "count",
    type: "number",
    min: 0,
    max: MOST_TEAMS,
    required: true,
    value: room.info.teams.length || 2,
  });
  /** @type {Submit} */
  const draw = ({ count }) => command(room, { type: "draw_teams", count: Number(count) })();
  openForm(t("room-teams"), t("room-draw-teams"), draw, [
    field(t("room-team-count"), count),
    small(t("room-teams-about")),
  ]);
}

/** @param {RoomState} room @param {SeatedMember} member */
export function teamField(room, { seat, team }) {
  const last = Math.min(MOST_TEAMS, Math.max(0, ...room.info.teams.map((one) => one.team)) + 1);
  const numbers = Array.from({ length: last }, (_, at) => [at + 1, teamName(at + 1)]);
  /** @param {HTMLInputElement} select */
  const onchange = ({ value }) =>
    command(room, { type: "put_in_team", seat, team: Number(value) || null })();
  return selectField(t("room-teams"), { value: team ?? 0, onchange }, [
    [0, t("room-no-team")],
    ...numbers,
  ]);
}

/** A class's pupils are ticked, and anyone else is named. @param {RoomState} room @param {SeatedMember} member */
export async function shareDevice(room, { seat, name, shared_with: sharers }) {
  const id = room.info.class;
  const reply =
    id &&
    /** @type {Reply<Pupils>} */ (await ask({ type: "class", id, request: { type: "pupils" } }));
  const pupils = reply ? reply.view.pupils.map(({ pupil }) => pupil) : null;
  const boxes = pupils?.map(({ id, name }) =>
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        name: `pupil-${id}`,
        checked: sharers.some((one) => one.pupil === id),
      }),
      h("span", {}, nameText(name)),
    ),
  );
  const names = h("textarea", {
    name: "names",
    rows: 4,
    dir: "auto",
    value: sharers.map((one) => one.name).join("\n"),
  });
  /** @type {Submit} */
  async function save(fields) {
    /** @type {Sharer[]} */
    const chosen =
      pupils
        ?.filter(({ id }) => fields[`pupil-${id}`])
        .map(({ id, name }) => ({ name, pupil: id })) ??
      fields.names
        .split("\n")
        .filter((line) => line.trim())
        .map((name) => ({ name, pupil: null }));
    await command(room, { type: "share_device", seat, with: chosen })();
  }
  openForm(nameText(name), t("save"), save, [
    h("p", {}, t("room-share-about")),
    boxes ? h("div", { class: "choices sharers" }, boxes) : field(t("room-share-names"), names),
  ]);
}
