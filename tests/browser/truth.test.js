// The page shows what is so, and does once what was asked: through cuts, pauses and double taps.

import { joinClass, makeClass } from "./support/classes.js";
import { expect, PROJECTOR, test, withBot } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect } from "./support/inspect.js";
import {
  button,
  cards,
  endGame,
  giveName,
  hand,
  heading,
  joinRoom,
  leave,
  link,
  makeChallenge,
  makeRoom,
  solutionOf,
  solveByTap,
  solveByTyping,
  startFrom,
  startRun,
  status,
  typeSum,
} from "./support/play.js";
import { fakeClient, launch } from "./support/telegram.js";

test.use({
  provoked: /^WebSocket connection to .* failed/,
  contextOptions: { reducedMotion: "reduce" },
});

const ANN = { id: 7, first_name: "Ann", language_code: "en" };
const lives = (page, left) => page.getByRole("img", { name: `Lives: ${left} of 3` });

/** The types of the commands that the page asks from now on, a move or a room's by its own. */
function asksOf(page) {
  const asked = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, request } = JSON.parse(payload);
      if (type === "ask" && request.type !== "game")
        asked.push(request.action?.type ?? request.request?.type ?? request.type);
    }),
  );
  return asked;
}

/** Two taps on one spot, the second as soon as the first has brought `next`. */
async function doubleTap(control, next) {
  const page = control.page();
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  // However slow this machine is, no time passes for the page between the two.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(next).toBeVisible();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
}

/** Plays a duel between two new guests to its end, and gives its address. */
async function duel(ann, bo, url) {
  await ann.goto(`${url}?at=duels`);
  await button(ann, "Invite a friend").click();
  await giveName(ann, "Ann", "Continue");
  await expect(heading(ann, "Waiting for a friend")).toBeVisible();
  const address = ann.url();
  await bo.goto(address);
  await button(bo, "Accept and play").click();
  await giveName(bo, "Bo", "Continue");
  await button(ann, "Play my hands").click();
  await solveByTyping(ann);
  await expect(heading(ann, "Hand 2 of 5")).toBeVisible();
  await endGame(ann);
  return address;
}

withBot(
  "a hand in the Mini App follows the chat, with its lives",
  async ({ page, server, api }) => {
    await fakeClient(page);
    const dealt = await startRun(page, server.url + launch(ANN));
    api.command(ANN, solutionOf(dealt).sum);
    await expect(heading(page, "Hand 2")).toBeVisible();
    await expect(page.getByText("10 points")).toBeAttached();
    api.command(ANN, "/skip");
    await expect(heading(page, "Hand 3")).toBeVisible();
    await expect(lives(page, 2)).toBeVisible();
    await inspect("in the chat", button(page, "Play here"), IN_PLAY);
    await solveByTap(page);
    await expect(heading(page, "Hand 4")).toBeVisible();
    await expect(button(page, "Play here")).toHaveCount(0);
  },
);

test("home's Continue follows the game, and finds a paused challenge", async ({ page, server }) => {
  const home = await page.context().newPage();
  await startRun(page, server.url);
  await home.goto(server.url);
  await expect(link(home, "Continue: Run, hand 1")).toBeVisible();
  await solveByTyping(page);
  await expect(link(home, "Continue: Run, hand 2")).toBeVisible();
  await endGame(page);
  await expect(link(home, "Continue")).toHaveCount(0);

  await page.goto(`${server.url}?at=challenges`);
  await page.getByRole("checkbox", { name: "Against the clock" }).uncheck();
  await button(page, "Make the challenge").click();
  await link(page, "Play it yourself").click();
  await giveName(page, "Ann", "Start");
  await solveByTyping(page);
  await expect(heading(page, "Hand 2 of 5")).toBeVisible();
  await button(page, "Stop").click();
  await inspect("paused", status(page, "Paused. Your place is kept."));
  await link(home, "Continue: Challenge, hand 2").click();
  await button(home, "Resume").click();
  await expect(heading(home, "Hand 2 of 5")).toBeVisible();
});

test("a pupil's way into the live game comes by itself", async ({
  page,
  newPlayer,
  server: { url },
}) => {
  const teacher = await newPlayer(PROJECTOR);
  const { code } = await makeClass(teacher, url, "7B");
  await joinClass(page, url, code, "Ann");
  await expect(link(page, "Join the live game")).toHaveCount(0);
  await link(teacher, "Play live").click();
  await button(teacher, "Make the room").click();
  await link(page, "Join the live game").click();
  await expect(heading(page, "You're in, Ann")).toBeVisible();
});

