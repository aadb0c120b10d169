import {
  cellClass,
  evidenceOf,
  isLeftOut,
  linkTo,
  report,
  unpack,
  unpackJson,
} from "judge/report/web/data.js";
import { factList, html, icon } from "judge/report/web/dom.js";
import * as format from "judge/report/web/format.js";
import { transcriptCard } from "judge/report/web/transcript.js";

const { badge, number, shellWord, verdictMark, verdictNames, visible } = format;

/** @typedef {import("judge/report/web/data.js").Result} Result */
/** @typedef {import("judge/report/web/data.js").Test} Test */

/** @param {{score: number | null, max_score: number}} part */
function outOf(part) {
  if (part.score === null) return "–";
  const unbounded = part.max_score === 0;
  return unbounded ? number(part.score) : `${number(part.score)} / ${number(part.max_score)}`;
}

/** @param {Result} result */
function heading(result) {
  /** @type {[string, string][]} */
  const groups = result.groups.map((group) => [
    visible(group.name.replace(/^\d+$/, "Subtask $&")),
    outOf(group),
  ]);
  const back = html("a", { class: "back", href: "#", "data-key": "Escape" }, icon("previous"), "Scoreboard");
  return html(
    "div",
    { class: "row heading" },
    html(
      "div",
      { class: "grow" },
      report.results.length > 1 && back,
      html(
        "div",
        { class: "row" },
        html("h2", {}, visible(result.submission)),
        badge(result.verdict),
        html("span", { class: "muted" }, visible(result.language ?? "")),
      ),
    ),
    factList([...groups, ["Score", html("b", { class: "total" }, outOf(result))]]),
  );
}

/**
 * @param {number} index of the submission
 * @param {number} current test
 */
function testStrip(index, current) {
  const links = report.results[index].tests.map((test, i) => {
    const attributes = {
      class: cellClass(test),
      href: linkTo(index, i),
      title: visible(`${test.name}: ${verdictNames[test.verdict]}\n${test.message}`),
      "aria-current": i === current,
      "data-key": { [current - 1]: "p", [current + 1]: "n" }[i],
    };
    return html("a", attributes, html("span", {}, i + 1), html("b", {}, verdictMark(test.verdict)));
  });
  return html("nav", { class: "tests", "aria-label": "Tests" }, links);
}

/** @param {Test} test */
function testSummary(test) {
  /** @type {[string, string][]} */
  const stats = Object.entries(test.stats).map(([name, value]) => [
    visible(name.replaceAll("_", " ")),
    number(value),
  ]);
  return html(
    "div",
    { class: "row heading summary" },
    html(
      "div",
      { class: "grow" },
      html("div", { class: "row" }, html("h3", {}, `Test ${visible(test.name)}`), badge(test.verdict)),
      html("p", { class: "message" }, visible(test.message) || verdictNames[test.verdict]),
    ),
    factList([
      ["Score", test.score === null ? "–" : number(test.score)],
      ...stats,
      ["CPU", format.seconds(test.cpu_seconds)],
      ["Wall", format.seconds(test.wall_seconds)],
      ["Memory", format.mebibytes(test.memory_kib)],
    ]),
  );
}

/**
 * @param {string} title
 * @param {string} text
 */
function logCard(title, text) {
  return (
    text &&
    html("section", { class: "card log" }, html("h3", {}, title), html("pre", { tabindex: 0 }, visible(text)))
  );
}

/**
 * @param {Result} result
 * @param {Test} test
 */
function missingEvidence(result, test) {
  const only = `judge report ${shellWord(report.folder)} --html one.html --only=${shellWord(result.submission)}`;
  const [reason, command] = isLeftOut(test)
    ? ["This test's replay was left out to keep the page small. To see it, run ", only]
    : ["No transcript was kept of this test. To keep them all, judge again with ", "--keep all"];
  return html("p", { class: "notice" }, reason, html("code", {}, visible(command)));
}

/**
 * @param {Result} result
 * @param {Test} test
 */
async function testCards(result, test) {
  const card = html("section", { class: "card test" }, testSummary(test));
  const evidence = evidenceOf(test);
  if (!evidence) return [card, missingEvidence(result, test)];

  if (report.view && evidence.replay) {
    const [scene, moves] = await Promise.all(evidence.replay.map(unpackJson));
    card.append((await import(report.view)).replay(scene, moves, test));
  }
  const [stderr, jury, ...parts] = await Promise.all(
    [evidence.stderr, evidence.jury, ...evidence.transcript].map(unpack),
  );
  const file = `${report.folder}/${test.evidence}/transcript.txt`;
  const clipped = [
    "This transcript is too long to replay, and only its ends are shown. It is in ",
    html("code", {}, visible(file)),
  ];
  return [
    card,
    evidence.clipped && html("p", { class: "notice" }, clipped),
    logCard("Standard error", stderr),
    logCard("The jury's log", jury),
    transcriptCard(parts.join(""), test.verdict !== "AC"),
  ];
}

/**
 * @param {number} index of the submission
 * @param {number} wanted test; if there is no such, the one that tells most
 */
export async function submissionPage(index, wanted) {
  const result = report.results[index];
  const { tests } = result;
  const page = html("div", { class: "stack" }, heading(result));
  const message = logCard(verdictNames[result.verdict], result.message ?? "");
  if (message) page.append(message);
  if (tests.length === 0 || result.verdict === "CE") return page;

  const choices = [wanted, tests.findIndex((test) => test.verdict !== "AC"), tests.findIndex(evidenceOf)];
  const current = choices.find((i) => tests[i]) ?? 0;
  page.append(
    testStrip(index, current),
    html("div", { class: "stack" }, await testCards(result, tests[current])),
  );
  return page;
}
