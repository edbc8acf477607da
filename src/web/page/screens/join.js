// Typing a room's code.

/** @import { View } from "../router.js" */
import { form, h } from "../dom.js";
import { topBar } from "../parts/frame.js";
import { openCode } from "../parts/typed-code.js";
import { go } from "../router.js";
import { t } from "../texts.js";

const CODE = /^[2-9A-HJKMNP-Z]{6}$/;
/** A class's, a pupil's or a teacher's. */
const CLASS_CODE = /^(\w{8}|\w{10}|\w{16})$/;

/** @param {View} view */
export function open(view) {
  const input = h("input", {
    class: "code-input",
    dir: "ltr",
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": "code-help",
  });
  const help = h("p", { id: "code-help", class: "muted", role: "status" }, t("code-about"));

  function join() {
    // A pasted link serves too.
    const typed = /(?:room|class)=([\w-]+)/.exec(input.value)?.[1] ?? input.value;
    const code = typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");
    if (CODE.test(code)) return go(`?room=${code}`);
    if (CLASS_CODE.test(code)) return openCode(code);
    input.setAttribute("aria-invalid", "true");
    help.className = "bad";
    help.textContent = t("code-wrong");
  }

  view.show(
    { title: t("home-join"), look: "felt" },
    topBar(t("home-join")),
    form(
      { class: "prompt stack" },
      join,
      h("label", { class: "field" }, h("span", {}, t("room-code")), input),
      help,
      h("button", { class: "button primary large" }, t("join")),
    ),
  );
}
