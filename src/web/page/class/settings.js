// What a teacher can change about a class: its name, its ways in, its teachers, and its end.

/** @import { ClassRequest, TaughtClass, Teacher } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { on, player } from "../connection.js";
import { button, h, nameText } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { iconButton } from "../parts/frame.js";
import { panel } from "../parts/page.js";
import { redirect, reopen } from "../router.js";
import { isolated, t } from "../texts.js";
import { askingDialog, textField } from "./forms.js";
import { codesOffer, showInvitation, showKey, showTeacherInvitation } from "./inviting.js";
import { ClassPage, rows } from "./page.js";

/** @param {View} view */
export function open(view) {
  const page = new ClassPage(view, { type: "open" });
  page.draws("class", (taught) => [
    ...page.tabs(taught.class),
    codesOffer(page, taught),
    !taught.class.archived && [basics(page, taught), entrance(page, taught)],
    teachers(page, taught),
    ending(page, taught),
  ]);
  page.draws("desk", () => void redirect(page.address()));
}

/** @param {string} label @param {string} value @param {string} action @param {() => void} change */
const valueRow = (label, value, action, change) =>
  h(
    "div",
    { class: "spread" },
    h("span", { class: "who" }, h("small", {}, label), h("b", {}, nameText(value))),
    button(action, change),
  );

/** @param {ClassPage} page @param {"board" | "lock" | "archive"} type @param {boolean} isOn */
const switchFor = (page, type, isOn) => [
  toggle(t(`class-switch-${type}`), isOn, (isNowOn) => page.ask({ type, on: isNowOn }) || reopen()),
  h("small", {}, t(`class-switch-${type}-about`)),
];

/** @param {ClassPage} page @param {TaughtClass} taught */
function basics(page, { class: { name, zone }, board }) {
  /** @param {string} label @param {string} value @param {(typed: string) => ClassRequest} change @param {string[]} offers */
  function edit(label, value, change, offers = []) {
    const { input, element } = textField(label, { value, list: "offers", autofocus: true });
    const message = () => page.message(change(input.value));
    const options = offers.map((value) => h("option", { value }));
    askingDialog(
      page.view,
      label,
      { action: t("save"), message, answers: ["class"] },
      element,
      h("datalist", { id: "offers" }, options),
    );
  }
  const zones = () => Intl.supportedValuesOf?.("timeZone");
  return panel(
    null,
    valueRow(t("class-name"), name, t("rename"), () =>
      edit(t("class-name"), name, (name) => ({ type: "rename", name })),
    ),
    valueRow(t("class-zone"), zone, t("class-change"), () =>
      edit(t("class-zone"), zone, (zone) => ({ type: "set_zone", zone }), zones()),
    ),
    switchFor(page, "board", board),
  );
}

/** @param {ClassPage} page @param {TaughtClass} taught */
function entrance(page, { entrance: { code }, locked }) {
  const renew = () =>
    askingDialog(
      page.view,
      t("class-renew-question"),
      {
        action: t("class-renew"),
        message: () => page.message({ type: "renew_code" }),
        answers: ["class"],
        done: showInvitation,
      },
      h("p", {}, t("class-renew-detail")),
    );
  return panel(
    null,
    valueRow(t("class-class-code"), code, t("class-renew"), renew),
    switchFor(page, "lock", locked),
  );
}

/** @param {ClassPage} page @param {TaughtClass} taught */
function teachers(page, { class: { archived }, teachers, is_owner: isOwner }) {
  /** @param {Teacher} teacher */
  function row({ id, name: given, is_owner: owns, is_self: isSelf }) {
    const name = given || t("class-nameless-teacher");
    const label = isSelf ? t("class-leave") : t("class-remove-name", { name: isolated(name) });
    const remove = () =>
      askingDialog(
        page.view,
        label,
        {
          action: t(isSelf ? "class-leave" : "class-remove"),
          look: "danger",
          message: () => page.message({ type: "remove_teacher", teacher: id }),
          answers: ["class", "classes"],
          done({ type }) {
            if (type === "classes") return redirect("?classes");
            scrollTo(0, 0);
            if (owns && player?.guest) showNextKey();
          },
        },
        h("p", {}, t("class-remove-teacher-detail")),
      );
    return h(
      "div",
      { class: "spread" },
      h(
        "span",
        { class: "who" },
        nameText(name),
        h("small", {}, isSelf && h("span", { class: "tag" }, t("you")), owns && t("class-owner")),
      ),
      (isOwner || isSelf) && teachers.length > 1 && iconButton("times", label, remove),
    );
  }
  /** @param {"new_key" | "invite_teacher"} type @param {string} name @param {typeof showKey} done */
  const makeCode = (type, name, done) =>
    button(t(`class-${name}`), () =>
      askingDialog(
        page.view,
        t(`class-${name}`),
        { action: t("go-on"), message: () => page.message({ type }), answers: ["class_key"], done },
        h("p", {}, t(`class-${name}-detail`)),
      ),
    );
  return panel(
    t("class-teachers"),
    rows(teachers.map(row)),
    !archived &&
      h(
        "div",
        { class: "actions" },
        makeCode("invite_teacher", "invite-teacher", showTeacherInvitation),
        isOwner && makeCode("new_key", "new-key", showKey),
      ),
    !archived && !isOwner && h("small", {}, t("class-no-key")),
  );
}

/** A guest who has removed another owner is sent the key that replaces theirs. */
function showNextKey() {
  const waiting = new AbortController();
  const show = (/** @type {Parameters<typeof showKey>[0]} */ key) => {
    waiting.abort();
    showKey(key);
  };
  on("class_key", show, waiting.signal);
}

/** @param {ClassPage} page @param {TaughtClass} taught */
function ending(page, { class: { archived }, is_owner: isOwner }) {
  const remove = () =>
    askingDialog(
      page.view,
      t("class-delete-question"),
      {
        action: t("class-delete-yes"),
        look: "danger",
        message: () => page.message({ type: "delete" }),
        answers: ["classes"],
        done: () => redirect("?classes"),
      },
      h("p", {}, t("class-delete-detail")),
    );
  return panel(
    null,
    switchFor(page, "archive", archived),
    isOwner && button(t("class-delete"), remove, "danger"),
  );
}