test("the Duels list stays true, and a guest hears of a result and a rematch", async ({
  page,
  newPlayer,
  server: { url },
}) => {
  const bo = await newPlayer();
  await duel(page, bo, url);
  await page.goto(`${url}?at=duels`);
  await expect(link(page, "Bo They are playing")).toBeVisible();
  await endGame(bo);
  await expect(link(page, "Bo Won")).toBeVisible();

  const news = link(page, "There is news of your duel with Bo");
  await page.goto(url);
  await inspect("news", news);
  await news.click();
  await expect(heading(page, "You win!")).toBeVisible();
  await page.goto(url);
  await expect(button(page, "Play")).toBeVisible();
  await expect(news).toHaveCount(0);
  await button(bo, "Rematch").click();
  await news.click();
  await expect(button(page, "Decline")).toBeVisible();
});

test("a Rematch that is refused says why", async ({ page, newPlayer, server: { url } }) => {
  const bo = await newPlayer();
  const address = await duel(page, bo, url);
  await endGame(bo);
  await button(bo, "Rematch").click();
  await endGame(bo);
  await bo.goto(address);
  await button(bo, "Rematch").click();
  await expect(status(bo, "That duel has one rematch, and this is it.")).toBeVisible();
  await expect(heading(bo, "Their turn")).toBeVisible();
  await link(page, "There is news").click();
  await button(page, "Decline").click();
  await expect(heading(bo, "Declined")).toBeVisible();
  await bo.goto(address);
  await button(bo, "Rematch").click();
  await expect(bo.locator("#toast")).toHaveText("That duel was declined.");
  expect(bo.url()).toBe(address);

  // This tab is told of no change, as if its Rematch had crossed with one.
  let isStale = false;
  await page.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((frame) => {
      if (!isStale || JSON.parse(frame).type !== "view") socket.send(frame);
    }),
  );
  await page.goto(address);
  await expect(button(page, "Rematch")).toBeVisible();
  isStale = true;
  await bo.goto(`${url}?at=privacy`);
  await button(bo, "Erase my data").click();
  await button(bo, "Yes, erase it all").click();
  await expect(button(bo, "Start again")).toBeVisible();
  await button(page, "Rematch").click();
  await expect(page.locator("#toast")).toContainText("That player has left the game.");
  expect(page.url()).toBe(address);
});

test("a finished 24 that meets a room's pause is sent when it goes on", async ({
  page,
  newPlayer,
  server,
  relay,
}) => {
  const [host, bo] = [await newPlayer(PROJECTOR), await newPlayer()];
  const code = await makeRoom(host, server.url);
  await joinRoom(page, relay.url, code, "Ann");
  await joinRoom(bo, server.url, code, "Bo");
  await button(host, "Start").click();
  await hand(page);
  relay.cut();
  await solveByTap(page);
  await expect(status(page, "It will be sent once you are connected.")).toBeVisible();
  await button(host, "Pause").click();
  await expect(status(host, "Paused")).toBeVisible();
  relay.mend();
  await expect(status(page, "Paused")).toBeVisible();
  await button(host, "Resume").click();
  await expect(status(page, "You have it!")).toBeVisible();
});

test("Next hand straight after Resume is no double tap", async ({ page, newPlayer, server }) => {
  const host = await newPlayer(PROJECTOR);
  await host.clock.install();
  await joinRoom(page, server.url, await makeRoom(host, server.url), "Ann");
  await button(host, "Start").click();
  await button(host, "Pause").click();
  await expect(button(host, "Resume")).toBeVisible();
  await host.clock.pauseAt(await host.evaluate(() => Date.now() + 2000));
  await button(host, "Resume").press("Enter");
  await solveByTyping(page);
  await button(host, "Next hand").press("Enter");
  await expect(heading(page, "Hand 2 of 2")).toBeVisible();
});

test("a typed answer outlasts a silent cut", async ({ page, relay }) => {
  await startRun(page, relay.url);
  relay.silence();
  await solveByTyping(page);
  // The page takes ten seconds to give the connection up.
  await expect(heading(page, "Hand 2")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("10 points")).toBeAttached();
});

test("an answer that comes too late is told so", async ({ page, server, relay }) => {
  await server.kill();
  await server.start({ MAKE24_ROUND_SECONDS: "5" });
  const { sum } = solutionOf(await startRun(page, relay.url));
  relay.cut();
  await typeSum(page, sum);
  await expect(status(page, "Your answer will be sent once you are connected.")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^0/);
  await page.waitForTimeout(2000);
  relay.mend();
  await expect(status(page, "That answer came after the time ran out.")).toBeVisible({
    timeout: 60_000,
  });
  await expect(lives(page, 2)).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
});

