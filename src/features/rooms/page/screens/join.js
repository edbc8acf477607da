// Typing a room's code.

/** @import { Submit } from "../../../../web/page/parts/forms.js" */
import { h } from "../../../../web/page/dom.js";
import { field, form, submitButton } from "../../../../web/page/parts/forms.js";
import { onFelt } from "../../../../web/page/parts/frame.js";
import { go } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";

const CODE = /^[2-9A-HJKMNP-Z]{6}$/;
/** A class's, a pupil's or a teacher's. */
const CLASS_CODE = /^(\w{8}|\w{10}|\w{16})$/;

export function open() {
  let isWrong = false;

  /** @type {Submit} */
  function join({ text }) {
    // A pasted link serves too.
    const typed = /(?:room|class)=([\w-]+)/.exec(text)?.[1] ?? text;
    const code = typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");
    if (CODE.test(code)) go(`?room=${code}`);
    else if (CLASS_CODE.test(code)) go("?class", code);
    else isWrong = true;
  }

  return () => {
    const input = h("input", {
      name: "text",
      class: "code-input",
      dir: "ltr",
      autofocus: true,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "go",
      "aria-describedby": "code-help",
      "aria-invalid": String(isWrong),
    });
    const help = h(
      "p",
      { id: "code-help", class: isWrong ? "bad" : "muted", role: "status" },
      t(isWrong ? "code-wrong" : "code-about"),
    );
    return onFelt(
      t("home-join"),
      form(
        "prompt stack",
        join,
        field(t("room-code"), input),
        help,
        submitButton(t("join"), "primary large"),
      ),
    );
  };
}
