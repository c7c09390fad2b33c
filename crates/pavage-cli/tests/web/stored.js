// Addresses that each release's page wrote. They must open in every later release, so never remake the files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { counts, onPage, press, see, url } from "./harness.js";

const stored = async (path) => (await readFile(new URL(`../stored/${path}`, import.meta.url), "utf8")).trim();
const address = await stored("release-1/page-address.txt");

onPage("release 1's address opens as a board with 7 domino tilings", { hash: address }, async (page) => {
  assert.equal((await counts(page))[0], "7");
});

onPage("release 1's address of a lesson opens it, and keeps the puzzle beside it", {}, async (page) => {
  const lessons = "tromino strip queens prime-grid schedule select closest merge-sort quicksort flowers";
  await see(page, "Solved");
  for (const lesson of lessons.split(" ")) {
    await page.goto(`${url}${address}&lesson=${lesson}`);
    await page.locator(`#${lesson}[aria-current=true]`).waitFor();
    await page.locator(".transport:enabled").waitFor();
  }
  await press(page, "Workbench");
  assert.equal((await counts(page))[0], "7");
});

onPage("release 2's address keeps its rules", { hash: await stored("release-2/rules-address.txt") }, async (page) => {
  assert.equal((await counts(page))[0], "148");
});

onPage("release 2's level has one completion", { hash: await stored("release-2/level-address.txt") }, async (page) => {
  await press(page, "Edit");
  assert.equal((await counts(page))[0], "1");
});

onPage("release 2's shape is the same shape", { hash: await stored("release-2/plane-address.txt") }, async (page) => {
  await press(page, "Tile the plane");
  await see(page, "Hc = 3 and Hh = 3");
});
