// Real reports from the real judge, opened in a real browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const scratch = mkdtempSync(join(tmpdir(), "judge-browser-"));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
const session = await browser.newContext();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * @param {string} name
 * @param {string} beside the address of a script that lies beside the fixtures' folder
 */
export const fixture = (name, beside = import.meta.url) => fileURLToPath(new URL(`fixtures/${name}`, beside));

/** @param {string[]} words */
export function judge(...words) {
  const { status, stdout, stderr } = spawnSync(process.env.JUDGE ?? "judge", words, { encoding: "utf8" });
  assert.ok(status === 0 || status === 1, `judge ${words.join(" ")}\n${stderr}`);
  return stdout;
}

/**
 * Runs `judge run` or `judge batch`, then `judge report`.
 * @param {string[]} words
 */
export function makeReport(...words) {
  const folder = join(mkdtempSync(join(scratch, "report-")), "results");
  judge(...words, "--out", folder);
  const file = `${folder}.html`;
  /** @type {import("judge/report/web/data.js").Result[]} */
  const results = JSON.parse(judge("report", folder, "--html", file, "--json")).results;
  /** @param {import("judge/report/web/data.js").Test} test */
  const transcript = (test) => readFileSync(join(folder, test.evidence ?? "", "transcript.txt"), "utf8");
  return { folder, file, results, transcript };
}

/**
 * Opens a report for one test, which fails on any console message, error, dialog or request.
 * @param {import("node:test").TestContext} context
 * @param {string} file
 * @param {string} address
 * @param {{width?: number, colorScheme?: "light" | "dark"}} options
 */
export async function open(context, file, address = "", { width = 1280, colorScheme = "light" } = {}) {
  const page = await session.newPage();
  await page.setViewportSize({ width, height: 900 });
  await page.emulateMedia({ colorScheme });
  page.setDefaultTimeout(20_000);
  const url = pathToFileURL(file).href;
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  page.on("request", (request) => {
    if (!request.url().startsWith(url) && !request.url().startsWith("data:")) complaints.push(request.url());
  });
  context.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(url + address);
  await arrival(page, address);
  return page;
}

/**
 * @param {Page} page
 * @param {string} address
 */
export const arrival = (page, address) => page.waitForSelector(`#page[data-address="${address}"]`);

/**
 * @param {Page} page
 * @param {string} selector
 */
export const textOf = (page, selector) => page.locator(selector).innerText();
