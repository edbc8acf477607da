// The host's list of players, with the means to rename, remove and lock out.

/** @import { SeatedMember, StillAtIt } from "protocol" */
/** @import { Submit } from "../../../web/page/parts/forms.js" */
/** @import { RoomState } from "./scene.js" */
import { actions, button, h, nameText, small } from "../../../web/page/dom.js";
import { toggle } from "../../../web/page/parts/choices.js";
import {
  confirmFirst,
  form,
  openForm,
  selectField,
  submitButton,
} from "../../../web/page/parts/forms.js";
import { openDialog } from "../../../web/page/parts/frame.js";
import { nameField } from "../../../web/page/parts/name.js";
import { t } from "../../../web/page/texts.js";
import { command } from "./scene.js";
import { drawTeams, shareDevice, teamField, teamName } from "./teams.js";

/** The newest comes first, where they can see it. @param {RoomState} room */
export function roster(room) {
  /** @param {SeatedMember} member */
  function item(member) {
    const away = !member.present && small(t(member.removed ? "removed" : "away"));
    const attributes = {
      type: "button",
      class: away && "away",
      "aria-haspopup": "dialog",
      onclick: () => manage(room, member),
    };
    return h(
      "li",
      { key: member.seat },
      h(
        "button",
        attributes,
        member.team !== null && [h("span", { class: "tag" }, teamName(member.team)), " "],
        nameText([member.name, ...member.shared_with.map((one) => one.name)].join(" + ")),
        away && [" ", away],
      ),
    );
  }
  const { stage, contest, settings } = room.info;
  const members = [...room.members]
    .reverse()
    .sort((one, other) => (one.team ?? 0) - (other.team ?? 0));
  const key = room.seat.host_key;
  return h(
    "div",
    { class: "roster stack" },
    h("ul", { class: "members", "data-empty": t("nobody-yet") }, members.map(item)),
    actions(
      "ms_left" in stage &&
        settings.format !== "rush" &&
        button(t("room-who-is-stuck"), () => showStuck(room)),
      !contest && members.length > 1 && button(t("room-teams"), () => drawTeams(room)),
      key && button(t("room-host-code"), () => showHostCode(`${room.info.code}-${key}`)),
    ),
    !contest &&
      toggle(t("room-allow-hints"), room.info.hints, (on) =>
        command(room, { type: "allow_hints", on })(),
      ),
    toggle(t("lock"), room.info.locked, (on) => command(room, { type: "lock", on })()),
  );
}

/** @param {string} code */
function showHostCode(code) {
  const title = t("room-host-code");
  const show = () =>
    openDialog(title, () => [
      h("p", { class: "host-code", dir: "ltr" }, code),
      small(t("room-host-code-about")),
    ]);
  confirmFirst(
    title,
    [t("room-host-code-about"), " ", t("room-host-code-detail")],
    t("go-on"),
    show,
    "primary",
  );
}

/** It asks first, since this screen may be the one that the class is looking at. @param {RoomState} room */
function showStuck(room) {
  const title = t("room-who-is-stuck");
  async function show() {
    const { names } = /** @type {StillAtIt} */ (
      (await command(room, { type: "who_is_stuck" })()).view
    );
    const items = names.map((name) => h("li", {}, nameText(name)));
    openDialog(title, () => h("ul", {}, items));
  }
  confirmFirst(title, t("room-who-is-stuck-detail"), t("go-on"), show, "primary");
}

/** @param {RoomState} room @param {SeatedMember} member */
function manage(room, member) {
  const { seat, name, removed, present } = member;
  if (removed)
    return openForm(
      nameText(name),
      t("let-back-in"),
      command(room, { type: "let_back_in", seat }),
      null,
    );
  return openDialog(nameText(name), (close) => {
    /** @type {Submit} */
    const renameTo = ({ name }) => command(room, { type: "rename", seat, name })().then(close);
    function remove() {
      close();
      confirmFirst(
        nameText(name),
        t("remove-detail"),
        t("remove"),
        command(room, { type: "remove", seat }),
      );
    }
    const heirs = room.members.filter((other) => other.present).reverse();
    function handOver() {
      close();
      const heir = selectField(t("room-hand-over-to"), { name: "to", required: true }, [
        ["", t("class-choose")],
        ...heirs.map((other) => /** @type {[number, string]} */ ([other.seat, other.name])),
      ]);
      /** @type {Submit} */
      const give = ({ to }) => command(room, { type: "hand_over", seat, to: Number(to) })();
      const fields = [h("p", {}, t("room-hand-over-detail")), heir];
      openForm(nameText(name), t("room-hand-over"), give, fields);
    }
    const isFinal = room.info.contest?.heat === null;
    const isBetweenGames = ["lobby", "end"].includes(room.info.stage.type);
    return [
      !room.info.contest && [
        teamField(room, member),
        isBetweenGames && button(t("room-share"), () => shareDevice(room, member).then(close)),
      ],
      !present && heirs.length > 0 && !isFinal && button(t("room-hand-over"), handOver),
      form("inline-form", renameTo, nameField(t("name"), name), submitButton(t("rename"))),
      button(t("remove"), remove, "danger"),
    ];
  });
}