test("a switch that is made offline is not shown as saved until it is", async ({ page, relay }) => {
  await page.goto(`${relay.url}?at=privacy`);
  const hide = page.getByRole("checkbox", { name: "Hide my name" });
  await expect(hide).toBeVisible();
  relay.cut();
  await expect(status(page, "No connection")).toBeVisible();
  await hide.click();
  await expect(hide).toHaveAttribute("aria-busy", "true");
  await expect(hide).not.toBeChecked();
  relay.mend();
  await expect(hide).toBeChecked();
  await page.reload();
  await expect(hide).toBeChecked();
});

test("a double tap takes one hint, skips one hand and costs one life", async ({ page, server }) => {
  const asked = asksOf(page);
  await page.clock.install();
  await page.goto(`${server.url}?at=settings`);
  const strict = page.getByRole("radio", { name: "Strict" });
  await strict.click();
  await expect(strict).toBeChecked();

  await startFrom(page, `${server.url}?at=practice`);
  await doubleTap(button(page, "Hint"), status(page, /Aim for|Make \d+ from/));
  await doubleTap(button(page, "Skip"), heading(page, "Hand 2"));
  await button(page, "Stop").click();
  await expect(button(page, "Play again")).toBeVisible();

  const values = (await startRun(page, server.url)).map((name) => parseInt(name));
  const isSum24 = values.reduce((sum, value) => sum + value) === 24;
  await button(page, "Type").click();
  await page.getByRole("textbox", { name: "Your sum" }).fill(values.join(isSum24 ? "-" : "+"));
  await doubleTap(button(page, "Send"), lives(page, 2));
  await endGame(page);
  expect(asked).toEqual(["choose", "practice", "hint", "skip", "stop", "run", "answer", "stop"]);
});

test("a double tap makes one invitation, and misses the next screen's buttons", async ({
  page,
  newPlayer,
  server,
}) => {
  const asked = asksOf(page);
  await page.clock.install();
  const code = await makeRoom(page, server.url, { name: "Ann" });
  await joinRoom(await newPlayer(), server.url, code, "Bo");
  await doubleTap(button(page, "Start"), button(page, "End this hand"));
  await button(page, "Type").click();
  await page.getByRole("textbox", { name: "Your sum" }).fill(solutionOf(await hand(page)).sum);
  await doubleTap(button(page, "Send"), status(page, "You have it!"));
  await expect(page.getByText("1 of 2 has it")).toBeVisible();

  await page.goto(`${server.url}?at=duels`);
  await button(page, "Invite a friend").dblclick();
  await expect(heading(page, "Waiting for a friend")).toBeVisible();
  await page.goBack();
  await expect(link(page, "Your invitation")).toHaveCount(1);
  expect(asked).toEqual(["make_room", "join", "start", "answer", "invite"]);
});

test("no address, Back or reload starts a clock or spends a go", async ({
  page,
  server: { url },
}) => {
  await makeChallenge(page, url);
  const challenge = await page.getByRole("textbox", { name: "Link for a browser" }).inputValue();
  const asked = asksOf(page);
  for (const address of [`${url}?at=daily`, challenge, `${url}?at=play`, `${url}?at=practice`]) {
    for (const arrive of [
      () => page.goto(address),
      () => page.reload(),
      () => page.goto(url).then(() => page.goBack()),
    ]) {
      await arrive();
      await expect(button(page, "Start")).toBeVisible();
    }
  }
  await page.goto(`${url}?at=game`);
  await expect(link(page, "New to 24?")).toBeVisible();
  expect(asked).toEqual([]);
});

test("leaving a timed run warns first, by each way out", async ({ page, server }) => {
  const dealt = await startRun(page, server.url);
  const warning = page.getByRole("dialog", { name: "Leave this hand?" });
  for (const goBack of [
    () => button(page, "Back").click(),
    () => page.evaluate(() => history.back()),
  ]) {
    await goBack();
    await inspect("leaving", warning, FLEETING);
    await button(page, "Cancel").click();
    expect(await hand(page)).toEqual(dealt);
    await expect(page).toHaveURL(/at=game$/);
  }
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await button(page, "Back").click();
  await leave(page);
  await expect(link(page, "Continue: Run, hand 1")).toBeVisible();
});
