// The page: a scoreboard at "#", and a submission's test at "#SUBMISSION/TEST".
import { report } from "judge/report/web/data.js";
import { fill, html, iconButton } from "judge/report/web/dom.js";
import { counted, number, visible } from "judge/report/web/format.js";
import { scoreboard } from "judge/report/web/scoreboard.js";
import { submissionPage } from "judge/report/web/submission.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const root = document.documentElement;

function drawHeader() {
  const facts = [
    counted(report.tests.length, "test"),
    `${number(report.cpuSeconds)} s`,
    `${number(report.memoryMib)} MiB`,
    ...report.settings.map(visible),
  ];
  fill(
    /** @type {HTMLElement} */ (document.getElementById("top")),
    html("h1", {}, html("a", { href: "#" }, visible(report.title))),
    html("p", { class: "muted" }, facts.join(" · ")),
    iconButton("theme", "Switch between light and dark", () => {
      root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    }),
  );
}

function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => (root.dataset.theme = dark.matches ? "dark" : "light");
  dark.addEventListener("change", apply);
  apply();
}

/**
 * A shortcut presses the control that has it as data-key, so each one can also be clicked.
 * @param {KeyboardEvent} event
 */
function pressShortcut(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input:not([type=range]), select")) return;
  // Space presses a button that the keyboard has reached.
  if (event.key === " " && target.matches("button, summary")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const control = page.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

/** @type {HTMLElement | undefined} kept, with its search and order, while a submission is shown */
let board;
let boardScroll = 0;
/** @type {import("judge/report/web/data.js").Result | undefined} */
let shown;

async function route() {
  const address = location.hash;
  const [submission, test] = address
    .slice(1)
    .split("/")
    .map((part) => parseInt(part) - 1);
  const index = report.results.length === 1 ? 0 : submission;
  const result = report.results[index];
  if (board?.isConnected) boardScroll = scrollY;
  const content = result ? await submissionPage(index, test) : (board ??= scoreboard());
  if (address !== location.hash) return;
  const scroll = !result ? boardScroll : result === shown ? scrollY : 0;
  fill(page, content);
  scrollTo(0, scroll);
  shown = result;
  page.dataset.address = address;
  document.title = visible(result ? `${result.submission} · ${report.title}` : report.title);
}

followSystemTheme();
drawHeader();
addEventListener("hashchange", route);
addEventListener("keydown", pressShortcut);
// After a click, Space should play the replay and not press the same button again.
addEventListener("click", (event) => {
  if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
});
await route();
