// Every screen but those of duels passes inspection.

import { expect, PROJECTOR, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect, LONG_NAME } from "./support/inspect.js";
import {
  button,
  card,
  endGame,
  giveName,
  hand,
  heading,
  joinRoom,
  link,
  makeChallenge,
  makeRoom,
  solutionOf,
  solveByTyping,
  startFrom,
  startRun,
  status,
  tapStep,
  typeSum,
} from "./support/play.js";

// The colours of something that is fading in say nothing of its contrast.
test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A word that is broken over two lines has two boxes. */
async function expectWholeWords(name) {
  const boxes = await name.evaluate((element) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    const word = new Range();
    word.setStart(text, 0);
    word.setEnd(text, /^\S+/.exec(text.data)[0].length);
    return new Set([...word.getClientRects()].map((box) => box.top)).size;
  });
  expect(boxes).toBe(1);
}

test("the screens around the game", async ({ page, server }) => {
  await page.goto(server.url);
  await inspect("home", button(page, "Play"));
  for (const [name, landmark] of [
    ["Boards", status(page, "No scores yet")],
    ["Stats", status(page, "your record starts here")],
    ["Settings", heading(page, "Rules")],
    ["How to play", heading(page, "Keyboard")],
    ["Join a room", button(page, "Join")],
    ["Host a room", button(page, "Make the room")],
    ["Challenges", heading(page, "Your challenges")],
  ]) {
    await link(page, name).click();
    await inspect(name.toLowerCase(), landmark);
    await page.goBack();
  }
  await page.goto(`${server.url}?at=solver&cards=1+5+5+5`);
  await inspect("solver", heading(page, "One solution"));
  await page.goto(`${server.url}?room=ZZZZZZ`);
  await inspect("no such room", status(page, "There is no room with that code."));
  await page.goto(`${server.url}?at=privacy`);
  await inspect("privacy", button(page, "Erase my data"));
  await button(page, "Erase my data").click();
  await inspect("confirmation", page.getByRole("dialog"), FLEETING);
  await button(page, "Yes, erase it all").click();
  await inspect("erased", button(page, "Start again"), FLEETING);
});

test.describe(() => {
  test.use({ provoked: /^WebSocket connection to .* failed/ });

  test("the screens of a run", async ({ page, relay }) => {
    const [step] = solutionOf(await startRun(page, relay.url)).steps;
    await inspect("hand", heading(page, "Hand 1"), IN_PLAY);
    await tapStep(page, step);
    await button(page, "plus").tap();
    await button(page, "Hint").tap();
    await inspect("pile and hint", status(page, /Aim for|Make \d+ from/), {
      ...IN_PLAY,
      ...FLEETING,
    });
    await typeSum(page, "2 ^ 3");
    await inspect("typing", status(page, "No powers"), { ...IN_PLAY, ...FLEETING });
    await solveByTyping(page);
    await expect(heading(page, "Hand 2")).toBeVisible();

    relay.cut();
    await inspect("offline", status(page, "No connection"), { ...IN_PLAY, ...FLEETING });
    relay.mend();
    await expect(status(page, "No connection")).toHaveCount(0);
    await page.goto(`${relay.url}?at=daily`);
    await inspect("daily", button(page, "Start"));
    await button(page, "Start").click();
    await inspect("busy", heading(page, "You have another game under way."), FLEETING);
    await button(page, "Go back to it").click();
    await endGame(page);
    await inspect("result", heading(page, "Review"));
    await link(page, "Boards").click();
    await inspect("board", heading(page, "Guests' best runs"));
    await page.goto(`${relay.url}?at=stats`);
    await inspect("record", heading(page, "By level"));
  });
});

