import { fill, legend, set, svg } from "judge/report/web/dom.js";

/**
 * @typedef {object} Move
 * @property {boolean} byAi
 * @property {boolean} loses
 * @property {number} column
 * @property {number} row
 * @property {number} width how many columns it lowers to below its row
 * @property {number[]} openings before an AI move: pairs of a column and its new lowest possible move
 */

/**
 * A game is whether the AI opens, whether the program lost, then the moves. Each is its column,
 * row and width; before one of the AI's stand the count of its openings and the openings.
 * @param {number[]} numbers
 */
export function decodeGame(numbers) {
  /** @type {Move[]} */
  const moves = [];
  for (let at = 2, byAi = numbers[0] === 1; at < numbers.length; byAi = !byAi) {
    const openings = byAi ? numbers.slice(at + 1, (at += 1 + 2 * numbers[at])) : [];
    const [column, row, width] = numbers.slice(at, (at += 3));
    moves.push({ byAi, loses: column === 1 && row === 1, column, row, width, openings });
  }
  return moves;
}

const square = "M-.5 -.5h1v1h-1z";
const cross = "M-.3 -.3l.6 .6m0 -.6l-.6 .6";

export function boardLegend() {
  return legend([
    ["The program's move", svg("path", { class: "ours", d: square })],
    ["The AI's move", svg("path", { class: "theirs", d: square })],
    ["Last move", svg("circle", { class: "last-cell", r: 0.3 })],
    ["Possible AI move", svg("path", { class: "choices", d: "M0 0h0" })],
  ]);
}

/** Cell (column, row) is the unit square with its top left corner at x = column - 1, y = -row. */
export class BoardView {
  #size;
  #ours = svg("path", { class: "ours" });
  #theirs = svg("path", { class: "theirs" });
  #choices = svg("path", { class: "choices" });
  #marks = svg("g");

  /** @param {number} size */
  constructor(size) {
    this.#size = size;
    const font = size / 36;
    const step = size <= 12 ? 1 : size <= 48 ? 4 : 10 * Math.ceil(size / 100);
    const counts = Array.from({ length: size }, (_, i) => i + 1);
    const labelled = counts.filter((i) => i === 1 || i % step === 0);
    const rules = size > 100 ? "" : counts.map((i) => `M${i} 0V${-size}M0 ${-i}H${size}`).join("");
    const hatch = svg(
      "pattern",
      { id: "hatch", width: 0.3, height: 1, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
      svg("rect", { class: "hatch-ground", width: 1, height: 1 }),
      svg("rect", { class: "hatch-line", width: 0.07, height: 1 }),
    );
    const viewBox = [-2.5 * font, -size - 0.3 * font, size + 5 * font, size + 2.2 * font].join(" ");
    this.element = svg(
      "svg",
      { class: "chomp", viewBox, "font-size": font, role: "img", "aria-label": "The board" },
      hatch,
      svg("rect", { class: "ground", y: -size, width: size, height: size }),
      svg("path", { class: "rules", d: rules }),
      svg("path", { class: "poison", d: cross, transform: "translate(.5 -.5) scale(.7)" }),
      this.#ours,
      this.#theirs,
      this.#choices,
      this.#marks,
      labelled.map((i) => svg("text", { x: i - 0.5, y: 1.4 * font, "text-anchor": "middle" }, i)),
      labelled.map((i) => svg("text", { x: -0.6 * font, y: 0.5 - i + 0.35 * font, "text-anchor": "end" }, i)),
    );
  }

  /**
   * Draws the board after `count` moves, and returns how many moves the AI may answer with.
   * @param {Move[]} moves
   * @param {number} count
   * @param {number[] | null} refused
   */
  draw(moves, count, refused) {
    const heights = new Array(this.#size + 1).fill(this.#size);
    const lowest = new Array(this.#size + 1).fill(Infinity);
    let [ours, theirs, outline, choices, choiceCount] = ["", "", "", "", 0];
    for (const [index, { byAi, column, row, width, openings }] of moves.slice(0, count + 1).entries()) {
      for (let i = 0; i < openings.length; i += 2) lowest[openings[i]] = openings[i + 1];
      if (index === count) break;
      outline = `M${column - 1} ${1 - row}`;
      for (let c = column; c < column + width; ++c) {
        outline += `V${-heights[c]}h1`;
        heights[c] = row - 1;
      }
      outline += `V${1 - row}z`;
      if (byAi) theirs += outline;
      else ours += outline;
    }
    for (let column = 1; column <= this.#size && moves[count]?.byAi; ++column) {
      for (let row = lowest[column]; row <= heights[column]; ++row, ++choiceCount) {
        choices += `M${column - 0.5} ${0.5 - row}h0`;
      }
    }
    set(this.#ours, { d: ours });
    set(this.#theirs, { d: theirs });
    set(this.#choices, { d: choices });

    const last = moves[count - 1];
    const at = refused && `translate(${refused[0] - 0.5} ${0.5 - refused[1]})`;
    fill(
      this.#marks,
      last && svg("path", { class: "last-outline", d: outline }),
      last && svg("circle", { class: "last-cell", cx: last.column - 0.5, cy: 0.5 - last.row, r: 0.26 }),
      at &&
        svg("g", { class: "refused", transform: at }, svg("circle", { r: 0.62 }), svg("path", { d: cross })),
    );
    return choiceCount;
  }
}
