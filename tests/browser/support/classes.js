// What teachers and pupils do, by role and accessible name.

import { expect } from "@playwright/test";
import { button, heading, link, moreChoices } from "./play.js";

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const row = (page, hasText) => page.getByRole("listitem").filter({ hasText });
export const inDialog = (page, name) => button(page.getByRole("dialog"), name);

/** `2027-01-15`, so many days from now. */
export const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Once the list has come, so that the page is connected. */
export async function openClasses(page, url) {
  await page.goto(`${url}?classes`);
  await expect(heading(page, "Have a code?")).toBeVisible();
  await expect(page.locator("main .spinner")).toHaveCount(0);
}

/** Leaves a guest at the dialog with their key. */
export async function askForClass(page, url, name) {
  await openClasses(page, url);
  await button(page, "Make a class").click();
  await field(page, "Class name").fill(name);
  await field(page, "Your name, as pupils know it").fill("Ms Reyes");
  await button(page, "Make the class").click();
}

/** Returns the class's code and the teacher's key. */
export async function makeClass(page, url, name) {
  await askForClass(page, url, name);
  const key = await page.locator(".secret").innerText();
  await button(page, "I have kept it").click();
  return { key, code: await page.locator(".class-code").innerText() };
}

export async function paste(page, names) {
  await button(page, "Pupils").click();
  await field(page, "Names").fill(names);
  await button(page, "Check the list").click();
  await page.getByRole("button", { name: "Add to the roster" }).click();
}

/** From the roster to the slips, whose codes it returns by name. */
export async function personalCodes(page) {
  await link(page, "Personal codes").click();
  await expect(button(page, "Print")).toBeVisible();
  const slips = await page.getByRole("listitem").allInnerTexts();
  return Object.fromEntries(
    slips.map((slip) => [slip.split("\n")[0], /\w{5}-\w{5}/.exec(slip)[0]]),
  );
}

export async function typeCode(page, url, code) {
  await openClasses(page, url);
  await field(page, "Code").fill(code);
  await button(page, "Continue").click();
}

export async function signIn(page, url, code) {
  await typeCode(page, url, code);
  await button(page, "That's me").click();
  await expect(heading(page, "To do")).toBeVisible();
}

export async function joinClass(page, url, code, name) {
  await page.goto(`${url}?class=${code}`);
  await field(page, "Your name").fill(name);
  await button(page, "Join the class").click();
  await expect(heading(page, "To do")).toBeVisible();
}

/** From the class's first page, with the teacher's own hands. */
export async function setWork(page, { title, hands, due = "", held = false }) {
  await link(page, "Set work").click();
  await field(page, "Title").fill(title);
  await page.getByLabel("Due on").fill(due);
  await page.getByRole("checkbox", { name: "Hold solutions back" }).setChecked(held);
  await moreChoices(page);
  await page.getByRole("radio", { name: "My own list" }).check();
  await field(page, "Your hands").fill(hands);
  await button(page, "Set the work").click();
}

export async function skip(page) {
  await button(page, "Skip").click();
  await button(page, "Skip").click();
}
