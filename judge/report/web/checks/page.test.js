import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { arrival, fixture, judge, makeReport, open, scratch, textOf } from "./support.js";

const seed = "a-seed-that-must-stay-secret";
const markupName = "<img src=x onerror=alert(1)>'.cpp";
const folder = join(scratch, "entries");
mkdirSync(folder);
copyFileSync(fixture("markup.cpp"), join(folder, markupName));
copyFileSync(fixture("broken.cpp"), join(folder, "broken.cpp"));
for (let i = 1; i <= 110; ++i)
  copyFileSync("solutions/spy/accepted/simple.cpp", join(folder, `team${i}.cpp`));
const contest = makeReport("batch", "spy", folder, "--seed", seed, "--set", "m=200", "--set", "count=3");

/** @param {string} name */
const numberOf = (name) => 1 + contest.results.findIndex((result) => result.submission.endsWith(name));

/** @param {import("./support.js").Page} page */
const names = async (page) =>
  (await page.locator("td.name").allTextContents()).map((name) => name.split("/").at(-1));

test("the scoreboard ranks, turns pages, sorts and searches", async (context) => {
  const page = await open(context, contest.file);
  assert.deepEqual((await names(page)).slice(0, 2), ["team1.cpp", "team2.cpp"]);
  await page.getByRole("button", { name: "Last page" }).click();
  assert.deepEqual((await page.locator("td:first-child").allTextContents()).slice(-3), ["1", "111", "111"]);

  await page.getByRole("button", { name: "Submission" }).click();
  await page.getByRole("button", { name: "Submission" }).click();
  assert.deepEqual((await names(page)).slice(0, 2), ["team110.cpp", "team109.cpp"]);

  await page.keyboard.press("/");
  await page.keyboard.type("ONERROR wa");
  assert.deepEqual(await names(page), [markupName]);
  assert.deepEqual(await page.locator("td.cell").allTextContents(), ["WA", "WA", "WA"]);

  await page.locator("td.cell a").nth(1).click();
  await arrival(page, `#${numberOf(markupName)}/2`);
  await page.keyboard.press("Escape");
  await arrival(page, "");
  assert.deepEqual(await names(page), [markupName]);
});

test("what a contestant wrote or named stays text", async (context) => {
  const page = await open(context, contest.file, `#${numberOf(markupName)}`);
  const written = "</script><img/src=x/onerror=alert(1)><!--\\x1b[2J\\u202e\ufffd";
  assert.ok((await textOf(page, "h2")).endsWith(markupName));
  assert.ok((await textOf(page, ".log pre")).includes(written));
  assert.equal(await page.locator(".from-program .text").textContent(), written);
  assert.match(await textOf(page, ".message"), /<\/script><img/);
  assert.equal(await page.locator("img").count(), 0);

  const broken = await open(context, contest.file, `#${numberOf("broken.cpp")}`);
  assert.match(await textOf(broken, ".log pre"), /<b id="injected">/);
  assert.equal(await broken.locator("#injected").count(), 0);
});

test("the seed is neither in the page nor in its parcels", () => {
  const page = readFileSync(contest.file, "utf8");
  const lines = page.split('id="parcels">\n')[1].split("\n</script>")[0].split("\n");
  const everything = page + lines.map((line) => inflateSync(Buffer.from(line, "base64"))).join("");
  assert.ok(everything.includes("team110.cpp"));
  assert.ok(!everything.includes(seed));
});

test("a test without a transcript says how to get one", async (context) => {
  const page = await open(context, contest.file, `#${numberOf("team1.cpp")}/3`);
  assert.match(await textOf(page, ".notice"), /No transcript was kept.*--keep all/);
});

test("a replay that does not fit is named, with the command that shows it", async (context) => {
  const copy = join(scratch, "flooded");
  cpSync(contest.folder, copy, { recursive: true });
  const { submission, tests } = contest.results[numberOf(markupName) - 1];
  appendFileSync(
    join(copy, tests[0].evidence ?? "", "transcript.txt"),
    `>${"y".repeat(999)}\n`.repeat(34_000),
  );
  const file = join(scratch, "flooded.html");
  judge("report", copy, "--html", file);
  assert.match(await textOf(await open(context, file), ".notice"), /leaves out 1 replay;/);

  const command = await textOf(await open(context, file, `#${numberOf(markupName)}`), ".notice code");
  execFileSync("sh", ["-c", command.replace("judge", '"$JUDGE"')], { cwd: scratch, stdio: "pipe" });
  const alone = await open(context, join(scratch, "one.html"));
  assert.equal(await textOf(alone, "h2"), submission);
  assert.match(await textOf(alone, ".notice"), /only its ends are shown/);
});

test("the theme follows the system, and can be switched", async (context) => {
  const page = await open(context, contest.file, "", { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.equal(await scheme(), "dark");
  await page.getByRole("button", { name: "light and dark" }).click();
  assert.equal(await scheme(), "light");
});

test("nothing overflows a phone", async (context) => {
  for (const address of ["", `#${numberOf("team1.cpp")}`, `#${numberOf(markupName)}`]) {
    const page = await open(context, contest.file, address, { width: 360 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, address);
  }
});

test("a problem without a view gets the transcript", async (context) => {
  const manifest = join(contest.folder, "manifest.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"spy"', '"outside"'));
  const file = join(scratch, "outside.html");
  judge("report", contest.folder, "--html", file);
  const page = await open(context, file, `#${numberOf("team1.cpp")}`);
  assert.equal(await textOf(page, "h1"), "outside");
  assert.equal(await page.locator(".replay").count(), 0);
  assert.equal(await page.locator(".lines .text").nth(1).textContent(), "32 8 200");
});
