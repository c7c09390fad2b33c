import assert from "node:assert/strict";
import { hashOf, sketch } from "./board.js";
import { counts, onPage, press, runShownCommand, saved, see, type } from "./harness.js";

const SOLID = { grid: "cube", turn: "rotate" };
const LID = "##### ##### #####";
/** The bead slides two cells to the right, and then leaves to the front. */
const BEAD = sketch(
  `${LID}|##### ##..# ###.#|${LID}`,
  { box: ["1", `${LID}|##### #...# ###.#|${LID}`], bead: ["1", "#"] },
  SOLID,
);
const CHAIN = sketch(".... .### ....|###. #### ###.|.... .### ....", { ring: ["2", "### #.# ###"] }, SOLID);

/** Where the orange bead is seen across the 3D view, if it is. */
function beadAt(page) {
  return page.getByRole("application", { name: "3D view" }).evaluate(async (canvas) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    for (let at = 0; at < data.length; at += 4) if (data[at] - data[at + 2] > 60) return (at / 4) % width;
    return undefined;
  });
}

const movesMade = (page, moves) =>
  page.waitForFunction((wanted) => document.querySelector(".moves input").valueAsNumber === wanted, moves);

onPage("the moves of a solution are stepped, scrubbed and played both ways", { hash: hashOf(BEAD) }, async (page) => {
  await press(page, "Take apart");
  await see(page, "The one assembly comes apart");
  await see(page, "Level 2");
  assert.equal(await beadAt(page), undefined);
  await page.locator(".tiles").getByRole("button", { name: "box" }).click();
  const start = await beadAt(page);
  await press(page, "Step forward");
  await see(page, "Move 1 of 2: Slide bead to the right by 2 cells.");
  await movesMade(page, 1);
  const slid = await beadAt(page);
  await page.getByLabel("Moves made").fill("0.5");
  const half = await beadAt(page);
  assert.ok(start < half && half < slid);
  await press(page, "Play the moves");
  await movesMade(page, 2);
  await page.locator(".tiles").getByRole("button", { name: "box" }).click();
  assert.ok((await beadAt(page)) < slid);
  await press(page, "Play them backwards");
  await movesMade(page, 0);
  assert.equal(await beadAt(page), undefined);

  assert.match(String(await saved(page, "Save the steps")), /^<svg[^]*Slide bead/);
  assert.match(String(await saved(page, "Save for BurrTools")), /assemblies="1" solutions="1"[^]*<separation>/);
  assert.match((await runShownCommand(page)).printed, /level 2/);
  await press(page, "Solve");
  await page.getByLabel("Pull apart").waitFor();
});

onPage("the moves are told in Chinese", { hash: hashOf(BEAD), locale: "zh-CN" }, async (page) => {
  await press(page, "拆解");
  await press(page, "跳到结尾");
  await see(page, /第 2 步，共 2 步：[^A-Z]*bead[^.]*$/);
});

onPage("the rule buildable and groups decide, and groups are kept", { hash: hashOf(CHAIN) }, async (page) => {
  await press(page, "Take apart");
  await see(page, "The one assembly does not come apart");
  await press(page, "Rules");
  await page.getByLabel("Add a rule").selectOption({ label: "Can be built" });
  await press(page, "Close");
  assert.equal((await counts(page))[0], "0");
  await press(page, "Rules");
  await type(page, "Group of ring", "4=2");
  await press(page, "Close");
  await press(page, "Take apart");
  await see(page, "Level 0");
  await page.reload();
  assert.equal((await counts(page))[0], "1");
  assert.match(String(await saved(page, "Save as BurrTools")), /<group group="4" count="2"\/>/);
});

onPage("pieces are saved for a printer, and a length that cannot be is named", {}, async (page) => {
  await see(page, "Solved");
  await press(page, "Print in 3D");
  await type(page, "Bevel", "9");
  await press(page, "Save as STL");
  await see(page, "“Bevel” must be from 0 to 2.4 mm");
  await type(page, "Bevel", "");
  await page.getByLabel("With a tray").check();
  const stl = await saved(page, "Save as STL");
  assert.equal(stl.length, 84 + 50 * stl.readUInt32LE(80));
  await see(page, "13 parts within");
  assert.equal(String((await saved(page, "Save as 3MF")).subarray(0, 2)), "PK");
});
