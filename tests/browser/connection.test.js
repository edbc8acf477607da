// A connection that is lost, and a server that is killed.

import { expect, PROJECTOR, test } from "./support/fixtures.js";
import {
  button,
  cards,
  hand,
  heading,
  joinRoom,
  makeRoom,
  solutionOf,
  solveByTyping,
  startRun,
  status,
  tapStep,
} from "./support/play.js";

test.use({ provoked: /^WebSocket connection to .* failed/ });

const offline = (page) => status(page, "No connection");

test("taps need no connection, and the sum is sent when it is back", async ({ page, relay }) => {
  const { steps } = solutionOf(await startRun(page, relay.url));
  await tapStep(page, steps[0]);
  relay.cut();
  await expect(offline(page)).toBeVisible();
  await tapStep(page, steps[1]);
  await tapStep(page, steps[2]);
  await expect(status(page, "It will be sent once you are connected.")).toBeVisible();

  relay.mend();
  await expect(heading(page, "Hand 2")).toBeVisible();
  await expect(page.getByText("10 points")).toBeAttached();
  await expect(offline(page)).toHaveCount(0);
});

test("a room goes on without its host and a player, and both come back", async ({
  newPlayer,
  server,
  relay,
}) => {
  const [host, ann, bo] = [await newPlayer(PROJECTOR), await newPlayer(), await newPlayer()];
  const code = await makeRoom(host, relay.url);
  await joinRoom(ann, relay.url, code, "Ann");
  await joinRoom(bo, server.url, code, "Bo");
  await button(host, "Start").click();
  await solveByTyping(ann);
  await expect(status(ann, "You have it!")).toBeVisible();
  const points = await ann.getByText(/^[1-9]\d* points$/).textContent();

  relay.cut();
  await expect(offline(host)).toBeVisible();
  await solveByTyping(bo);
  await expect(heading(bo, "2 solved it")).toBeVisible();

  relay.mend();
  await expect(status(ann, `You are #1, with ${points}`)).toBeVisible();
  await button(host, "Next hand").click();
  await expect(heading(ann, "Hand 2 of 2")).toBeVisible();
});

test("a killed server comes back with the room, its scores and its hand", async ({
  newPlayer,
  server,
  relay,
}) => {
  const [host, ann] = [await newPlayer(PROJECTOR), await newPlayer()];
  const code = await makeRoom(host, relay.url, { name: "Teacher" });
  await joinRoom(ann, relay.url, code, "Ann");
  await button(host, "Start").click();
  await solveByTyping(ann);
  await solveByTyping(host);
  await button(host, "Next hand").click();
  await expect(heading(ann, "Hand 2 of 2")).toBeVisible();
  const points = await ann.getByText(/^[1-9]\d* points$/).textContent();
  const [first, ...rest] = solutionOf(await hand(ann)).steps;
  await tapStep(ann, first);

  relay.cut();
  await server.kill();
  for (const page of [host, ann]) await expect(offline(page)).toBeVisible();
  await server.start();
  relay.mend();
  for (const page of [host, ann]) await expect(offline(page)).toHaveCount(0);
  await expect(ann.getByText(points, { exact: true })).toBeAttached();
  await expect(cards(ann)).toHaveCount(3);
  for (const step of rest) await tapStep(ann, step);
  await expect(status(ann, "You have it!")).toBeVisible();
  await button(host, "End this hand").click();
  await expect(ann.getByRole("list", { name: "Podium" })).toContainText("Ann");
});

/** Passes on the page's frames, and the server's as `change` leaves them, if it leaves any. */
const meddle = (page, change) =>
  page.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((frame) => {
      const changed = change(JSON.parse(frame));
      if (changed) socket.send(JSON.stringify(changed));
    }),
  );

test("a phone that wakes asks for what it has missed", async ({ page, server }) => {
  let isAsleep = false;
  const missed = [];
  await meddle(page, (frame) =>
    isAsleep && frame.view?.type === "Hand" ? !missed.push(frame) : frame,
  );
  await startRun(page, server.url);
  isAsleep = true;
  await solveByTyping(page);
  await expect.poll(() => missed.map((frame) => frame.view.hand)).toContain(2);

  isAsleep = false;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(heading(page, "Hand 2")).toBeVisible();
});

test("a page that the server finds outdated reloads itself", async ({ page, server }) => {
  let wasRefused = false;
  await meddle(page, (frame) => {
    if (wasRefused || frame.view?.hand !== 2) return frame;
    wasRefused = true;
    return { type: "refused", reason: "version", text: "" };
  });
  await startRun(page, server.url);
  const reloaded = page.waitForEvent("load");
  await solveByTyping(page);
  await reloaded;
  await expect(heading(page, "Hand 2")).toBeVisible();
});
