// Making a room, for anyone or with `for` for one class.

/** @import { RoomSettings } from "../protocol.js" */
/** @import { View } from "../router.js" */
import { player, send } from "../connection.js";
import { fill, form, h } from "../dom.js";
import { choices, deckChoice, levelChoice, numberChoice, toggle } from "../parts/choices.js";
import { request, toast } from "../parts/frame.js";
import { nameField } from "../parts/name.js";
import { panel, showPage } from "../parts/page.js";
import { redirect } from "../router.js";
import { t } from "../texts.js";

/** Kept while the page is open, for the next room. @type {RoomSettings} */
const settings = {
  hands: 10,
  seconds: 60,
  level: null,
  highest_card: 13,
  no_fractions: false,
  everyone_scores: true,
  moves_on_by_itself: true,
  host_plays: true,
};

/** @template {keyof RoomSettings} Key @param {Key} key */
const setter = (key) => (/** @type {RoomSettings[Key]} */ value) => void (settings[key] = value);

/** @param {string} name @param {boolean} chosen @param {(value: boolean) => void} choose */
const either = (name, chosen, choose) =>
  choices(
    { name, label: t(`room-${name}`) },
    [
      [true, t(`room-${name}-yes`)],
      [false, t(`room-${name}-no`)],
    ],
    chosen,
    choose,
  );

/** @param {View} view */
export function open(view) {
  const classId = view.query.get("for")?.slice(0, 100);
  const forClass = classId ? { id: classId, ranked: false } : null;
  const name = nameField(t("your-name"), "");
  const nameBox = h("div", { class: "if-any" });
  const needsName = () => !forClass && settings.host_plays && player?.guest !== false;

  function showName() {
    name.input.value ||= player?.name ?? "";
    if (needsName() !== nameBox.contains(name.element)) fill(nameBox, needsName() && name.element);
  }

  const role = either("role", settings.host_plays, (plays) => {
    settings.host_plays = plays;
    showName();
  });
  const make = () =>
    request({
      type: "make_room",
      settings: forClass ? { ...settings, host_plays: false } : settings,
      name: needsName() ? name.input.value.trim() : null,
      class: forClass,
    });
  showPage(
    view,
    t("home-host"),
    form(
      { class: "stack" },
      make,
      forClass
        ? panel(
            null,
            h("p", {}, t("room-for-class")),
            toggle(t("room-ranked"), false, (on) => (forClass.ranked = on)),
          )
        : panel(null, role, nameBox),
      panel(
        null,
        numberChoice(
          { name: "hands", label: t("setting-hands"), usual: [5, 10, 20], min: 1, max: 50 },
          settings.hands,
          setter("hands"),
        ),
        numberChoice(
          { name: "seconds", label: t("setting-seconds"), usual: [30, 60, 120], min: 5, max: 600 },
          settings.seconds,
          setter("seconds"),
        ),
        levelChoice(settings.level, setter("level")),
        deckChoice(settings.highest_card, setter("highest_card")),
        toggle(t("no-fractions"), settings.no_fractions, setter("no_fractions")),
      ),
      panel(
        null,
        either("scoring", settings.everyone_scores, setter("everyone_scores")),
        either("pace", settings.moves_on_by_itself, setter("moves_on_by_itself")),
      ),
      h("div", { class: "dock" }, h("button", { class: "button primary large" }, t("make-room"))),
    ),
  );
  showName();
  view.on("welcome", showName);
  view.on("left_room", ({ text }) => toast(text));
  view.on("room", ({ code }) => {
    // The room's screen joins it afresh, and so hears all of it.
    send({ type: "leave" });
    redirect(`?room=${code}`);
  });
}
