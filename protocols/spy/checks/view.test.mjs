import assert from "node:assert/strict";
import { test } from "node:test";
import { arrival, fixture, makeReport, open, textOf } from "../../../judge/report/web/checks/support.js";

const [n, k] = [8, 3];
const small = ["--set", `n=${n}`, "--set", `k=${k}`, "--set", "m=60", "--set", "count=2"];
const honest = makeReport("run", "spy", "solutions/spy/accepted/simple.cpp", ...small);
const cells = Array.from({ length: n * n }, (_, i) => [1 + (i % n), 1 + Math.floor(i / n)]);

/**
 * The moves of game 1 in a transcript, each with its speaker's mark.
 * @param {string} transcript
 */
function firstGame(transcript) {
  const lines = transcript.split("\n").slice(3);
  const moves = lines.slice(0, lines.findIndex((line) => line.slice(1) === "1 1") + 1);
  return moves.map((line) => ({ mark: line[0], at: line.slice(1).split(" ").map(Number) }));
}

/**
 * What the rules say of each cell: who coloured it, or "o" if the AI may choose it.
 * @param {ReturnType<typeof firstGame>} moves
 * @param {boolean} aiToMove
 */
function expectedBoard(moves, aiToMove) {
  /** @type {(move: number[], cell: number[]) => boolean} */
  const covers = (move, cell) => cell[0] >= move[0] && cell[1] >= move[1];
  const owners = cells.map((cell) => moves.find((move) => covers(move.at, cell))?.mark ?? ".");
  const free = cells.filter((_, i) => owners[i] === ".");
  const choices = free.slice(1).filter((move) => free.filter((cell) => covers(move, cell)).length <= k);
  const offered = !aiToMove ? [] : choices.length > 0 ? choices : free;
  return owners.map((owner, i) => (offered.includes(cells[i]) ? "o" : owner)).join("");
}

/** @param {import("../../../judge/report/web/checks/support.js").Page} page */
function drawnBoard(page) {
  return page.evaluate((all) => {
    const [ours, theirs, choices] = ["ours", "theirs", "choices"].map(
      (name) => /** @type {SVGPathElement} */ (document.querySelector(`.chomp .${name}`)),
    );
    const marks = all.map(([column, row]) => {
      const centre = new DOMPoint(column - 0.5, 0.5 - row);
      if (choices.getAttribute("d")?.includes(`M${centre.x} ${centre.y}h`)) return "o";
      return ours.isPointInFill(centre) ? ">" : theirs.isPointInFill(centre) ? "<" : ".";
    });
    return marks.join("");
  }, cells);
}

test("every step of a game shows the transcript's board and the AI's possible moves", async (context) => {
  const page = await open(context, honest.file);
  const moves = firstGame(honest.transcript(honest.results[0].tests[0]));
  assert.ok(moves.length > 4);
  await page.keyboard.press("Home");
  for (let made = 0; made <= moves.length; ++made) {
    const expected = expectedBoard(moves.slice(0, made), moves[made]?.mark === "<");
    assert.equal(await drawnBoard(page), expected, `after ${made} moves`);
    await page.keyboard.press("ArrowRight");
  }
});

test("the player plays, pauses, scrubs and changes speed, game and test", async (context) => {
  const page = await open(context, honest.file);
  const slider = page.getByRole("slider");
  await slider.fill("2");
  assert.match(await textOf(page, ".caption"), /^Game 1, move 2\. The AI plays/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await slider.inputValue(), "1");

  for (let i = 0; i < 3; ++i) await page.keyboard.press("s");
  assert.equal(await textOf(page, ".speed"), "25 / s");
  await page.keyboard.press("Space");
  await page.locator(".caption", { hasText: "and loses" }).waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();

  for (let i = 0; i < 3; ++i) await page.keyboard.press("s");
  assert.equal(await textOf(page, ".speed"), "1 / s");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Pause" }).click();
  assert.notEqual(await slider.inputValue(), await slider.getAttribute("max"));

  await page.keyboard.press("]");
  assert.match(await textOf(page, ".caption"), /^Game 2/);
  await page.keyboard.press("n");
  await arrival(page, "#1/2");
  assert.match(await textOf(page, ".summary h3"), /Test 02/);
});

test("the transcript tells directions and runs apart", async (context) => {
  const page = await open(context, honest.file);
  const runs = honest.transcript(honest.results[0].tests[0]).split("---\n");
  for (const [i, run] of runs.entries()) {
    await page.getByRole("button", { name: `Run ${i + 1}` }).click();
    const speakers = await page.locator(".lines .speaker").allTextContents();
    const texts = await page.locator(".lines .text").allTextContents();
    const shown = texts.map((text, line) => (speakers[line] === "judge →" ? "<" : ">") + text);
    assert.deepEqual(shown, run.trimEnd().split("\n").slice(0, 200));
  }
});

test("lost games are marked, and a wrong decoding shows its bit", async (context) => {
  const { file, results, transcript } = makeReport(
    "run",
    "spy",
    fixture("resigning_spy.cpp", import.meta.url),
    ...small,
  );
  const page = await open(context, file);
  assert.deepEqual(await page.locator(".games button").allTextContents(), ["✕1", "✕2"]);
  const firstBit = transcript(results[0].tests[0]).split("\n")[2][1];
  assert.deepEqual(await page.locator(".bits mark").allTextContents(), [firstBit, "7"]);
  // B = 30 earns 1.29 points, and one game fewer gives only 60 of the 100 bits for the next.
  assert.match(await textOf(page, ".advice"), /earned 1\.29 points.*would not earn.*cost 1 point/);
});

test("the failing move is one key away", async (context) => {
  const { file, results } = makeReport(
    "run",
    "spy",
    "solutions/spy/wrong_answer/coloured_cell.cpp",
    "--set",
    "count=1",
  );
  const { message } = results[0].tests[0];
  const [game, move, column, row] = (message.match(/\d+/g) ?? []).slice(1).map(Number);
  const page = await open(context, file);
  await page.keyboard.press("[");
  await page.keyboard.press("Home");
  assert.equal(await page.locator(".refused").count(), 0);
  await page.keyboard.press("f");
  assert.equal(await textOf(page, ".caption"), `WA: ${message}`);
  assert.equal(await textOf(page, ".games [aria-pressed=true]"), `!${game}`);
  assert.equal(await page.getByRole("slider").inputValue(), String(move));
  assert.equal(
    await page.locator(".refused").getAttribute("transform"),
    `translate(${column - 0.5} ${0.5 - row})`,
  );
});
