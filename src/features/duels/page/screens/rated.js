// An older address, which leads to the button that finds an opponent.

import { redirect } from "../../../../web/page/router.js";

export const open = () => redirect("?at=duels");
