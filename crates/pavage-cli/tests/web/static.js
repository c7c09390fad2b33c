// What only the static site has to show: its size, its life offline, and that WebAssembly answers as the binary does.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { hashOf, sketch } from "./board.js";
import { counts, onPage, open, press, see } from "./harness.js";
import { host } from "./host.js";
import { SITE, serve } from "./site.js";

const binary = await serve();
after(binary.close);

async function ofBinary(task, request) {
  const response = await fetch(`${binary.url}api/${task}`, { method: "POST", body: JSON.stringify(request) });
  return { [response.ok ? "answer" : "refusal"]: await response.json() };
}

/** The solver's last word on each order, from a worker that the page does not drive, so that an order can set more. */
function ofWorker(page, orders) {
  return page.evaluate(async (orders) => {
    const { loadSolver } = await import(new URL("solver/load.js", document.querySelector("script").src));
    const { module, script } = await loadSolver();
    const [worker, found] = [new Worker(script), []];
    for (const { request, ...order } of orders) {
      worker.postMessage({ module, seconds: 60, bytes: 2 ** 30, request: JSON.stringify(request), ...order });
      const { last, cause } = await new Promise((resolve) => {
        worker.onmessage = ({ data }) => (data.last || data.stop) && resolve(data);
      });
      if (!last) throw new Error(`${cause}, in ${JSON.stringify({ ...order, request })}`);
      found.push(JSON.parse(last));
    }
    worker.terminate();
    return found;
  }, orders);
}

const box = (rows, columns) => Array(rows).fill("#".repeat(columns)).join(" ");

test("the site is under 3 MB compressed", async () => {
  const files = (await readdir(SITE, { recursive: true })).filter((name) => /\.\w+$/.test(name));
  assert.ok(files.some((name) => name.endsWith(".wasm")));
  let bytes = 0;
  for (const name of files) bytes += gzipSync(await readFile(join(SITE, name))).length;
  assert.ok(bytes < 3_000_000, `${bytes} bytes`);
});

