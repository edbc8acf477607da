// The Chromium on `PATH`, which can reach nothing but this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name for this machine that browsers do not take for a secure context. */
export const SCHOOL_HOST = "table.school.test";

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!executablePath) throw new Error("there is no `chromium` on PATH");

export const launchOptions = {
  executablePath,
  args: [
    `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
    "--disable-quic",
    "--disable-gpu",
  ],
};
