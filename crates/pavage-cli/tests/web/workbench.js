import assert from "node:assert/strict";
import { area, board, keys } from "./board.js";
import { counts, onPage, open, press, see, type, upload, url } from "./harness.js";

onPage("the first screen is solved, and the solutions are paged to their end", {}, async (page) => {
  await see(page, "Solution 1");
  await open(page, "2x3", "domino");
  await press(page, "Solve");
  for (const label of ["Solution 1", "Solution 2", "Solution 3"]) {
    await see(page, label);
    await press(page, "Next solution");
  }
  await see(page, "Solution 3 of 3");
  await press(page, "Previous solution");
  await see(page, "Solution 2 of 3");
});

onPage("a drag draws, undo and redo follow it, and a reload keeps it", {}, async (page) => {
  await open(page, "5x4", "domino");
  const { x, y, width, height } = await board(page).boundingBox();
  const before = page.url();
  // The middle row, from its second cell to the left and then to the right.
  await page.mouse.move(x + width / 2 - 20, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.move(x + width - 1, y + height / 2);
  await page.mouse.up();
  await area(page, 16);
  assert.equal((await counts(page))[0], "25", "two boards of 2x4, with 5 tilings each");
  await page.waitForURL((now) => now.href !== before);
  const drawn = page.url();
  await press(page, "Undo");
  await area(page, 20);
  await page.keyboard.press("Control+Shift+Z");
  await area(page, 16);
  await page.waitForURL(drawn);
  await page.reload();
  await area(page, 16);
  assert.equal((await counts(page))[0], "25");
});

onPage("the keyboard draws, and the proof colours the board", {}, async (page) => {
  await open(page, "4x4", "domino");
  assert.deepEqual(await counts(page), ["36", "12", "9"]);
  await keys(page, "Space", ...Array(3).fill(["ArrowDown", "ArrowRight"]).flat(), "Space");
  await press(page, "Solve");
  await press(page, "Show why");
  await see(page, "The board has 6 dark and 8 light");
  const darkPixels = await page
    .locator(".stage .easel canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff664b3d).length;
    });
  assert.equal(Math.round(darkPixels / 70 ** 2), 6, "six dark cells, each some 70 pixels wide");
  await press(page, "Best packing");
  await see(page, "12 cells covered");
  await press(page, "中文");
  await press(page, "为何无解？");
  await see(page, "棋盘有 6 个深色格和 8 个浅色格");
});

onPage("a long count is sized, and a reason from a range is given in both languages", {}, async (page) => {
  await open(page, "14x14", "tetrominoes");
  await press(page, "How long?");
  await see(page, "This is a guess");
  await see(page, /^Time on one core · .+ – /);
  await see(page, /^2\d0 MB$/);
  await upload(
    page,
    "b.toml",
    'board = "20x20"\n[[piece]]\nname = "L3"\ncount = "any"\n[[piece]]\nname = "domino"\ncount = "0..1"',
  );
  await page.getByLabel("Count of L3").waitFor();
  await press(page, "Why not?");
  await see(page, "no nearer than 399 and 401");
  await press(page, "中文");
  await press(page, "为何无解？");
  await see(page, "最接近的是 399 和 401");
});

onPage("pieces are laid by hand, by a hint and by chance", {}, async (page) => {
  await open(page, "2x4", "domino");
  await press(page, "domino");
  await keys(page, "r", "Space");
  assert.equal((await counts(page))[0], "3", "an upright domino at the end leaves 2x3");
  await keys(page, "ArrowRight", "ArrowUp", "Space");
  await see(page, "domino does not fit there.");
  await press(page, "Hint");
  await see(page, "with 2 pieces to go");
  await press(page, "Lift all");
  await press(page, "domino");
  await keys(page, "ArrowDown", "ArrowLeft");
  await keys(page, "r", "Space", "ArrowDown", "Space", "ArrowRight", "ArrowRight", "Space", "ArrowUp", "Space");
  await see(page, "The puzzle is finished");
  await press(page, "Lift all");
  await press(page, "Random tiling");
  await see(page, "A random tiling");
  await press(page, "Strip formula");
  await see(page, "a(n) = a(n−1) + a(n−2)");
});

onPage("pieces come from the catalogue or are drawn, and a bad count is shown beside its field", {}, async (page) => {
  await open(page, "2x3", "L3");
  await press(page, "Catalogue");
  await page.getByLabel("Any piece or set").fill("dominoe");
  await press(page, "Add");
  await see(page, "Did you mean domino");
  await page.keyboard.press("Escape");
  await press(page, "Draw");
  await page.getByRole("application", { name: "Shape of the piece" }).focus();
  for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await press(page, "Add");
  await type(page, "Count of piece 2", "lots");
  await see(page, "Write 3, 1..4, 2.. or any.");
  await type(page, "Count of piece 2", "0..2");
  assert.equal((await counts(page))[0], "3", "two ways with L3, and one with bars");
});

onPage("cancelling a count, or closing its tab, frees the server", {}, async (page) => {
  await open(page, "20x20", "pentominoes");
  await press(page, "Count");
  await press(page, "Cancel");
  await see(page, "Cancelled. The answer is unknown.");
  await press(page, "Count");
  await page.getByRole("progressbar").waitFor();
  const other = await page.context().newPage();
  await page.close();
  await other.goto(url);
  await see(other, "Solved");
});

onPage(
  "a phone in Chinese and in the dark needs no sideways scrolling",
  { viewport: { width: 360, height: 740 }, locale: "zh-CN", colorScheme: "dark" },
  async (page) => {
    await see(page, "已解出");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await press(page, "课堂");
    await see(page, "用 L 形骨牌覆盖 8×8");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);
