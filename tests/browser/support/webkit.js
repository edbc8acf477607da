// Safari's engine, through the system's WebKitWebDriver on a virtual screen. Playwright drives only
// a WebKit of its own, which no package registry has.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./server.js";

export class WebKit {
  #driver;
  #url;

  async start() {
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    // In a group of its own, so that the screen and the browser end with it.
    this.#driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, LANG: "C.UTF-8", LANGUAGE: "en" },
    });
    await once(this.#driver, "spawn");
    await expect
      .poll(() => this.#ask("GET", "/status").catch(String))
      .toHaveProperty("ready", true);
    const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000 } } };
    const { sessionId } = await this.#ask("POST", "/session", { capabilities });
    this.#url += `/session/${sessionId}`;
  }

  async stop() {
    await this.#ask("DELETE", "").catch(() => {});
    process.kill(-this.#driver.pid);
  }

  open(url) {
    return this.#ask("POST", "/url", { url });
  }

  /** Waits for the element, and clicks its middle as a mouse does. */
  async click(selector) {
    const found = await this.#ask("POST", "/element", { using: "css selector", value: selector });
    await this.#ask("POST", `/element/${Object.values(found)[0]}/click`, {});
  }

  evaluate(action) {
    return this.#ask("POST", "/execute/sync", { script: `return (${action})()`, args: [] });
  }

  async screenshot() {
    return Buffer.from(await this.#ask("GET", "/screenshot"), "base64");
  }

  async #ask(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
}
