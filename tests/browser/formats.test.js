// A room's rush, its knockout and its teams, and its host on another device.

import { field, inDialog } from "./support/classes.js";
import { expect, PROJECTOR, TABLET, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect, LONG_NAME } from "./support/inspect.js";
import { button, giveName, hand, heading, solveByTyping, status } from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const NOW = { ...IN_PLAY, ...FLEETING };

async function makeRoom(host, url, format, players) {
  await host.goto(`${url}?at=host`);
  await host.getByRole("radio", { name: format }).check();
  await host.getByRole("radio", { name: "Projector only" }).check();
  if (format !== "Rush") await host.getByRole("radio", { name: "When I say" }).check();
  await button(host, "Make the room").click();
  await expect(heading(host, "Lobby")).toBeVisible();
  for (const [name, player] of Object.entries(players)) {
    await player.goto(host.url());
    await giveName(player, name, "Join");
    await expect(heading(player, "Lobby")).toBeVisible();
  }
}

test("a rush of two teams, one of which shares a tablet", async ({
  page: ann,
  newPlayer,
  server,
}) => {
  const [host, bob] = [await newPlayer(PROJECTOR), await newPlayer(TABLET)];
  await makeRoom(host, server.url, "Rush", { Ann: ann, Bob: bob });
  await button(host, "Bob").click();
  await button(host, "Share this device").click();
  await field(host, "A name on each line").fill("Cat\nDan");
  await inDialog(host, "Save").click();
  await expect(heading(bob, "Bob + Cat + Dan")).toBeVisible();
  await button(host, "Teams").click();
  await host.getByRole("spinbutton", { name: "How many teams" }).fill("2");
  await button(host, "Draw at random").click();
  await expect(ann.getByText("Team 2")).toBeVisible();
  await inspect("teams in a lobby", button(host, "Host's code"));

  await button(host, "Start").click();
  const first = await hand(ann);
  expect(await hand(bob)).toEqual(first);
  await solveByTyping(ann);
  await expect(status(ann, "1 solved")).toBeVisible();
  await button(bob, "Skip").click();
  await expect(status(bob, "It costs 10 s")).toBeVisible();
  await button(bob, "Skip").click();
  await expect.poll(() => hand(bob)).toEqual(await hand(ann));
  await inspect("a rush on a phone", button(ann, "Skip"), NOW);
  await inspect("a rush on a tablet", button(bob, "Skip"), NOW);
  await inspect("a projected rush", heading(host, "1 solved by all"), NOW);

  await button(host, "Finish").click();
  await inDialog(host, "End the game").click();
  await inspect("teams at the end", heading(host, "Teams"), FLEETING);
  await expect(ann.getByRole("listitem").filter({ hasText: "Team 2" })).toContainText("10");
  await inspect("own team at the end", heading(ann, "Teams"));
});

test("a knockout, whose host goes on from another device", async ({
  page: ann,
  newPlayer,
  server,
}) => {
  const [host, bob, cat] = [await newPlayer(PROJECTOR), await newPlayer(), await newPlayer(TABLET)];
  await makeRoom(host, server.url, "Knockout", { [LONG_NAME]: ann, Bob: bob, Cat: cat });
  await button(host, "Host's code").click();
  await inDialog(host, "Continue").click();
  const code = await host.locator(".host-code").innerText();
  await host.keyboard.press("Escape");
  await button(host, "Start").click();
  for (const player of [ann, bob]) await solveByTyping(player);
  await expect(status(bob, "You have it")).toBeVisible();
  await button(host, "End this hand").click();
  await inspect("a projected field", heading(host, "The quicker takes each hand"), FLEETING);
  await inspect("knocked out", status(cat, "You are out"), FLEETING);
  await inspect("still in", status(ann, "You are still in"), FLEETING);

  const spare = await newPlayer(PROJECTOR);
  await spare.goto(`${server.url}?at=join`);
  await field(spare, "Room code").fill(code);
  await button(spare, "Join").click();
  await expect(status(host, "Your seat has moved")).toBeVisible();
  for (const wins of [0, 1, 2]) {
    await button(spare, "Next hand").click();
    await expect(spare.locator(".count")).toContainText(`${LONG_NAME} ${wins}`);
    if (wins === 2) await inspect("the last two on a phone", ann.locator(".count"), NOW);
    await solveByTyping(ann);
  }
  await inspect("a knockout's podium", spare.getByRole("list", { name: "Podium" }), FLEETING);
  await inspect("a knockout's winner", status(ann, "You are #1"), FLEETING);
  const name = ann.locator(".podium .name").first();
  expect(await name.evaluate((one) => one.scrollWidth - one.clientWidth)).toBeLessThan(1);
});
