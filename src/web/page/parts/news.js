// A guest's news. It stays above every screen but a hand's, until it is followed or closed.

/** @import { News } from "protocol" */
import { ask, watch } from "../connection.js";
import { h, mount, render } from "../dom.js";
import { screen } from "../router.js";
import { t } from "../texts.js";
import { iconButton, toast } from "./frame.js";

const box = /** @type {HTMLElement} */ (document.getElementById("news"));

export function startNews() {
  /** @type {News["items"]} */
  let items = [];
  /** @param {number} id */
  function see(id) {
    items = items.filter((item) => item.id !== id);
    // If this is lost, the news is only shown once more.
    ask({ type: "news_seen", id }).catch(() => {});
  }
  watch(
    { type: "news" },
    ({ view }) => (items = /** @type {News | undefined} */ (view)?.items ?? []),
  );
  mount(() => {
    const waiting = document.hidden || document.body.matches(".fixed, .projector") ? [] : items;
    for (const { id, view } of waiting.filter(({ view }) => view.address === location.search)) {
      see(id);
      if (!screen.tellsItsNews) toast(view.text);
    }
    const item = waiting.filter(({ view }) => view.address !== location.search).at(-1);
    const close = item && iconButton("times", t("close"), () => see(item.id));
    render(
      box,
      item && h("p", {}, h("a", { href: `./${item.view.address}` }, item.view.text), close),
    );
  });
}