onPage(
  "once loaded, every room works with the host gone, even after Cancel and a reload",
  { serviceWorkers: "allow" },
  async (page) => {
    const own = await host(SITE);
    try {
      await page.goto(own.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      own.close();
    }
    await page.reload();
    await open(page, "20x20", "pentominoes");
    await press(page, "Count");
    await press(page, "Cancel");
    await page.goto(`${own.url}index.html${hashOf(sketch(box(6, 10), { pentominoes: "1" }))}`);
    assert.deepEqual(await counts(page), ["9,356", "4,678", "2,339"]);
    await press(page, "Play");
    // Until the level has loaded, the workbench's own Hint is still there.
    await page.locator("main.play").waitFor();
    await press(page, "Hint");
    await see(page, "is laid for you");
    await press(page, "Classroom");
    await see(page, "0 / 21");
  },
);

onPage("Cancel ends the worker, and the page answers while it runs", {}, async (page) => {
  await open(page, "20x20", "pentominoes");
  await press(page, "Count");
  await page.getByRole("progressbar").waitFor();
  const [counting] = page.workers();
  await press(page, "Examples");
  await page.getByRole("button", { name: "Soma cube" }).waitFor();
  await press(page, "Close");
  await Promise.all([counting.waitForEvent("close"), press(page, "Cancel")]);
});

onPage("a host that lacks the solver says so, and a reload mends it", { isFaulty: true }, async (page) => {
  const folder = await mkdtemp(join(tmpdir(), "pavage-site-"));
  const own = await host(folder);
  try {
    await cp(SITE, folder, { recursive: true, filter: (path) => !path.endsWith(".wasm") });
    await page.goto(own.url);
    await see(page, "The solver could not be loaded");
    await cp(SITE, folder, { recursive: true });
    await page.reload();
    await see(page, "Solved");
  } finally {
    own.close();
    await rm(folder, { recursive: true });
  }
});

onPage("every task answers in the browser as it does in the binary", {}, async (page) => {
  const stored = await readFile(new URL("../stored/release-1/requests.jsonl", import.meta.url), "utf8");
  const puzzle = sketch(box(5, 6), { domino: "0..4000000000", L3: "any" });
  const orders = [
    ...stored.trim().split("\n").map(JSON.parse),
    { task: "sample", request: { puzzle: sketch(box(12, 12), { domino: "any" }), seed: 7 } },
    { task: "sample", request: { puzzle, seed: 7 } },
    { task: "levels", request: { puzzle: sketch(box(4, 5), { domino: "any" }), seed: 7, levels: 3 } },
    { task: "series", request: { puzzle: sketch(box(4, 1), { trominoes: "any" }), terms: 60 } },
    { task: "explain", request: { puzzle: sketch(box(10, 10), { I4: "any" }) } },
    { task: "explain", request: { puzzle: sketch(box(6, 6), { T4: "any" }) } },
    { task: "pack", request: { puzzle: sketch(box(6, 7), { X5: "0..4000000000", T4: "0..4000000000" }) } },
    { task: "solve", request: { puzzle: sketch(box(60, 60), { L3: "any" }) } },
  ]
    // The browser makes a PNG itself.
    .filter(({ request }) => request.format !== "png")
    .map(({ task, request }) => ({ task, request }));
  const found = await ofWorker(page, orders);
  for (const [nth, { task, request }] of orders.entries()) {
    assert.ok(found[nth].answer, JSON.stringify(found[nth]));
    assert.deepEqual(found[nth], await ofBinary(task, request), task);
  }
  const [{ answer }] = await ofWorker(page, [{ task: "count", request: { puzzle, estimate: true } }]);
  assert.ok(answer.estimate.core_seconds >= 0);
});

const SEARCHES = ["scan", "bitset", "sparse"];
/** Boards of more than 32 and 64 cells, counts past 2^32 and 2^64, and the engines that have to agree on each. */
const COUNTED = [
  [sketch(box(3, 20), { pentominoes: "1" }), [...SEARCHES, "frontier"]],
  [sketch("### ### ###|### ### ###|### ### ###", { soma: "1" }, { grid: "cube", turn: "rotate" }), SEARCHES],
  [sketch(box(8, 8), { T4: "any", O4: "0..4" }), ["bitset", "sparse", "frontier"]],
  [sketch(box(10, 10), { domino: "any" }), ["determinant", "frontier"]],
  [sketch(box(40, 40), { domino: "any" }), ["determinant"], { distinct: false }],
  [sketch(box(6, 24), { trominoes: "any" }), ["frontier", "dense"]],
  [sketch(box(3, 40), { domino: "2..4000000000", L3: "6" }), ["frontier"]],
];

onPage("32-bit words change no count, in any engine", {}, async (page) => {
  for (const [puzzle, engines, options] of COUNTED) {
    const request = { puzzle, distinct: true, ...options };
    const { count, distinct } = (await ofBinary("count", request)).answer;
    assert.notEqual(count, "0");
    const orders = [undefined, ...engines].map((engine) => ({ task: "count", request, engine }));
    for (const [nth, { answer, refusal }] of (await ofWorker(page, orders)).entries()) {
      assert.deepEqual([answer?.count, answer?.distinct], [count, distinct], refusal?.reason ?? orders[nth].engine);
    }
  }
});

onPage("at a limit of time or memory the answer is unknown", {}, async (page) => {
  const order = { task: "count", request: { puzzle: sketch(box(20, 20), { pentominoes: "any" }) } };
  const [late, full] = await ofWorker(page, [
    { ...order, seconds: 0.2 },
    { ...order, bytes: 20 << 20, engine: "frontier" },
  ]);
  assert.match(`${late.refusal.status}: ${late.refusal.reason}`, /^unknown: the time limit/);
  assert.match(`${full.refusal.status}: ${full.refusal.reason}`, /^unknown: .* memory limit/);
});
