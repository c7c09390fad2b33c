import assert from "node:assert/strict";
import { counts, onPage, open, press, runShownCommand, saved, see, upload, url } from "./harness.js";

/** Dominoes on 2x3, as version 1 wrote them. This must open for ever. */
const OLD_LINK =
  "#puzzle=1.eJw9jsEOgzAMQ__FXHPYOb-C0BRKBtVC27UgNiH-feo2drFk-dnyjsUvpuCwmhHG7AcwymOVrCAsaw5g3MwnEPooeQDvSJMUBV8ITs0KuG3RNA3oo11HcNFiLt_Zg5C8Oq3cjiCzgjHE2YeISq5hAUPCC4QySfq_mSXffxMdIZk4HcBtV5PndZRUTlLM4nYak17rqf0glE011c7xBlGeTC4";

onPage("an old link opens, and a damaged or newer one says so", { hash: OLD_LINK }, async (page) => {
  assert.equal((await counts(page))[0], "3");
  await page.goto(url + OLD_LINK.slice(0, -30));
  await see(page, "The puzzle in this link is damaged");
  await page.goto(url + OLD_LINK.replace("=1.", "=4."));
  await see(page, "made by a newer Pavage");
});

onPage("the command that the page shows gives the page's answer", {}, async (page) => {
  await open(page, ".###\n.###\n####\n####", "domino");
  const [all] = await counts(page);
  const flagged = await runShownCommand(page);
  assert.equal(flagged.command, "pavage count 4x4 --hole 1,1 --hole 2,1 --any domino --distinct");
  assert.equal(flagged.printed.match(/\d+/)[0], all);
  await press(page, "Examples");
  await press(page, "Seven tetrahexes in a parallelogram");
  await see(page, "Solution 1");
  assert.deepEqual((await counts(page)).join(), (await runShownCommand(page)).printed.match(/\d+/g).join());
});

onPage("a set of levels is paged through on the board, and its sheet is saved", {}, async (page) => {
  await open(page, "2x3", "domino");
  await press(page, "Level set");
  await press(page, "Make a set of levels");
  await see(page, "only 3 different levels");
  for (const label of ["Level 1 of 3", "Level 2 of 3"]) {
    await see(page, label);
    await press(page, "Next level");
  }
  await see(page, "Level 3 of 3");
  assert.match(String(await saved(page, "Save a sheet to print")), /Level 3[^]*Answers[^]*Level 3/);
  assert.equal((await counts(page))[0], "1");
});

onPage("titles and names stay text, on the page and in what it saves", {}, async (page) => {
  const name = "<img src=x onerror=alert(1)>";
  await see(page, "Solved");
  await upload(page, "a.toml", `title = "${name}"\nboard = "1x2"\n[[piece]]\nname = "${name}"\nshape = "##"`);
  await see(page, name);
  await press(page, "Solve");
  await see(page, "Solved");
  assert.equal(await page.locator("main img").count(), 0);
  assert.ok(String(await saved(page, "Save as TOML")).includes(`title = "${name}"`));
  assert.match(String(await saved(page, "Save as SVG")), /^<svg[^]*&lt;img/);
  assert.equal((await saved(page, "Save as PNG")).subarray(1, 4).toString(), "PNG");
});

onPage("a bad file keeps the drawing, an unclear one asks, and DLX is counted", {}, async (page) => {
  await see(page, "Solved");
  await upload(page, "bad.toml", 'board = "2x2"\nturn = "spin"');
  await see(page, "bad.toml, line 2");
  await see(page, "Solution 1");
  await upload(page, "small.dlx", "a b\na\nb\na b\n");
  await page.locator("dialog").getByRole("button", { name: "Count" }).click();
  await see(page, "Solutions: 2");
  await press(page, "Close");
  await upload(page, "board.txt", " # #\n# # #\n");
  await press(page, "Read as: Hex");
  await see(page, "There are no pieces yet");
  assert.equal(await page.getByLabel("Grid").inputValue(), "hex");
});

onPage("a file that is not UTF-8 says what was assumed, and can be opened as something else", {}, async (page) => {
  await see(page, "Solved");
  await upload(page, "a.toml", Buffer.from('board = "1x2"\n[[piece]]\nname = "\xe9clair"\nshape = "##"', "latin1"));
  await see(page, "is not UTF-8");
  await page.getByLabel("Encoding").fill("windows-1251");
  await press(page, "Open again");
  await see(page, "йclair");
});

onPage("refusals, hints and notes are Chinese on the Chinese page", { locale: "zh-CN" }, async (page) => {
  await see(page, "已解出");
  await upload(page, "bad.toml", 'board = "2x2"\ntrun = "flip"');
  await see(page, "bad.toml，第 2 行：这里不能用键“trun”");
  await see(page, "是不是想写 turn？");
  await upload(page, "a.toml", Buffer.from('board = "1x2"\n[[piece]]\nname = "\xe9"\nshape = "##"', "latin1"));
  await see(page, /^第 3 行不是 UTF-8，.*请在“文件编码”中填写/);
  await page.getByLabel("文件编码").waitFor();
  await upload(page, "a.toml", 'board = "2x2"\n[[piece]]\nname = "hat"');
  await see(page, "hat 属于筝形网格，而棋盘用的是方格网格");
});

onPage("a proof and its remedy are Chinese on the Chinese page", { locale: "zh-CN" }, async (page) => {
  await see(page, "已解出");
  await upload(page, "a.toml", 'board = "2x3"\n[[piece]]\nname = "bar"\nshape = "###"');
  await page.getByLabel("bar 的数量").waitFor();
  await press(page, "为何无解？");
  await see(page, "所有拼块最多覆盖 3 个格子，但必须覆盖 6 个。");
  await see(page, "如果格子可以留空（“可留空”），就有铺法。");
});
