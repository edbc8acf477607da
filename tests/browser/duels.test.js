// Duels, the boards that go with them, and an inspection of each of their screens.

import { expect, test, withBot } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect, LONG_NAME } from "./support/inspect.js";
import {
  button,
  endGame,
  giveName,
  heading,
  link,
  solveByTyping,
  startFrom,
  startRun,
  status,
} from "./support/play.js";
import { fakeClient, launch } from "./support/telegram.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A letter to a hand: `s` solves it, `h` solves it after a hint, and `x` skips it. */
async function play(page, moves, first = 1) {
  for (const [at, move] of [...moves].entries()) {
    await expect(heading(page, `Hand ${first + at} of 5`)).toBeVisible();
    if (move === "h") {
      await button(page, "Hint").tap();
      await expect(status(page, /Aim for|Make \d+ from/)).toBeVisible();
    }
    if (move === "x") await button(page, "Skip").dblclick();
    else await solveByTyping(page);
  }
}

/** Makes an invitation as a new guest, and returns its link. */
async function invite(page, url, name) {
  await page.goto(url);
  await link(page, "Duel").click();
  await button(page, "Invite a friend").click();
  await giveName(page, name, "Continue");
  return page.getByRole("textbox", { name: "Link for a browser" }).inputValue();
}

const pace = (page) => page.getByRole("list", { name: "Your opponent's hands" });

test("two guests duel by link, live, and one declines the rematch", async ({
  page,
  newPlayer,
  server,
}) => {
  const address = await invite(page, server.url, LONG_NAME);
  await inspect("duel invitation", heading(page, "Waiting for a friend"));
  const friend = await newPlayer();
  await friend.goto(address);
  await inspect("duel invited", heading(friend, "You are challenged"));
  await button(friend, "Accept and play").click();
  await giveName(friend, "<b>Bo", "Continue");
  await expect(friend.getByText("You play first")).toBeVisible();
  await expect(heading(page, "Your turn")).toBeVisible();

  await button(page, "Play my hands").click();
  await play(page, "shx");
  await expect(friend.getByText("Live · hand 4")).toBeVisible();
  await play(friend, "sxx");
  await expect(pace(friend).getByRole("listitem")).toHaveText([
    /^solved \d/,
    /^solved with a hint \d/,
    /^not solved/,
    "…",
    "",
  ]);
  await inspect("duel hand", pace(friend), IN_PLAY);
  await friend.setViewportSize({ width: 568, height: 320 });
  await inspect("duel hand sideways", pace(friend), { ...IN_PLAY, ...FLEETING });
  await friend.setViewportSize({ width: 320, height: 568 });

  await play(page, "ss", 4);
  await inspect("duel waiting", heading(page, "They are playing"));
  await friend.reload();
  await play(friend, "sx", 4);
  await inspect("duel won", heading(page, "You win!"));
  await expect(page.getByRole("columnheader")).toHaveText(["Hand", "You", "<b>Bo"]);
  await expect(page.getByRole("row").last()).toHaveText(/4 solved.*2 solved/);
  await expect(page.getByText("1 : 0")).toBeVisible();
  await inspect("duel lost", heading(friend, /^Maximiliana.* wins/));

  await button(friend, "Rematch").click();
  await link(page, "There is news of your duel with <b>Bo").click();
  await button(page, "Decline").click();
  await expect(heading(page, "Declined")).toBeVisible();
  await link(page, "All duels").click();
  await inspect("duels", link(page, "<b>Bo Won"));
});

test("a withdrawn invitation and a made-up link say so", async ({ page, newPlayer, server }) => {
  const address = await invite(page, server.url, "Ann");
  await button(page, "Withdraw").click();
  await expect(heading(page, "Withdrawn")).toBeVisible();
  const friend = await newPlayer();
  await friend.goto(address);
  await inspect("duel withdrawn", heading(friend, "Withdrawn"), FLEETING);
  await friend.goto(`${server.url}?duel=nonsense`);
  await expect(status(friend, "I don't know that duel")).toBeVisible();
});

