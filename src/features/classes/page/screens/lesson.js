// What `make24 lesson` opens: where pupils find this computer, and what to do if they cannot.

import { player } from "../../../../web/page/connection.js";
import { h, link } from "../../../../web/page/dom.js";
import { page, panel } from "../../../../web/page/parts/page.js";
import { isOnlyOnThisNetwork, qrCode, tableAddress } from "../../../../web/page/parts/share.js";
import { phrase, t } from "../../../../web/page/texts.js";

/** @param {NonNullable<typeof player>} player */
function invitation({ table, other_tables: others }) {
  if (new URL(table).hostname === "127.0.0.1")
    return panel(null, h("p", {}, t("nearby-no-network")));
  return [
    panel(
      null,
      h(
        "section",
        { class: "invitation" },
        h("p", {}, t("nearby-pupils-go-to")),
        h("p", { class: "nearby-address" }, tableAddress()),
        qrCode("?at=join", t("nearby-qr")),
      ),
    ),
    panel(
      t("nearby-if-it-fails"),
      h("p", {}, t("nearby-firewall")),
      others.map((one) =>
        h("p", {}, phrase("nearby-other-network", { address: tableAddress(one) })),
      ),
      isOnlyOnThisNetwork() && h("p", {}, t("nearby-not-from-home")),
    ),
  ];
}

export function open() {
  return () => ({
    ...page(t("nearby-title"), [
      link(t("nearby-play-live"), "?at=host&projector", "primary large"),
      link(t("home-classes"), "?at=classes"),
      player && invitation(player),
    ]),
    look: "school",
  });
}
