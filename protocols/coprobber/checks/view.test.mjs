import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, makeReport, open, scratch, textOf } from "../../../judge/report/web/checks/support.js";

/** @type {Record<string, [size: number, joins: (lower: number, higher: number) => boolean]>} */
const maps = {
  "1-path": [9, (a, b) => b === a + 1],
  "2-grid": [500, (a, b) => b === a + 25 || (b === a + 1 && b % 25 > 0)],
  "3-tree": [500, (a, b) => a === Math.floor((b - 1) / 3)],
  "4-long-path": [500, (a, b) => b === a + 1],
  "5-ladder": [500, (a, b) => b === a + 250 || (b === a + 1 && b !== 250)],
  "6-clique": [500, () => true],
  "7-ring": [5, (a, b) => b === a + 1 || b === a + 4],
};
const folder = join(scratch, "maps");
mkdirSync(folder);
for (const [name, [size, joins]] of Object.entries(maps)) {
  const corners = Array.from({ length: size }, (_, i) => i);
  const rows = corners.map((a) =>
    corners.map((b) => Number(a !== b && joins(Math.min(a, b), Math.max(a, b)))),
  );
  writeFileSync(join(folder, `${name}.in`), `${size}\n${rows.map((row) => row.join(" ")).join("\n")}\n`);
}
const greedy = makeReport("run", "coprobber", fixture("greedy_cop.cpp", import.meta.url), "--tests", folder);

/**
 * The corner on which a piece is drawn, judged by where both are on the screen.
 * @param {import("../../../judge/report/web/checks/support.js").Page} page
 * @param {string} piece
 */
function cornerOf(page, piece) {
  return page.evaluate((name) => {
    /** @param {Element | null | undefined} element */
    const place = (element) => /** @type {SVGGElement | undefined} */ (element)?.getScreenCTM();
    const at = place(document.querySelector(`.map .${name}`)?.parentElement);
    const corners = [...document.querySelectorAll(".map .corner")].map(place);
    return corners.findIndex((corner) => at && corner && Math.hypot(corner.e - at.e, corner.f - at.f) < 1);
  }, piece);
}

/** @param {import("../../../judge/report/web/checks/support.js").Page} page */
function cornerPlaces(page) {
  return page.locator(".map .corner circle").evaluateAll((circles) =>
    circles.map((circle) => {
      const { x, y } = circle.getBoundingClientRect();
      return { x: Math.round(x), y: Math.round(y) };
    }),
  );
}

test("every step puts the players where the transcript does", async (context) => {
  const page = await open(context, greedy.file, "#1/1");
  const steps = greedy.transcript(greedy.results[0].tests[0]).split("\n").slice(10, -2);
  assert.ok(steps.length > 10);
  await page.keyboard.press("Home");
  for (const step of steps) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await cornerOf(page, step[0] === ">" ? "cop" : "robber"), Number(step.slice(1)), step);
  }
  await page.keyboard.press("End");
  assert.equal(await cornerOf(page, "cop"), await cornerOf(page, "robber"));
  assert.match(await textOf(page, ".caption"), /catches the robber|is caught/);
});

test("a choice that lost ground is listed, with the best one on the map", async (context) => {
  const page = await open(context, greedy.file, "#1/1");
  await page.keyboard.press("l");
  const [move, played, best] = await page.locator(".slips [aria-current] td").allTextContents();
  assert.deepEqual([move, played, best], ["start", "0", "4"]);
  assert.equal(await cornerOf(page, "best"), 4);
});

test("a refused move is marked on its corner", async (context) => {
  const { file, results } = makeReport(
    "run",
    "coprobber",
    fixture("jumping_cop.cpp", import.meta.url),
    "--tests",
    join(folder, "1-path.in"),
  );
  const { message } = results[0].tests[0];
  const page = await open(context, file);
  await page.keyboard.press("Home");
  await page.keyboard.press("f");
  assert.equal(await textOf(page, ".caption"), `PARTIAL: ${message}`);
  assert.equal(await cornerOf(page, "refused"), Number(message.split(" ").at(-1)));
});

test("a grid is drawn as a grid, and zooming in numbers its corners", async (context) => {
  const page = await open(context, greedy.file, "#1/2");
  await page.waitForSelector(".map[viewBox]");
  const places = await cornerPlaces(page);
  places.forEach((place, i) => assert.deepEqual(place, { x: places[i % 25].x, y: places[i - (i % 25)].y }));
  assert.ok(places[0].x < places[1].x && places[0].y < places[25].y);
  assert.equal(await page.locator(".corner text").first().isVisible(), false);
  await page.keyboard.press("+");
  assert.equal(await page.locator(".corner text").first().isVisible(), true);
});

for (const number of [3, 4, 5, 6]) {
  test(`the 500 corners of ${Object.keys(maps)[number - 1]} stay apart and in the picture`, async (context) => {
    const page = await open(context, greedy.file, `#1/${number}`);
    const frame = await (await page.waitForSelector(".map[viewBox]")).boundingBox();
    const places = await cornerPlaces(page);
    assert.ok(frame && places.length === 500);
    places.forEach(({ x, y }, i) => {
      assert.ok(x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height);
      assert.ok(
        places.slice(0, i).every((other) => Math.hypot(other.x - x, other.y - y) >= 4),
        `corner ${i}`,
      );
    });
  });
}

test("a map on which the robber escapes says so", async (context) => {
  const page = await open(context, greedy.file, "#1/7");
  assert.match(await textOf(page, ".replay aside"), /cannot be caught/);
  assert.match(await textOf(page, ".caption"), /^WA: start: answered 0/);
});
