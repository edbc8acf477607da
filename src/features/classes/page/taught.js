// A teacher's first page of a class: its code, and its work with how far the class has come.

/** @import { Class, Counts, ListedWork } from "protocol" */
/** @import { ClassPage } from "./page.js" */
import { actions, button, h, link, muted, nameText, small } from "../../../web/page/dom.js";
import { icon } from "../../../web/page/parts/icons.js";
import { offer, panel, spread } from "../../../web/page/parts/page.js";
import { t } from "../../../web/page/texts.js";
import { liveLink } from "./desk.js";
import { codesOffer, showInvitation } from "./inviting.js";
import { dueText } from "./marks.js";
import { linkRow, rows } from "./page.js";

/** @param {ClassPage} page @param {Class} taught */
export function drawTaught(page, taught) {
  const { class: about, code, pupils, room, work, preset } = taught;
  const row = (/** @type {[ListedWork, Counts]} */ [one, counts]) =>
    linkRow(page.address("work", { of: one.id }), nameText(one.title), [
      h("span", { class: "line" }, dueText(one)),
      " ",
      countTags(counts),
    ]);
  const body = [
    page.tabs(about),
    codesOffer(page, taught),
    taught.to_match > 0 && !about.archived && offer(page.address("pupils"), t("class-to-match")),
    !about.archived &&
      panel(
        null,
        spread(
          h(
            "span",
            {},
            h("b", { class: "class-code", dir: "ltr" }, code),
            small(t("class-pupil-count", { count: pupils })),
          ),
          button(t("invite"), () => showInvitation(taught)),
        ),
        pupils === 0 && [
          muted(t("class-first-steps")),
          link(t("class-paste-names"), page.address("pupils")),
        ],
      ),
    !about.archived &&
      actions(
        link([icon("plus"), t("class-set-work")], page.address("new"), "primary"),
        link([icon("screen"), t("class-play-live")], `?at=host&for=${page.id}&preset=${preset}`),
        link([icon("print"), t("paper")], `?at=paper&preset=${preset}`),
        link([icon("trophy"), t("contests")], `?at=contests&for=${page.id}&preset=${preset}`),
      ),
    room && !about.archived && liveLink(room, t("back-to-room", { code: room })),
    panel(t("class-tab-work"), work.length > 0 ? rows(work.map(row)) : muted(t("class-no-work"))),
  ];
  return { body };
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
