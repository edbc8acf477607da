// The one box for every kind of code.

/** @import { Submit } from "../../../../web/page/parts/forms.js" */
import { ask } from "../../../../web/page/connection.js";
import { h } from "../../../../web/page/dom.js";
import { field, form, submitButton } from "../../../../web/page/parts/forms.js";
import { onFelt } from "../../../../web/page/parts/frame.js";
import { go } from "../../../../web/page/router.js";
import { t } from "../../../../web/page/texts.js";

const CODE = /^[2-9A-HJKMNP-Z]{6}$/;
/** A class's, a pupil's or a teacher's. */
const CLASS_CODE = /^(\w{8}|\w{10}|\w{16})$/;
const CONTEST_CODE = /^\w{9}$/;
/** A room's code, and its host's key. */
const HOST_CODE = /^(\w{6})(\w{6})$/;

export function open() {
  let isWrong = false;

  /** @type {Submit} */
  async function join({ text }) {
    // A pasted link serves too.
    const typed = /(?:room|class|heat)=([\w-]+)/.exec(text)?.[1] ?? text;
    const code = typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");
    const [, room, key] = HOST_CODE.exec(code) ?? [];
    if (key) await ask({ type: "take_room", code: room, key });
    if (key || CODE.test(code)) go(`?room=${room ?? code}`);
    else if (CONTEST_CODE.test(code)) go(`?heat=${code}`);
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
