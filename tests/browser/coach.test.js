// The coach's screen, its drills, and the line that says how to think of a hand.

import { expect, test } from "./support/fixtures.js";
import { FLEETING, IN_PLAY, inspect } from "./support/inspect.js";
import { button, heading, link, solveByTyping, status, tapWay } from "./support/play.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const skip = (page) => button(page, "Skip").click();

async function playDrill(page, move, from = 1) {
  for (let number = from; number <= 5; number++) {
    await expect(heading(page, `Hand ${number} of 5`)).toBeVisible();
    await move(page);
  }
}

test("a few hands place a child, who earns stars on the map", async ({ page, server }) => {
  await page.goto(`${server.url}?at=coach`);
  await button(page, "Find my stage").click();
  await tapWay(page);
  await expect(heading(page, "Hand 2")).toBeVisible();
  await skip(page);
  await inspect("placed", heading(page, "Your path starts at"));
  await link(page, "Continue").click();
  await expect(heading(page, "Stage 4 Times tables")).toBeVisible();
  await button(page, "Start").click();
  await playDrill(page, tapWay);
  await inspect("three stars", page.getByRole("img", { name: "Stars: 3 of 3" }));
  await link(page, "Coach").click();
  await inspect("path", heading(page, "Your next stage Times, and a step more"));
  await expect(page.locator("[aria-current=step]")).toContainText("Times, and a step more");
  await expect(link(page, "Times tables")).toHaveAccessibleName(/Stars: 3 of 3/);
});

test("a newcomer picks a drill, learns its lesson and passes", async ({ page, server }) => {
  await page.goto(server.url);
  await link(page, "Coach").click();
  await inspect("coach with too few hands", page.getByText("Too few hands to tell yet"));
  await link(page, "3 × 8").click();
  await inspect("lesson", page.getByText("Hold a 3 or an 8"));
  await button(page, "Start").click();
  await playDrill(page, solveByTyping);
  await inspect("drill passed", page.getByText("Passed! 1 of 3 passes, due again tomorrow."));
});

test("misses say how to think, and the coach names the weakest", async ({ page, server }) => {
  await page.goto(`${server.url}?at=drill&technique=adding_up`);
  await button(page, "Start").click();
  await playDrill(page, tapWay);
  await link(page, "Coach").click();
  await link(page, "A product, then adjust").click();
  await button(page, "Start").click();
  await skip(page);
  await inspect("thought", status(page, /One way was.*Can \d/), { ...IN_PLAY, ...FLEETING });
  await playDrill(page, skip, 2);
  await expect(page.getByText("It takes 4 to pass")).toBeVisible();
  await link(page, "Coach").click();
  await expect(page.getByRole("definition")).toHaveText(["Adding up", "A product, then adjust"]);
  await expect(link(page, "A product, then adjust")).toContainText("0 of 5");
  await expect(page.getByRole("main")).not.toContainText("%");
  await inspect("coach", heading(page, "Worth a drill A product, then adjust"));
});

test("the solver says how to think of a solution", async ({ page, server }) => {
  await page.goto(`${server.url}?at=solver&cards=5+6+4+8`);
  await inspect("solver's thought", page.getByText("You hold an 8. Can 4, 5 and 6 make 3?"));
});
