// Who is still in a knockout.

/** @import { Field } from "protocol" */
import { h, muted, nameText } from "../../../web/page/dom.js";
import { panel } from "../../../web/page/parts/page.js";
import { t } from "../../../web/page/texts.js";

/** In one line. @param {Field} field */
export function fieldLine({ count, left, wins, places }) {
  if (!wins)
    return [
      t("room-still-in", { count }),
      places !== null && ` · ${t("room-halves", { count: places })}`,
    ];
  return left.map((name, at) => [at > 0 && " · ", nameText(name), " ", h("b", {}, wins[at])]);
}

/** Between two hands. @param {Field} field */
export const fieldPanel = ({ count, left, wins, out }) =>
  panel(
    wins ? t("room-last-two") : t("room-still-in", { count }),
    h(
      "ul",
      { class: "still-in" },
      left.map((name, at) =>
        h("li", { class: "spread" }, nameText(name), wins && h("b", {}, wins[at])),
      ),
    ),
    !wins && muted(t("room-went-out", { count: out })),
  );
