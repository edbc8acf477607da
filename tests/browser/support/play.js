// What a player sees and does, by role and accessible name.

import { expect } from "@playwright/test";
import { solve } from "./solver.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });
export const heading = (page, name) => page.getByRole("heading", { name });
export const status = (page, hasText) => page.getByRole("status").filter({ hasText });

/** The cards and piles on the table. */
export const cards = (page, options) =>
  page.getByRole("button", { name: /^[−\d/]+(, |$)/, ...options });
export const card = (page, value, options) =>
  cards(page, { name: new RegExp(`^${value}(, |$)`), ...options }).first();

export const namesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel));

/** The names of the four cards, once they are dealt. */
export async function hand(page) {
  await expect(cards(page)).toHaveCount(4);
  return namesOf(cards(page));
}

export const solutionOf = (names) => solve(names.map((name) => parseInt(name)));

export async function tapStep(page, { left, sign, right }) {
  await card(page, left).tap();
  await button(page, sign).tap();
  await card(page, right, { pressed: false }).tap();
}

export async function solveByTap(page) {
  for (const step of solutionOf(await hand(page)).steps) await tapStep(page, step);
}

export async function typeSum(page, sum) {
  const field = page.getByRole("textbox", { name: "Your sum" });
  if (!(await field.isVisible())) await button(page, "Type").click();
  await field.fill(sum);
  await field.press("Enter");
}

/** A way for the hand on the table, whatever its cards, its target and its signs. */
export async function wayOf(page, isWhole = false) {
  await expect(cards(page).nth(2)).toBeVisible();
  const { names, aim, signs } = await page.evaluate(() => ({
    names: [...document.querySelectorAll("button.card:enabled")].map((one) => one.ariaLabel),
    aim: document.querySelector(".aim b")?.textContent,
    signs: [...document.querySelectorAll(".sign")].map((one) => one.ariaLabel),
  }));
  const whole = isWhole || names.every((name) => !name.includes(","));
  const goal = { target: aim, signs: signs.length > 0 ? signs : undefined, whole };
  return solve(
    names.map((name) => parseInt(name)),
    goal,
  );
}

export async function tapWay(page, { whole } = {}) {
  for (const step of (await wayOf(page, whole)).steps) await tapStep(page, step);
}

export const moreChoices = (page) => page.getByText("More choices").click();

export const solveByTyping = async (page) => typeSum(page, solutionOf(await hand(page)).sum);

export async function startRun(page, url) {
  await page.goto(url);
  await button(page, "Play").click();
  return hand(page);
}

/** Opens the address of a game, and presses the button that starts it. */
export async function startFrom(page, address) {
  await page.goto(address);
  await button(page, "Start").click();
}

/** Agrees to leave a hand whose clock is running. */
export const leave = (page) => button(page.getByRole("dialog"), "Leave").click();

export async function endGame(page) {
  await button(page, "Stop").click();
  await button(page, "End the game").click();
  await expect(heading(page, "Review")).toBeVisible();
}

export async function giveName(page, name, action) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, action).click();
}

/** Makes a challenge of one hand. */
export async function makeChallenge(page, url) {
  await page.goto(`${url}?at=challenges`);
  await page.getByRole("spinbutton", { name: "Hands: another number" }).fill("1");
  await button(page, "Make the challenge").click();
}

/** Makes a room of two hands that waits for its host, and returns its code. */
export async function makeRoom(page, url, { name } = {}) {
  await page.goto(`${url}?at=host`);
  if (name) await page.getByRole("textbox", { name: "Your name" }).fill(name);
  else await page.getByRole("radio", { name: "Projector only" }).check();
  await page.getByRole("spinbutton", { name: "Hands: another number" }).fill("2");
  await page.getByRole("spinbutton", { name: "Seconds a hand: another number" }).fill("600");
  await page.getByRole("radio", { name: "When I say" }).check();
  await button(page, "Make the room").click();
  await expect(heading(page, "Lobby")).toBeVisible();
  return new URL(page.url()).searchParams.get("room");
}

export async function joinRoom(page, url, code, name) {
  await page.goto(`${url}?room=${code}`);
  await giveName(page, name, "Join");
  await expect(heading(page, /^(Lobby|Hand)/)).toBeVisible();
}
