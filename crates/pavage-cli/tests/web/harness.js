// Chromium, and what the tests do in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { PAVAGE, url } from "./site.js";

export { PAVAGE, url } from "./site.js";

const { CHROMIUM } = process.env;
assert(CHROMIUM, "run these through scripts/test-web, which sets CHROMIUM");
const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** The static site's service worker would fetch every file a second time, for each test. */
const DESKTOP = { viewport: { width: 1280, height: 800 }, locale: "en", serviceWorkers: "block" };
/** Options of `onPage` for a small touch screen. */
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/**
 * A test with a fresh page at `hash`. It fails on any script error or request beyond loopback, and unless it
 * `isFaulty` on any error in the console, such as a policy violation.
 */
export function onPage(name, { hash = "", isFaulty = false, ...options }, body) {
  test(name, async () => {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && !isFaulty && faults.push(message.text()));
    context.on("request", (request) => /^(blob:)?http:..127.0.0.1:/.test(request.url()) || faults.push(request.url()));
    try {
      const page = await context.newPage();
      await page.goto(url + hash);
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Clicks a button, or on a touch screen taps it. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await ((await page.evaluate(() => navigator.maxTouchPoints)) ? button.tap() : button.click());
}

/** Presses a button, and gives the bytes of the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path());
}

/** Waits until the whole of an element is on the screen, and scrolls nothing itself. */
export async function inView(locator) {
  const isInView = (element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  };
  await locator.page().waitForFunction(isInView, await locator.elementHandle());
}

export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const see = (page, text) => page.getByText(text).first().waitFor();

export async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.blur();
}

export async function upload(page, name, text) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Opens a puzzle file, and waits until it is on the workbench with its pieces. */
export async function open(page, board, piece, count = "any") {
  await see(page, "Solved");
  await upload(page, "a.toml", `board = '''\n${board}'''\n[[piece]]\nname = "${piece}"\ncount = "${count}"`);
  await see(page, "Draw a board, pick its pieces");
  await page.getByLabel(`Count of ${piece}`).waitFor();
}

/** Asks for the count, and returns its three figures. */
export async function counts(page) {
  await press(page, "Count");
  await page.locator(".figures dd").nth(2).waitFor();
  return page.locator(".figures dd").allTextContents();
}

export async function runShownCommand(page) {
  await press(page, "Command");
  const command = await page.locator("dialog pre").textContent();
  await press(page, "Close");
  const env = { ...process.env, PATH: `${dirname(PAVAGE)}:${process.env.PATH}` };
  return { command, printed: execFileSync("sh", ["-c", command], { env, encoding: "utf8" }) };
}
