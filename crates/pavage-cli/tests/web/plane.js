import assert from "node:assert/strict";
import { PHONE, inView, onPage, press, see, url } from "./harness.js";

/** Waits until the share of the picture that is painted lies in a range. */
function painted(page, least, most) {
  const isPainted = ([least, most]) => {
    const canvas = document.querySelector(".backdrop");
    const pixels = canvas.width ? canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data : [0];
    let count = 0;
    for (let alpha = 3; alpha < pixels.length; alpha += 4) count += pixels[alpha] > 0;
    return count >= (least * pixels.length) / 4 && count <= (most * pixels.length) / 4;
  };
  return page.waitForFunction(isPainted, [least, most]);
}

onPage("a drawn shape fills the screen at one press", { hash: "#plane=1.square" }, async (page) => {
  await page.getByRole("application", { name: "Shape" }).focus();
  for (const key of ["Space", "ArrowRight", "Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await page.waitForURL(/plane=1\.square\.0\.xx-ox$/);
  await painted(page, 0, 0);
  await press(page, "Tile the plane");
  await see(page, "Its isohedral number is 1");
  await painted(page, 1, 1);
  await press(page, "中文");
  await see(page, "它能铺满平面");
  await painted(page, 1, 1);
});

onPage("the examples are what they are called", { hash: "#plane=" }, async (page) => {
  await press(page, "Four orbits");
  await see(page, "Its isohedral number is 4");
  await painted(page, 1, 1);
  await press(page, "Three coronas");
  await see(page, "Hc = 3 and Hh = 3");
  await painted(page, 0.1, 0.9);
});

onPage("a shape in two parts is refused", { hash: "#plane=1.square.0.xox", isFaulty: true }, async (page) => {
  await press(page, "Tile the plane");
  await see(page, "This shape is not connected");
});

onPage("a damaged or newer link says so, and stays in the address", { hash: "#plane=1.hex.0.xx-x" }, async (page) => {
  await see(page, "The puzzle in this link is damaged");
  await page.goto(`${url}#plane=2.square.0.xx`);
  await see(page, "made by a newer Pavage");
  assert.equal(page.url(), `${url}#plane=2.square.0.xx`);
});

onPage("on a small phone the plane has room", { ...PHONE, viewport: { width: 360, height: 640 } }, async (page) => {
  await press(page, "Plane");
  await press(page, "Tile the plane");
  await painted(page, 1, 1);
  await inView(page.locator(".backdrop"));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
