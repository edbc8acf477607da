// The host's list of players, with the means to rename, remove and lock out.

/** @import { Member, Qr } from "../protocol.js" */
import { button, fill, h, nameText } from "../dom.js";
import { toggle } from "../parts/choices.js";
import { confirmFirst, openDialog } from "../parts/frame.js";
import { nameForm } from "../parts/name.js";
import { t } from "../texts.js";
import { command } from "./scene.js";

export class Roster {
  /** @type {Qr | null} */
  qr = null;
  /** @type {Map<number, HTMLElement>} */
  #items = new Map();
  #list = h("ul", { class: "members", "data-empty": t("nobody-yet") });
  #lock = toggle(t("lock"), false, (on) => command({ type: "lock", on }));
  element = h("div", { class: "roster stack" }, this.#list, this.#lock);

  /** @param {boolean} locked */
  setLocked(locked) {
    const input = this.#lock.querySelector("input");
    if (input) input.checked = locked;
  }

  /** @param {{ members: Member[], qr: Qr }} roster */
  setAll({ members, qr }) {
    this.qr = qr;
    const seats = new Set(members.map(({ seat }) => seat));
    [...this.#items.keys()].filter((seat) => !seats.has(seat)).forEach((seat) => this.remove(seat));
    members.forEach((member) => this.set(member));
  }

  /** The newest comes first, where they can see it. @param {Member} member */
  set(member) {
    const item =
      this.#items.get(member.seat) ?? this.#list.insertBefore(h("li"), this.#list.firstChild);
    this.#items.set(member.seat, item);
    const away = !member.present && h("small", {}, t(member.removed ? "removed" : "away"));
    fill(
      item,
      h(
        "button",
        {
          type: "button",
          class: away && "away",
          "aria-haspopup": "dialog",
          onclick: () => manage(member),
        },
        nameText(member.name),
        away && [" ", away],
      ),
    );
  }

  /** @param {number} seat */
  remove(seat) {
    this.#items.get(seat)?.remove();
    this.#items.delete(seat);
  }
}

/** @param {Member} member */
function manage({ seat, name, removed }) {
  const rename = (/** @type {string} */ name) =>
    command({ type: "rename", seat, name }) && dialog.close();
  function remove() {
    dialog.close();
    confirmFirst(nameText(name), t("remove-detail"), t("remove"), () =>
      command({ type: "remove", seat }),
    );
  }
  const letBackIn = () => command({ type: "let_back_in", seat }) && dialog.close();
  const dialog = openDialog(
    nameText(name),
    removed
      ? button(t("let-back-in"), letBackIn, "primary")
      : [
          nameForm(t("rename"), rename, { label: t("name"), value: name }),
          button(t("remove"), remove, "danger"),
        ],
  );
}
