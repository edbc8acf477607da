// Making a room, for anyone or with `for` for one class, whose `preset` it starts from.

/** @import { Format } from "protocol" */
/** @import { Submit } from "../../../../web/page/parts/forms.js" */
/** @import { Screen } from "../../../../web/page/screen.js" */
import { ask, player } from "../../../../web/page/connection.js";
import { h } from "../../../../web/page/dom.js";
import { choices, numberChoice, setter, toggle } from "../../../../web/page/parts/choices.js";
import { form, submitButton } from "../../../../web/page/parts/forms.js";
import { nameField } from "../../../../web/page/parts/name.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { redirect } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";
import { handChooser } from "../../../choosing/page/hand-chooser.js";
import { presetNamed } from "../../../choosing/page/presets.js";

/** @type {Format[]} */
const FORMATS = ["together", "rush", "knockout"];

/** Kept while the page is open, for the next room. */
const settings = {
  format: /** @type {Format} */ ("together"),
  seconds: 60,
  timed: true,
  everyone_scores: true,
  moves_on_by_itself: true,
  host_plays: true,
  makes_names: false,
};

/** @param {string} name @param {"host_plays" | "everyone_scores" | "moves_on_by_itself"} key */
const either = (name, key) =>
  choices(
    { name, label: t(`room-${name}`) },
    [true, false].map((value) => [value, t(`room-${name}-${value ? "yes" : "no"}`)]),
    settings[key],
    setter(settings, key),
  );

/** @param {Screen} screen */
export function open(screen) {
  const id = screen.text("for");
  if (screen.query.has("projector")) settings.host_plays = false;
  const chooser = handChooser({ hands: 10, preset: presetNamed(screen.text("preset")) });

  /** @type {Submit} */
  async function makeRoom({ name, ranked }) {
    const { made } = await ask({
      type: "make_room",
      settings: {
        ...chooser.choice(),
        ...settings,
        ...(id && { host_plays: false, everyone_scores: true }),
        seconds:
          { together: settings.timed ? settings.seconds : 0, knockout: settings.seconds }[
            /** @type {string} */ (settings.format)
          ] ?? 0,
      },
      name: name?.trim() ?? null,
      class: id ? { id, ranked: Boolean(ranked) } : null,
    });
    redirect(`?room=${made}`);
  }

  const is = (/** @type {Format} */ format) => settings.format === format;
  const fields = () => [
    panel(
      null,
      choices(
        {
          name: "format",
          label: t("room-format"),
          about: t(`room-format-${settings.format}-about`),
        },
        FORMATS.map((format) => [format, t(`room-format-${format}`)]),
        settings.format,
        setter(settings, "format"),
      ),
    ),
    id
      ? panel(
          null,
          h("p", {}, t("room-for-class")),
          !is("knockout") && toggle(t("room-ranked"), false, "ranked"),
        )
      : panel(
          null,
          either("role", "host_plays"),
          settings.host_plays && player?.guest !== false && nameField(),
          toggle(t("room-makes-names"), settings.makes_names, setter(settings, "makes_names")),
        ),
    // A preview would show a host who plays, or a projector's audience, the hands to come.
    panel(null, chooser.draw({ preview: false, most: is("together") ? 50 : 0 })),
    !is("rush") &&
      panel(
        null,
        is("together") && toggle(t("timed"), settings.timed, setter(settings, "timed")),
        (settings.timed || is("knockout")) &&
          numberChoice(
            {
              name: "seconds",
              label: t("setting-seconds"),
              min: 5,
              ...(is("knockout")
                ? { usual: [30, 60], max: 60 }
                : { usual: [30, 60, 120], max: 600 }),
            },
            settings.seconds,
            setter(settings, "seconds"),
          ),
        !id && is("together") && either("scoring", "everyone_scores"),
        either("pace", "moves_on_by_itself"),
      ),
    h("div", { class: "dock" }, submitButton(t("make-room"), "primary large")),
  ];
  return () => page(t("home-host"), form("stack", makeRoom, fields()));
}
