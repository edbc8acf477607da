// Printing a screen whose look is `printed`. Its panels stay off the paper.

import { button, small } from "../dom.js";
import { inTelegram } from "../telegram.js";
import { t } from "../texts.js";
import { icon } from "./icons.js";

/** @param {string} elsewhere What to do in Telegram, whose web views cannot print. */
export const printButton = (elsewhere) =>
  inTelegram ? small(elsewhere) : button([icon("print"), t("print")], () => print(), "primary");
