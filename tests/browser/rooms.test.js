// A host and several players, each in a browser of their own.

import { readFile } from "node:fs/promises";
import { SCHOOL_HOST } from "./support/chromium.js";
import { expect, PROJECTOR, test } from "./support/fixtures.js";
import {
  button,
  cards,
  giveName,
  hand,
  heading,
  joinRoom,
  link,
  makeRoom,
  namesOf,
  solveByTap,
  solveByTyping,
  status,
} from "./support/play.js";

const MARKUP = "<img src=x><b>Bo</b>";

async function downloadCsv(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  return (await readFile(await file.path(), "utf8")).trim().split(/\r?\n/);
}

test("a class plays through to the podium, the CSV and a rematch", async ({
  newPlayer,
  server,
}) => {
  const host = await newPlayer(PROJECTOR);
  const [ann, bo, late] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const code = await makeRoom(host, server.url);
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();

  await ann.goto(server.url);
  await link(ann, "Join a room").click();
  await ann.getByRole("textbox", { name: "Room code" }).fill(code.toLowerCase());
  await button(ann, "Join").click();
  await giveName(ann, "Ann", "Join");
  await joinRoom(bo, server.url, code, MARKUP);
  await expect(heading(bo, `You're in, ${MARKUP}`)).toBeVisible();
  await expect(button(host, MARKUP)).toBeVisible();
  await expect(heading(host, "2 players")).toBeVisible();
  await expect(button(ann, "Start")).toHaveCount(0);

  await button(host, "Start").click();
  const dealt = await hand(ann);
  expect(await hand(bo)).toEqual(dealt);
  const shown = host.getByRole("img", { name: /^\d+, / });
  await expect.poll(() => namesOf(shown)).toEqual(dealt);
  await solveByTap(ann);
  await expect(status(ann, "You have it!")).toBeVisible();
  await expect(host.getByText("1 of 2 has it")).toBeVisible();

  await button(host, "Pause").click();
  await expect(status(bo, "Paused")).toBeVisible();
  await expect(cards(bo)).toHaveCount(0);
  await button(host, "Resume").click();
  await solveByTyping(bo);
  await expect(heading(host, "2 solved it")).toBeVisible();
  await expect(status(ann, "You are #1")).toBeVisible();

  await button(host, "Next hand").click();
  await joinRoom(late, server.url, code, "=1+1");
  await expect(heading(ann, "Hand 2 of 2")).toBeVisible();
  expect(await hand(late)).toEqual(await hand(ann));
  await solveByTyping(ann);
  await expect(host.getByText("1 of 3 has it")).toBeVisible();
  await button(host, "End this hand").click();

  for (const page of [host, ann, late]) {
    const podium = page.getByRole("list", { name: "Podium" });
    await expect(podium.getByRole("listitem")).toContainText(["Ann", MARKUP]);
    await expect(podium).not.toContainText("=1+1");
  }
  const [, ...rows] = await downloadCsv(host);
  expect(rows.map((row) => row.split(",")[1].slice(1, -1))).toEqual(["Ann", MARKUP, "'=1+1"]);

  await button(host, "Rematch").click();
  for (const page of [ann, bo, late]) {
    await expect(heading(page, "Hand 1 of 2")).toBeVisible();
    await expect(page.getByText("0 points", { exact: true })).toBeAttached();
  }
});

test("equal names differ, and the host renames, removes and locks", async ({
  newPlayer,
  server,
}) => {
  const [host, first, second] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const code = await makeRoom(host, server.url);
  await joinRoom(first, server.url, code, "Sam");
  await expect(button(host, "Sam")).toBeVisible();
  await joinRoom(second, server.url, code, "Sam");

  await host.getByRole("button", { name: /^Sam.+/ }).click();
  await host.getByRole("textbox", { name: "Name" }).fill("Samira");
  await button(host, "Rename").click();
  await expect(heading(second, "You're in, Samira")).toBeVisible();

  await host.getByRole("checkbox", { name: "Lock the room" }).click();
  await button(host, "Sam").click();
  await button(host, "Remove from the room").click();
  await expect(host.getByRole("dialog")).toContainText("Their points leave the room");
  await button(host, "Remove from the room").click();
  await expect(status(first, "You are no longer in this room.")).toBeVisible();
  await expect(heading(host, "1 player")).toBeVisible();

  const stranger = await newPlayer();
  await stranger.goto(`${server.url}?room=${code}`);
  await expect(status(stranger, "The host has locked this room.")).toBeVisible();
});

test("a room works over plain HTTP, outside a secure context", async ({
  page,
  newPlayer,
  server,
}) => {
  const url = server.url.replace("127.0.0.1", SCHOOL_HOST);
  const code = await makeRoom(page, url, { name: "Teacher" });
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);

  const pupil = await newPlayer();
  await pupil.goto(`${url}?at=join`);
  await button(page, "Copy link").click();
  const field = pupil.getByRole("textbox", { name: "Room code" });
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(`${url}?room=${code}`);
  await button(pupil, "Join").click();
  await giveName(pupil, "Pupil", "Join");
  await expect(heading(page, "2 players")).toBeVisible();

  await button(page, "Start").click();
  await solveByTyping(pupil);
  await solveByTyping(page);
  await button(page, "Finish").click();
  await button(page, "End the game").click();
  expect(await downloadCsv(page)).toHaveLength(3);
});
