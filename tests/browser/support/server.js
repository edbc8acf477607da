// The real binary, on a data folder and a port of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../../target");

export class Server {
  url = "";
  log = "";
  #folder = mkdtempSync(join(tmpdir(), "make24-"));
  #program;
  #process;

  constructor(profile = "debug") {
    this.#program = resolve(process.env.MAKE24_TEST_BINARY ?? join(target, profile, "make24"));
  }

  /** `make24 serve`, on the data of its last run. */
  async start(settings) {
    const greeting = await this.#run(["serve"], { MAKE24_LISTEN: "127.0.0.1:0", ...settings });
    [this.url] = /http:\S+/.exec(greeting);
  }

  /** The bot prints only the table's public address, so its port is chosen for it. */
  async startBot(settings) {
    const address = `127.0.0.1:${await freePort()}`;
    await this.#run([], { MAKE24_LISTEN: address, ...settings });
    this.url = `http://${address}/`;
  }

  /**
   * Waits for the first line that it prints. The clock is an hour, so that no hand runs out, and
   * no play is held for being faster than a person's.
   */
  #run(args, settings) {
    const env = { MAKE24_ROUND_SECONDS: "3600", MAKE24_HOLD_UNDER_MS: "0", ...settings };
    const child = spawn(this.#program, args, { cwd: this.#folder, env });
    this.#process = child;
    child.stderr.on("data", (chunk) => (this.log += chunk));
    return new Promise((printed, fail) => {
      createInterface(child.stdout).once("line", printed);
      child.on("error", fail);
      child.on("close", () => fail(new Error(`make24 stopped:\n${this.log}`)));
    });
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "close");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}
