// A player's way to the server, whose WebSockets can be cut or go silent. Its address outlasts a restart.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  url = "";
  #isCut = false;
  #webSockets = new Set();
  #silent = new Set();
  #listener;

  async start(server) {
    this.#listener = createServer((near) => {
      near.on("error", () => near.destroy());
      near.once("data", (request) => {
        if (request.includes("Upgrade: websocket")) {
          if (this.#isCut) return near.destroy();
          this.#webSockets.add(near);
        }
        const far = connect(new URL(server.url).port, "127.0.0.1");
        far.on("error", () => near.destroy());
        near.on("close", () => far.destroy());
        far.write(request);
        const carry = (from, to) =>
          from.on("data", (chunk) => this.#silent.has(near) || to.write(chunk));
        carry(near, far);
        carry(far, near).on("end", () => near.end());
      });
    });
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#listener.address().port}/`;
  }

  cut() {
    this.#isCut = true;
    this.#webSockets.forEach((socket) => socket.destroy());
  }

  /** The open sockets lose all that is sent either way, and neither end is told. */
  silence() {
    this.#silent = new Set(this.#webSockets);
  }

  mend() {
    this.#isCut = false;
  }

  close() {
    this.#listener.close();
  }
}