test("the screens of the daily five and a challenge", async ({ page, server }) => {
  await makeChallenge(page, server.url);
  await link(page, "Play it yourself").click();
  await inspect("invited", heading(page, "You have a challenge"));
  await giveName(page, LONG_NAME, "Start");
  await solveByTyping(page);
  await inspect("challenge result", heading(page, "1/1 solved"));
  await page.goBack();
  await inspect("challenge", button(page, "Download CSV"));

  await startFrom(page, `${server.url}?at=daily`);
  await solveByTyping(page);
  await expect(heading(page, "Hand 2 of 5")).toBeVisible();
  await endGame(page);
  await inspect("daily result", heading(page, "1/5 solved"));
  await link(page, "Boards").click();
  await inspect("daily board", heading(page, "Guests on"));
});

test("the screens of a room", async ({ page, newPlayer, server }) => {
  const [host, other, third] = [await newPlayer(PROJECTOR), await newPlayer(), await newPlayer()];
  const code = await makeRoom(host, server.url);
  await page.goto(`${server.url}?room=${code}`);
  await inspect("name", heading(page, "What is your name?"));
  await giveName(page, LONG_NAME, "Join");
  await joinRoom(other, server.url, code, "小明");
  await joinRoom(third, server.url, code, "Christopher Montgomery");
  await inspect("lobby", heading(page, "You're in"));
  await inspect("projector lobby", heading(host, "3 players"), IN_PLAY);

  await button(host, "Start").click();
  await inspect("room hand", card(page, "\\d+"), IN_PLAY);
  await solveByTyping(page);
  await inspect("room solved", status(page, "You have it!"), IN_PLAY);
  await inspect("projector hand", host.getByText("1 of 3 has it"), IN_PLAY);
  await button(host, "Pause").click();
  await inspect("projector pause", status(host, "Paused"), IN_PLAY);
  await button(host, "Players").click();
  await inspect("projector players", host.getByRole("dialog"), FLEETING);
  await button(host, "Close").click();
  await button(host, "Resume").click();

  await solveByTyping(third);
  await solveByTyping(other);
  await inspect("reveal", heading(page, "3 solved it"));
  await inspect("projector reveal", heading(host, "3 solved it"));
  await button(host, "Finish").click();
  await button(host, "End the game").click();
  await expectWholeWords(page.getByRole("list", { name: "Podium" }).getByText("Maximiliana"));
  await inspect("podium", page.getByRole("list", { name: "Podium" }));
  await inspect("projector podium", host.getByRole("list", { name: "Podium" }));
});

test("a hand with every tool fits upright and on its side, in both languages", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}?at=settings`);
  await page.getByRole("radio", { name: "Traps", exact: true }).click();
  await page.getByRole("radio", { name: "Strict" }).click();
  for (const [language, tag] of [
    ["简体中文", /^zh/],
    ["English", "en"],
  ]) {
    await page.getByRole("radio", { name: language }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await page.goto(`${server.url}?at=play`);
    // The second time, the run is under way.
    if (tag !== "en") await page.locator(".state .primary").click();
    await hand(page);
    await inspect(`upright ${language}`, page.getByRole("timer"), { ...IN_PLAY, ...FLEETING });
    await page.setViewportSize({ width: 568, height: 320 });
    await inspect(`sideways ${language}`, page.getByRole("timer"), { ...IN_PLAY, ...FLEETING });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${server.url}?at=settings`);
  }
});

test("a rush, from the home screen to its board", async ({ page, server }) => {
  await page.goto(server.url);
  await link(page, "Rush").click();
  await inspect("rush", button(page, "Start"));
  await button(page, "Start").click();
  await solveByTyping(page);
  await expect(heading(page, "Hand 2")).toBeVisible();
  await inspect("rush hand", page.getByRole("timer"), { ...IN_PLAY, ...FLEETING });
  await button(page, "Stop").click();
  await button(page, "End the game").click();
  await inspect("rush result", page.getByText("best rush").first(), FLEETING);
  await page.goto(`${server.url}?at=top&list=rush`);
  await inspect("rush board", heading(page, "Best rushes"));
  await expect(page.getByRole("listitem")).toHaveText([/^1\D+.*you.*1/]);
});
