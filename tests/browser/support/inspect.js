// Inspecting a screen: axe-core finds nothing serious, light or dark, and it fits in other
// languages. With SCREENSHOTS set to a folder, pictures of it are left there.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const LONG_NAME = "Maximiliana Wolfeschlegelsteinhausenberg";
/** The widest letters, the longest words, and right to left. `LANGUAGES=uk,hi` tries others. */
const OTHER_LANGUAGES = (process.env.LANGUAGES ?? "zh,ru,fa").split(",");
export const IN_PLAY = { inPlay: true };
/** For what a change of language would wipe from the screen. */
export const FLEETING = { fleeting: true };

/** Looks at a screen, once `landmark` is on it. */
export async function inspect(name, landmark, { inPlay = false, fleeting = false } = {}) {
  const page = landmark.page();
  await expect(landmark).toBeVisible();
  await expectToFit(page, name, inPlay);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await seriousFindings(page), `${name}, ${colorScheme}`).toEqual([]);
    await photograph(page, `${name} ${colorScheme}`);
  }
  if (fleeting) return;
  await page.emulateMedia({ colorScheme: "light" });
  for (const language of OTHER_LANGUAGES) {
    await speak(page, language);
    await expectToFit(page, `${name} in ${language}`, inPlay);
    await photograph(page, `${name} ${language}`);
  }
  await speak(page, "en");
  await expect(landmark).toBeVisible();
}

async function photograph(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

/** As when the player chooses a language in another tab: the screen opens afresh. */
export async function speak(page, value) {
  const leaving = await page.evaluateHandle(async (value) => {
    const { ask } = await import(document.querySelector("script[async]").src);
    ask({ type: "choose", setting: "language", value });
    return document.documentElement.lang === value ? null : document.querySelector("main > *");
  }, value);
  await expect(page.locator("html")).toHaveAttribute("lang", value);
  // The last screen stays until the texts of the next have come.
  await expect.poll(() => leaving.evaluate((part) => part?.isConnected)).toBeFalsy();
  await expect(page.locator("main .spinner")).toHaveCount(0);
  await page.locator("#toast").evaluate((saved) => saved.replaceChildren());
}

async function seriousFindings(page) {
  // axe-core passes over text on a gradient, so the felt is lit all over as it is in its middle.
  const main = page.locator("main");
  await main.evaluate((main) => {
    const [brightest] = /rgba?\(.*?\)/.exec(getComputedStyle(main).backgroundImage) ?? [""];
    main.style.background = brightest;
  });
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  await main.evaluate((main) => (main.style.background = ""));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ nodes }) => nodes.map((node) => `${node.html}: ${node.failureSummary}`));
}

/** No screen scrolls sideways. In play none scrolls at all, and none cuts a button off instead. */
async function expectToFit(page, name, inPlay) {
  const beyond = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const boxes = [...document.querySelectorAll("main button")].map((button) =>
      button.getBoundingClientRect(),
    );
    return {
      right: Math.max(scrollWidth, ...boxes.map((box) => box.right)) - innerWidth,
      below: Math.max(scrollHeight, ...boxes.map((box) => box.bottom)) - innerHeight,
    };
  });
  expect.soft(beyond.right, `${name}, beyond the right edge`).toBeLessThan(1);
  if (inPlay) expect.soft(beyond.below, `${name}, below the bottom edge`).toBeLessThan(1);
}
