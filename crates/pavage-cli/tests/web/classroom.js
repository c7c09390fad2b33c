import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { PAVAGE, onPage, press, see, type } from "./harness.js";

const sentence = (page) => page.locator(".sentence").textContent();

onPage("a trace steps both ways, scrubs, plays, and follows a click", { hash: "#lesson=tromino" }, async (page) => {
  await see(page, "0 / 21");
  await press(page, "Step forward");
  const first = await sentence(page);
  assert.match(first, /^The 8x8 square .* lay tile 1 /);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".tromino").count(), 2);
  await press(page, "Step back");
  assert.equal(await sentence(page), first);
  await page.getByRole("slider").fill("19");
  assert.equal(await page.locator(".tromino").count(), 19);
  await press(page, "Play");
  await see(page, "21 / 21");
  await press(page, "To the start");
  await page.locator(".clickable").click({ position: { x: 5, y: 5 } });
  await see(page, "--hole 1,1");
  await type(page, "Hole, as row,column", "one");
  await page.locator("label:has([aria-invalid=true]) + .job .error").waitFor();
  assert.equal(await page.locator(".tromino").count(), 21, "the drawing stays");
});

onPage(
  "all ten lessons draw every step, in Chinese, as their commands trace them",
  { hash: "#lesson=", locale: "zh-CN" },
  async (page) => {
    await page.locator(".lessons").waitFor();
    const lessons = await page.locator(".lessons button").all();
    assert.equal(lessons.length, 10);
    const env = { ...process.env, PATH: `${dirname(PAVAGE)}:${process.env.PATH}` };
    for (const lesson of lessons) {
      await lesson.click();
      const command = await page.locator(".inputs pre").textContent();
      const { trace } = JSON.parse(execFileSync("sh", ["-c", `${command} --json`], { env, stdio: "pipe" }));
      const shown = await page.getByRole("slider").evaluate((slider) =>
        Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
          slider.value = step;
          slider.dispatchEvent(new Event("input"));
          return [
            document.querySelector(".sentence").textContent,
            new XMLSerializer().serializeToString(document.querySelector(".picture svg")),
          ];
        }),
      );
      assert.equal(shown.length, trace.steps.length + 1, command);
      assert.notEqual(shown[0][1], shown.at(-1)[1], command);
      for (const [words, picture] of shown) {
        assert.match(words, /\p{Script=Han}/u);
        assert.doesNotMatch(words + picture, /undefined|NaN|null/);
      }
    }
  },
);

onPage("jobs wait for their arrival, and can be interrupted", { hash: "#lesson=schedule" }, async (page) => {
  await page.locator("textarea").fill("job,arrival,time\nA,0,8\nB,1,4\nC,2,9\nD,3,5");
  await page.locator("textarea").blur();
  await page.getByLabel("Interrupt a job").selectOption("true");
  await see(page, "--preemptive");
  await press(page, "To the end");
  await see(page, "Mean waiting: 6.5, against 8.75");
  assert.equal(await page.locator(".slot").count(), 4 + 5);
});
