import { fill, html, set } from "judge/report/web/dom.js";
import { counted, number, visible } from "judge/report/web/format.js";
import { Pager } from "judge/report/web/pager.js";

const longestLine = 240;

/** @param {string} text */
function lineText(text) {
  const cell = html("span", { class: "text" }, visible(text.slice(0, longestLine)));
  if (text.length <= longestLine) return cell;
  const more = `show all ${counted(text.length, "character")}`;
  cell.append("… ", html("button", { class: "link", onclick: () => fill(cell, visible(text)) }, more));
  return cell;
}

/**
 * @param {string} line with its mark
 * @param {number} index
 */
function lineRow(line, index) {
  const [kind, speaker] =
    { "<": ["from-judge", "judge →"], ">": ["from-program", "← program"] }[line[0]] ?? [];
  return html(
    "div",
    { class: kind },
    html("span", { class: "figure muted" }, number(index + 1)),
    html("span", { class: "speaker" }, speaker),
    lineText(kind ? line.slice(1) : line),
  );
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  html("a", { href, download: "transcript.txt" }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {string} text as protocols/kit/transcript.hpp describes it
 * @param {boolean} failed if so, it opens at its end
 */
export function transcriptCard(text, failed) {
  const runs = text.split(/(?<![^\n])---\n/);
  const list = html("div", { class: "lines", tabindex: 0 });
  /** @type {string[]} */
  let lines = [];
  const pager = new Pager(200, (first, end) => {
    const rows = lines.slice(first, end).map((line, i) => lineRow(line, first + i));
    fill(list, rows.length > 0 ? rows : html("p", { class: "empty" }, "The transcript is empty."));
    list.scrollTop = 0;
  });
  const tabs = runs.map((_, run) => html("button", { onclick: () => open(run) }, `Run ${run + 1}`));

  /** @param {number} run */
  function open(run, atEnd = false) {
    tabs.forEach((tab, i) => set(tab, { "aria-pressed": String(i === run) }));
    lines = runs[run].split("\n").slice(0, -1);
    pager.show(lines.length, atEnd ? lines.length : 0);
    if (atEnd) requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
  }
  open(failed ? runs.length - 1 : 0, failed);

  const bar = html(
    "div",
    { class: "row" },
    html("h3", {}, "Transcript"),
    html("div", { class: "row tabs grow" }, runs.length > 1 ? tabs : []),
    pager.element,
    html("button", { onclick: () => download(text) }, "Save"),
  );
  return html("section", { class: "card transcript" }, bar, list);
}
