import { fill, html, legend, section, set, svg } from "judge/report/web/dom.js";
import { counted, number } from "judge/report/web/format.js";
import { Pager } from "judge/report/web/pager.js";
import { Plot } from "judge/report/web/plot.js";

/** @typedef {import("protocols/coprobber/view.js").Chase} Chase */

/**
 * Moves-to-catch after the cop's start and each of his moves.
 * @param {Chase} chase
 * @param {number} optimalMoves
 * @param {(step: number) => void} seek
 */
export function progressPanel({ left, slips }, optimalMoves, seek) {
  const points = left.flatMap((moves, step) => (step % 2 === 0 ? [[step / 2, moves]] : []));
  const plot = new Plot({
    xMost: Math.max(points.length - 1, optimalMoves),
    yMost: left.reduce((most, moves) => Math.max(most, moves), optimalMoves),
    xTitle: "the cop's moves",
    yTitle: "moves to catch, with best play",
  });
  const triangle = "m0 -5l4.3 7.5h-8.6z";
  const marks = new Set(
    slips.map(([step]) => `M${Math.round(plot.x(step / 2))} ${Math.round(plot.y(left[step]))}${triangle}`),
  );
  const cursor = svg("path", { class: "cursor" });
  const dot = svg("circle", { class: "cursor-ring", r: 6.5 });
  plot.element.append(
    cursor,
    svg("path", {
      class: "guide",
      d: plot.path([
        [0, optimalMoves],
        [optimalMoves, 0],
      ]),
    }),
    svg("path", { class: "series", d: plot.path(points) }),
    dot,
    svg("path", { class: "slip-mark", d: [...marks].join("") }),
  );
  plot.onPick((move) => seek(2 * Math.max(Math.round(move), 0)));
  const key = legend([
    ["This chase", svg("path", { class: "trail of-cop", d: "M-.45 0H.45" })],
    ["A perfect chase", svg("path", { class: "perfect", d: "M-.45 0H.45" })],
    ["Lost ground", svg("path", { class: "slip-mark", d: `M0 0${triangle}`, transform: "scale(.08)" })],
  ]);
  return {
    element: section("Progress", plot.element, key),
    /** @param {number} step */
    mark(step) {
      const [move, moves] = points[Math.max(Math.floor(step / 2), 0)];
      set(cursor, { d: `M${plot.x(move)} ${plot.y(0)}V${plot.y(moves)}` });
      set(dot, { cx: plot.x(move), cy: plot.y(moves) });
    },
  };
}

/**
 * @param {Chase} chase
 * @param {(step: number) => void} seek
 */
export function slipPanel({ corners, slips }, seek) {
  if (slips.length === 0) {
    return {
      element: section("Lost ground", html("p", { class: "muted" }, "No move lost ground.")),
      mark() {},
    };
  }
  let current = -1;
  const body = html("tbody");
  /** @param {Chase["slips"][number]} slip */
  const row = ([step, best, cost]) => {
    /** @param {number} corner */
    const way = (corner) =>
      step === 0 ? corner : corner === corners[step - 2] ? "wait" : `${corners[step - 2]} → ${corner}`;
    const cells = [
      step === 0 ? "start" : number(step / 2),
      way(corners[step]),
      way(best),
      `+${number(cost)}`,
    ];
    return html(
      "tr",
      { "aria-current": step === current, onclick: () => seek(step) },
      cells.map((cell) => html("td", {}, cell)),
    );
  };
  const pager = new Pager(6, (first, end) => fill(body, slips.slice(first, end).map(row)));
  const next = () => seek((slips.find(([step]) => step > current) ?? slips[0])[0]);
  const head = html(
    "tr",
    {},
    ["Move", "Played", "Best", "Cost"].map((title) => html("th", {}, title)),
  );
  const element = section(
    "Lost ground",
    html(
      "div",
      { class: "row" },
      html("p", { class: "muted grow" }, `${counted(slips.length, "choice")} made the chase longer.`),
      html("button", { "data-key": "l", onclick: next }, "Next"),
    ),
    html("table", { class: "slips" }, html("thead", {}, head), body),
    pager.element,
  );
  return {
    element,
    /** @param {number} step */
    mark(step) {
      current = step;
      pager.show(
        slips.length,
        Math.max(
          slips.findLastIndex((slip) => slip[0] <= step),
          0,
        ),
      );
    },
  };
}
