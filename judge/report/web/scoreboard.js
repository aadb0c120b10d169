import { cellClass, isLeftOut, linkTo, report, underlining } from "judge/report/web/data.js";
import { fill, html, set } from "judge/report/web/dom.js";
import * as format from "judge/report/web/format.js";
import { Pager } from "judge/report/web/pager.js";

const { badge, counted, number, verdictMark, verdictNames, visible } = format;

/** With many tests, a cell has room for one letter. No two verdicts of a test start alike. */
const narrow = report.tests.length > 24;

/** @param {string} verdict */
const cellMark = (verdict) => (narrow ? verdictMark(verdict)[0] : verdictMark(verdict));

function makeRows() {
  const scores = report.results.map((result) => result.score ?? -Infinity).sort((a, b) => b - a);
  const ranks = new Map(scores.map((score, i) => /** @type {const} */ ([score, i + 1])).reverse());
  return report.results.map((result, index) => ({
    result,
    index,
    rank: result.score === null ? undefined : ranks.get(result.score),
    cpu: result.tests.reduce((most, test) => Math.max(most, test.cpu_seconds), 0),
    memory: result.tests.reduce((most, test) => Math.max(most, test.memory_kib), 0),
    words: `${result.submission} ${result.language ?? ""} ${result.verdict}`.toLowerCase(),
  }));
}

/** @typedef {ReturnType<typeof makeRows>[number]} Row */
/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string} kind its class
 * @property {(row: Row) => number | string} key
 * @property {(row: Row) => import("judge/report/web/dom.js").Child} cell
 * @property {boolean} [descending] at the first click
 * @property {string} [hint]
 */

/** @param {Row} row */
function scoreCell({ result }) {
  if (result.score === null) return "–";
  const share = format.clamp(result.score / (result.max_score || 1), 0, 1);
  const bar = html("span", { class: "bar" }, html("span", { style: `width: ${100 * share}%` }));
  return html("span", { class: "score" }, html("b", {}, number(result.score)), bar);
}

/**
 * @param {string} name
 * @param {number} i
 * @returns {Column}
 */
function testColumn(name, i) {
  /** @param {Row} row */
  const cell = ({ result, index }) => {
    const test = result.tests[i];
    if (!test || result.verdict === "CE") return null;
    const hint = visible(`${name}: ${verdictNames[test.verdict]}\n${test.message}`);
    return html("a", { class: cellClass(test), href: linkTo(index, i), title: hint }, cellMark(test.verdict));
  };
  /** @param {Row} row */
  const key = (row) => row.result.tests[i]?.score ?? -1;
  const title = !narrow || i === 0 || i % 5 === 4 ? String(i + 1) : "";
  return { title, hint: visible(name), kind: "cell", key, cell, descending: true };
}

/** @returns {Column[]} */
function makeColumns() {
  /** @type {(row: Row, text: string) => string} */
  const ifRun = (row, text) => (row.memory > 0 ? text : "–");
  return [
    { title: "#", kind: "figure muted", key: (row) => row.rank ?? Infinity, cell: (row) => row.rank },
    {
      title: "Submission",
      kind: "name",
      key: (row) => row.result.submission,
      cell: ({ index, result }) =>
        html("a", { href: linkTo(index), title: visible(result.submission) }, visible(result.submission)),
    },
    { title: "Score", kind: "", key: (row) => row.result.score ?? -1, cell: scoreCell, descending: true },
    {
      title: "Verdict",
      kind: "",
      key: (row) => row.result.verdict,
      cell: (row) => badge(row.result.verdict),
    },
    {
      title: "CPU",
      hint: "The most on any test",
      kind: "figure usage",
      key: (row) => row.cpu,
      cell: (row) => ifRun(row, format.seconds(row.cpu)),
    },
    {
      title: "Memory",
      hint: "The most on any test",
      kind: "figure usage before-grid",
      key: (row) => row.memory,
      cell: (row) => ifRun(row, format.mebibytes(row.memory)),
    },
    ...report.tests.map(testColumn),
  ];
}

