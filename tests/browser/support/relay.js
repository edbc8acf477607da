// A player's way to the server, whose WebSockets can be cut. Its address outlasts a restart.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  url = "";
  #isCut = false;
  #webSockets = new Set();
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
        near.pipe(far).pipe(near);
      });
    });
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#listener.address().port}/`;
  }

  cut() {
    this.#isCut = true;
    this.#webSockets.forEach((socket) => socket.destroy());
  }

  mend() {
    this.#isCut = false;
  }

  close() {
    this.#listener.close();
  }
}
