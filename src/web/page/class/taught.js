// A teacher's first page of a class: its code, and its work with how far the class has come.

/** @import { Counts, TaughtClass, Work } from "../protocol.js" */
/** @import { Child } from "../dom.js" */
/** @import { ClassPage } from "./page.js" */
import { button, h, nameText } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/page.js";
import { t } from "../texts.js";
import { liveLink } from "./desk.js";
import { codesOffer, showInvitation } from "./inviting.js";
import { dueText } from "./marks.js";
import { linkRow, rows } from "./page.js";

/** @param {ClassPage} page @param {TaughtClass} taught */
export function drawTaught(page, taught) {
  const { class: about, entrance, pupils, room, work } = taught;
  /** @param {string} address @param {Child} label */
  const link = (address, label, look = "") =>
    h("a", { class: `button ${look}`, href: `./${address}` }, label);
  const row = (/** @type {[Work, Counts]} */ [one, counts]) =>
    linkRow(page.address("work", { of: one.id }), nameText(one.title), [
      h("span", { class: "line" }, dueText(one)),
      " ",
      ...countTags(counts),
    ]);
  return [
    ...page.tabs(about),
    codesOffer(page, taught),
    !about.archived &&
      panel(
        null,
        h(
          "div",
          { class: "spread" },
          h(
            "span",
            {},
            h("b", { class: "class-code", dir: "ltr" }, entrance.code),
            h("small", {}, t("class-pupil-count", { count: pupils })),
          ),
          button(t("invite"), () => showInvitation(taught)),
        ),
        pupils === 0 && [
          h("p", { class: "muted" }, t("class-first-steps")),
          link(page.address("pupils"), t("class-paste-names")),
        ],
      ),
    !about.archived &&
      h(
        "div",
        { class: "actions" },
        link(page.address("new"), [icon("plus"), t("class-set-work")], "primary"),
        link(`?at=host&for=${page.id}`, [icon("screen"), t("class-play-live")]),
      ),
    room && !about.archived && liveLink(room, t("back-to-room", { code: room })),
    panel(
      t("class-tab-work"),
      work.length > 0 ? rows(work.map(row)) : h("p", { class: "muted" }, t("class-no-work")),
    ),
  ];
}

/** @param {Counts} counts */
const countTags = (counts) =>
  /** @type {const} */ (["done", "late", "started", "missing", "open", "erased"])
    .filter((status) => counts[status] > 0)
    .map((status) => {
      const words = t("class-status-count", {
        status: t(`class-status-${status}`),
        count: counts[status],
      });
      return h("span", { class: `status ${status}` }, words);
    });