function notices() {
  const leftOut = report.results.flatMap((result) => result.tests).filter(isLeftOut).length;
  const command = `judge report ${format.shellWord(report.folder)} --html one.html --only SUBMISSION`;
  const skipped = report.skipped.map(([path, reason]) => html("li", {}, visible(`${path}: ${reason}`)));
  return [
    report.unjudged > 0 &&
      html(
        "p",
        { class: "notice" },
        `Not judged yet, and not listed: ${counted(report.unjudged, "submission")}.`,
      ),
    leftOut > 0 &&
      html(
        "p",
        { class: "notice" },
        `To stay small, this page leaves out ${counted(leftOut, "replay")}; it holds the underlined ones. `,
        "For all of one submission's, run ",
        html("code", {}, visible(command)),
      ),
    skipped.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, `${counted(skipped.length, "file")} skipped`),
        html("ul", {}, skipped),
      ),
  ];
}

function verdictKey() {
  const seen = new Set(report.results.flatMap((result) => result.tests.map((test) => test.verdict)));
  /** @type {(kind: string, mark: string, meaning: string) => HTMLElement} */
  const entry = (kind, mark, meaning) =>
    html("li", { class: "cell" }, html("span", { class: kind }, mark), meaning);
  const entries = Object.entries(verdictNames)
    .filter(([verdict]) => seen.has(verdict) && verdict !== "CE")
    .map(([verdict, name]) => entry(`verdict ${verdict}`, cellMark(verdict), name));
  const kept = underlining && entry("verdict kept", "", report.view ? "Has a replay" : "Has a transcript");
  return html("ul", { class: "legend" }, entries, kept);
}

export function scoreboard() {
  const rows = makeRows();
  const columns = makeColumns();
  const collator = new Intl.Collator("en", { numeric: true });
  let found = rows;
  let sorted = columns[0];
  let descending = false;

  const body = html("tbody");
  const pager = new Pager(50, (first, end) => {
    /** @param {Row} row */
    const line = (row) =>
      html(
        "tr",
        {},
        columns.map((column) => html("td", { class: column.kind }, column.cell(row))),
      );
    const nothing = html(
      "tr",
      {},
      html("td", { class: "empty", colspan: columns.length }, "No submission matches."),
    );
    fill(body, found.length > 0 ? found.slice(first, end).map(line) : nothing);
  });
  const search = html("input", {
    type: "search",
    placeholder: "Search by name, language or verdict",
    "aria-label": "Search",
    "data-key": "/",
    oninput: update,
  });
  const heads = columns.map((column) => {
    const onclick = () => {
      descending = column === sorted ? !descending : Boolean(column.descending);
      sorted = column;
      update();
    };
    return html(
      "th",
      { class: column.kind, scope: "col" },
      html(
        "button",
        { title: column.hint, "aria-label": column.kind === "cell" && `Test ${column.hint}`, onclick },
        column.title,
      ),
    );
  });

  function update() {
    const words = search.value.toLowerCase().split(/\s+/);
    found = rows.filter((row) => words.every((word) => row.words.includes(word)));
    found.sort((one, other) => {
      const [a, b] = descending ? [sorted.key(other), sorted.key(one)] : [sorted.key(one), sorted.key(other)];
      return typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b) || 0;
    });
    const order = descending ? "descending" : "ascending";
    heads.forEach((head, i) => set(head, { "aria-sort": columns[i] === sorted && order }));
    pager.show(found.length);
  }
  update();

  const accepted = rows.filter((row) => row.result.verdict === "AC").length;
  const summary = `${counted(rows.length, "submission")}, ${number(accepted)} accepted`;
  return html(
    "div",
    { class: narrow ? "stack narrow" : "stack" },
    html(
      "div",
      { class: "row" },
      html("h2", {}, "Scoreboard"),
      html("p", { class: "muted grow" }, summary),
      search,
    ),
    notices(),
    html("div", { class: "row" }, set(verdictKey(), { class: "legend grow" }), pager.element),
    html(
      "div",
      { class: "card scroll" },
      html("table", { class: "board" }, html("thead", {}, html("tr", {}, heads)), body),
    ),
  );
}