withBot(
  "a rated duel changes the rating, and no link starts one",
  async ({ newPlayer, server }) => {
    const [ann, bob] = [await newPlayer(), await newPlayer()];
    const theme = { bg_color: "#17212b", text_color: "#f5f5f5", button_color: "#2b6cb0" };
    await fakeClient(ann);
    await ann.goto(`${server.url}?at=rated${launch({ id: 7, first_name: "Ann" }, { theme })}`);
    await inspect("duels in Telegram", button(ann, "Find an opponent"), FLEETING);
    await button(ann, "Find an opponent").click();
    await inspect("duel first", ann.getByText("Nobody fits yet"), { ...IN_PLAY, ...FLEETING });
    await play(ann, "sssxx");
    await inspect("duel queued", heading(ann, "Waiting for an opponent"), FLEETING);

    await fakeClient(bob);
    await bob.goto(`${server.url}?at=duels${launch({ id: 8, first_name: "Bob" })}`);
    await button(bob, "Find an opponent").click();
    await play(bob, "s");
    await inspect("duel rated hand", bob.getByText("1500?"), { ...IN_PLAY, ...FLEETING });
    await endGame(bob);
    await expect(heading(bob, "Ann wins")).toBeVisible();
    await expect(bob.getByText(/^−\d+$/)).toBeVisible();
    await inspect("duel rated", ann.getByText(/^\+\d+$/));

    await button(bob, "Back").click();
    await inspect("duels rated", bob.getByText("peak"));
    await button(bob, "Back").click();
    await link(bob, "Stats").click();
    await inspect("stats rated", link(bob, "Ann Lost"), FLEETING);
    await button(bob, "Back").click();
    await link(bob, "Boards").click();
    await button(bob, "Rating").click();
    await inspect("rating board", bob.getByText(/^Your rating is 1\d+\?/));
    await button(bob, "Back").click();
    await link(bob, "Settings").click();
    await bob.getByRole("radio", { name: "No duel news" }).click();
    await bob.reload();
    await expect(bob.getByRole("radio", { name: "No duel news" })).toBeChecked();
  },
);

// Only the bot has an operator to report to.
withBot("a row is reported, and friends have a board", async ({ page, newPlayer, server }) => {
  const other = await newPlayer();
  const address = await invite(other, server.url, LONG_NAME);
  await page.goto(server.url + new URL(address).search);
  await button(page, "Accept and play").click();
  await giveName(page, "Bo", "Continue");
  await button(other, "Play my hands").click();
  for (const player of [page, other]) {
    await endGame(player);
    await startRun(player, server.url);
    await solveByTyping(player);
    await expect(heading(player, "Hand 2")).toBeVisible();
    await endGame(player);
  }
  await link(page, "Boards").click();
  const report = page.getByRole("button", { name: /^Report / });
  await inspect("board to report", report);
  const madeUpName = (await report.getAttribute("aria-label")).replace("Report ", "");
  await report.click();
  await inspect("report", page.getByRole("dialog").getByText(madeUpName), FLEETING);
  await button(page, "Report").click();
  await expect(status(page, "Thank you")).toBeVisible();
  await report.click();
  await button(page, "Report").click();
  await expect(page.getByRole("alert")).toHaveText("You have reported that row already.");
  await button(page, "Cancel").click();

  await button(page, "Friends").click();
  await inspect("friends", heading(page, "You and your friends"), FLEETING);
  await expect(page.getByRole("listitem")).toContainText(["Bo", "Maximiliana"]);
});

test("a daily five that is too fast says that it is held", async ({ page, binary }) => {
  await binary.start({ MAKE24_HOLD_UNDER_MS: "60000" });
  await startFrom(page, `${binary.url}?at=daily`);
  await play(page, "sssss");
  await inspect("held", status(page, "counts on no public board"));
});
