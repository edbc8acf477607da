// One guest, playing alone.

import { expect, PROJECTOR, test } from "./support/fixtures.js";
import {
  button,
  card,
  cards,
  endGame,
  giveName,
  hand,
  heading,
  link,
  makeChallenge,
  solutionOf,
  solveByTap,
  solveByTyping,
  startRun,
  status,
  tapStep,
  typeSum,
} from "./support/play.js";

async function expectFirstSolve(page) {
  await expect(heading(page, "Hand 2")).toBeVisible();
  await expect(page.getByText("10 points")).toBeAttached();
}

const secondsLeft = async (page) => parseInt(await page.getByRole("timer").textContent());

test("a run by tap ends in a review and on the guests' board", async ({ page, server }) => {
  const dealt = await startRun(page, server.url);
  await tapStep(page, solutionOf(dealt).steps[0]);
  await expect(cards(page)).toHaveCount(3);
  await button(page, "Undo").tap();
  expect(await hand(page)).toEqual(dealt);
  await solveByTap(page);
  await expectFirstSolve(page);

  await button(page, "Hint").tap();
  await expect(status(page, /Aim for|Make \d+ from/)).toBeVisible();
  await button(page, "Skip").dblclick();
  await expect(page.getByRole("img", { name: "Lives: 2 of 3" })).toBeVisible();
  await endGame(page);
  await expect(heading(page, "10 points")).toBeVisible();
  await expect(page.getByText(/ = 24$/).filter({ visible: true })).not.toHaveCount(0);

  await link(page, "Boards").click();
  await expect(heading(page, "Guests' best runs")).toBeVisible();
  await expect(page.getByText("Guests go by made-up names here.")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([/^1\D+.*you.*10$/]);
});

test("a hand is solved by dragging with a finger", async ({ page, server }) => {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middleOf = async (pile) => {
    await pile.hover({ trial: true });
    const { x, y, width, height } = await pile.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  for (const { left, sign, right } of solutionOf(await startRun(page, server.url)).steps) {
    const from = await middleOf(card(page, left));
    const to = await middleOf(cards(page, { name: new RegExp(`^${right}, `) }).last());
    await touch("touchStart", from);
    await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch("touchMove", to);
    await touch("touchEnd");
    await expect(status(page, `${left} ? ${right}: now pick the sign.`)).toBeVisible();
    await button(page, sign).click();
  }
  await expectFirstSolve(page);
});

test("a touch counts once, and not at all if it slides off; Enter presses a card", async ({
  page,
  server,
}) => {
  await startRun(page, server.url);
  await cards(page).first().tap();
  await expect(cards(page).first()).toHaveAttribute("aria-pressed", "true");
  await button(page, "times").tap();

  const device = await page.context().newCDPSession(page);
  const { x, y } = await button(page, "plus").boundingBox();
  for (const [type, ...touchPoints] of [
    ["touchStart", { x: x + 20, y: y + 20 }],
    ["touchMove", { x: x + 20, y: y - 40 }],
    ["touchEnd"],
  ])
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await button(page, "Skip").tap();

  await cards(page).last().press("Enter");
  await expect(cards(page, { name: /×/ })).toHaveCount(1);
  await expect(heading(page, "Hand 1")).toBeVisible();
});

test("a hand is solved by dragging with a mouse", async ({ newPlayer, server }) => {
  const page = await newPlayer(PROJECTOR);
  for (const { left, sign, right } of solutionOf(await startRun(page, server.url)).steps) {
    await card(page, left).dragTo(cards(page, { name: new RegExp(`^${right}, `) }).last());
    await button(page, sign).click();
  }
  await expectFirstSolve(page);
});

test("a hand is solved by keyboard", async ({ newPlayer, server }) => {
  const page = await newPlayer(PROJECTOR);
  const LETTERS = { 1: "a", 10: "t", 11: "j", 12: "q", 13: "k" };
  const pick = async (value) => {
    const name = new RegExp(`^${value}, \\w+ of `);
    const isCard = (await cards(page, { name, pressed: false }).count()) > 0;
    await page.keyboard.press(isCard ? (LETTERS[value] ?? value) : "p");
  };

  await page.goto(server.url);
  await expect(button(page, "Play")).toBeVisible();
  // The guided hand comes first.
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  const { steps } = solutionOf(await hand(page));
  for (const [done, { left, key, right }] of steps.entries()) {
    await expect(cards(page)).toHaveCount(4 - done);
    if (!(await card(page, left, { pressed: true }).isVisible())) await pick(left);
    await page.keyboard.press(key);
    await pick(right);
  }
  await expectFirstSolve(page);
});

test("a typed sum is judged, and a wrong one explained", async ({ page, server }) => {
  await startRun(page, server.url);
  await typeSum(page, "2 ^ 3");
  await expect(status(page, "No powers")).toBeVisible();
  await expect(status(page, "Undo")).toHaveCount(0);
  await solveByTyping(page);
  await expectFirstSolve(page);
});

test("a reload and a second tab find the same hand and clock", async ({ page, server }) => {
  const dealt = await startRun(page, server.url);
  await expect.poll(() => secondsLeft(page)).toBeLessThan(3599);
  await page.reload();
  expect(await hand(page)).toEqual(dealt);
  expect(await secondsLeft(page)).toBeLessThan(3600);

  const tab = await page.context().newPage();
  await tab.goto(server.url);
  await link(tab, "Continue: Run, hand 1").click();
  expect(await hand(tab)).toEqual(dealt);
  await solveByTyping(tab);
  await expectFirstSolve(tab);
  await expectFirstSolve(page);
  expect(await hand(page)).toEqual(await hand(tab));
});

test("the solver refuses the hand in play, and Back returns to it", async ({ page, server }) => {
  const dealt = await startRun(page, server.url);
  const values = dealt.map((name) => parseInt(name)).join(" ");
  await page.goto(`${server.url}?at=solver`);
  await page.getByRole("textbox", { name: "Four cards" }).fill(values);
  await button(page, "Solve").click();
  await expect(status(page, "Not while that hand is in play")).toBeVisible();
  await page.goBack();
  expect(await hand(page)).toEqual(dealt);
});

test("a challenge is made, played by its link, and seen by its maker", async ({
  page,
  newPlayer,
  server,
}) => {
  await makeChallenge(page, server.url);
  const address = await page.getByRole("textbox", { name: "Link for a browser" }).inputValue();

  const friend = await newPlayer();
  await friend.goto(address);
  await giveName(friend, "Bo", "Start");
  await solveByTyping(friend);
  await expect(heading(friend, "1/1 solved")).toBeVisible();

  await expect(page.getByRole("listitem")).toHaveText([/^1Bo.*1 solved/]);
});

test("whoever comes after a sign-out finds nothing of the last guest", async ({ page, server }) => {
  await startRun(page, server.url);
  await solveByTyping(page);
  await expectFirstSolve(page);
  await page.goto(`${server.url}?at=settings`);
  await button(page, "Sign out").click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await button(page, "Start again").click();
  await link(page, "Stats").click();
  await expect(status(page, "your record starts here")).toBeVisible();
});
