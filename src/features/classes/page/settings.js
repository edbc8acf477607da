// What a teacher can change about a class: its name, its ways in, its teachers, and its end.

/** @import { Class, ClassKey, ClassVerb, Desk, Teacher } from "protocol" */
/** @import { Reply } from "../../../web/page/connection.js" */
/** @import { Screen } from "../../../web/page/screen.js" */
import { actions, button, h, nameText, small } from "../../../web/page/dom.js";
import { toggle } from "../../../web/page/parts/choices.js";
import { confirmFirst, openForm, textField } from "../../../web/page/parts/forms.js";
import { iconButton } from "../../../web/page/parts/frame.js";
import { panel, spread } from "../../../web/page/parts/page.js";
import { redirect } from "../../../web/page/router.js";
import { isolated, t } from "../../../web/page/texts.js";
import { presetChoice } from "../../choosing/page/presets.js";
import { drawDesk } from "./desk.js";
import { codesOffer, showInvitation, showKey, showTeacherInvitation } from "./inviting.js";
import { ClassPage, rows } from "./page.js";

/** @param {Screen} screen */
export function openSettings(screen) {
  const page = new ClassPage(screen);
  return page.showing({ type: "open" }, (/** @type {Class | Desk} */ view) => {
    if (view.type === "Desk") return drawDesk(page, view);
    const inUse = !view.class.archived && [basics(page, view), entrance(page, view)];
    return {
      body: [
        page.tabs(view.class),
        codesOffer(page, view),
        inUse,
        teachers(page, view),
        ending(page, view),
      ],
    };
  });
}

/** @param {string} label @param {string} value @param {string} action @param {() => void} change */
const valueRow = (label, value, action, change) =>
  spread(
    h("span", { class: "who" }, small(label), h("b", {}, nameText(value))),
    button(action, change),
  );

/** @param {ClassPage} page @param {"board" | "lock" | "archive"} type @param {boolean} isOn */
const switchFor = (page, type, isOn) => [
  toggle(t(`class-switch-${type}`), isOn, (on) => page.ask({ type, on })),
  small(t(`class-switch-${type}-about`)),
];

/** @param {ClassPage} page @param {Class} taught */
function basics(page, { class: { name, zone }, board, preset }) {
  /**
   * @param {string} label
   * @param {string} value
   * @param {(typed: string) => ClassVerb} change
   * @param {string[]} offers
   */
  function edit(label, value, change, offers = []) {
    const options = offers.map((value) => h("option", { value }));
    openForm(label, t("save"), ({ text }) => page.ask(change(text)), [
      textField(label, "text", { value, list: "offers", autofocus: true }),
      h("datalist", { id: "offers" }, options),
    ]);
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
    presetChoice(preset, (preset) => page.ask({ type: "set_preset", preset })),
    small(t("class-preset-about")),
    switchFor(page, "board", board),
  );
}

/** @param {ClassPage} page @param {Class} taught */
function entrance(page, { code, locked }) {
  async function renewCode() {
    await page.ask({ type: "renew_code" });
    showInvitation(/** @type {Class} */ ((await page.ask({ type: "open" })).view));
  }
  const renew = () =>
    confirmFirst(
      t("class-renew-question"),
      t("class-renew-detail"),
      t("class-renew"),
      renewCode,
      "primary",
    );
  return panel(
    null,
    valueRow(t("class-class-code"), code, t("class-renew"), renew),
    switchFor(page, "lock", locked),
  );
}

/** @param {ClassPage} page @param {Class} taught */
function teachers(page, { class: { archived }, teachers, is_owner: isOwner }) {
  /** @param {Teacher} teacher */
  function row({ id, name: given, is_owner: owns, is_self: isSelf, is_other_device: isOther }) {
    const name = given || t("class-nameless-teacher");
    const label = isSelf ? t("class-leave") : t("class-remove-name", { name: isolated(name) });
    const remove = () =>
      confirmFirst(
        label,
        t("class-remove-teacher-detail"),
        t(isSelf ? "class-leave" : "class-remove"),
        async () => {
          const { view } = /** @type {Reply<ClassKey | undefined>} */ (
            await page.ask({ type: "remove_teacher", teacher: id })
          );
          if (isSelf) return redirect("?classes");
          scrollTo(0, 0);
          // A guest who has removed another owner is given the key that replaces theirs.
          if (view?.type === "ClassKey") showKey(view);
        },
      );
    return spread(
      h(
        "span",
        { class: "who" },
        nameText(name),
        small(
          isSelf && h("span", { class: "tag" }, t("you")),
          owns && t(isOther ? "class-other-device" : "class-owner"),
        ),
      ),
      (isOwner || isSelf) && teachers.length > 1 && iconButton("times", label, remove),
    );
  }
  /** @param {"new_key" | "invite_teacher"} type @param {string} name @param {typeof showKey} show */
  function makeCode(type, name, show) {
    async function make() {
      const { view } = /** @type {Reply<ClassKey | undefined>} */ (await page.ask({ type }));
      if (view) show(view);
    }
    return button(t(`class-${name}`), () =>
      confirmFirst(t(`class-${name}`), t(`class-${name}-detail`), t("go-on"), make, "primary"),
    );
  }
  return panel(
    t("class-teachers"),
    rows(teachers.map(row)),
    !archived &&
      actions(
        makeCode("invite_teacher", "invite-teacher", showTeacherInvitation),
        isOwner && makeCode("new_key", "new-key", showKey),
      ),
    !archived && !isOwner && small(t("class-no-key")),
  );
}

/** @param {ClassPage} page @param {Class} taught */
function ending(page, { class: { archived }, is_owner: isOwner }) {
  const remove = () =>
    confirmFirst(
      t("class-delete-question"),
      t("class-delete-detail"),
      t("class-delete-yes"),
      async () => {
        await page.ask({ type: "delete" });
        redirect("?classes");
      },
    );
  return panel(
    null,
    switchFor(page, "archive", archived),
    isOwner && button(t("class-delete"), remove, "danger"),
  );
}
