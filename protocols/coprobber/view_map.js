import { fill, legend, set, svg } from "judge/report/web/dom.js";
import { clamp } from "judge/report/web/format.js";
import { Camera } from "protocols/coprobber/view_camera.js";
import { layOut } from "protocols/coprobber/view_layout.js";

/** More streets than this would be a blot, so those between busy corners show only at the players. */
const mostStreets = 3000;
const busy = 8;

/** @param {string} letter */
const initial = (letter) => svg("text", { transform: "scale(.05)", y: 4.3 }, letter);

// Drawn in a unit square, and scaled to a fixed size on the screen.
const pieces = {
  cop: () => [svg("circle", { r: 0.5 }), initial("C")],
  robber: () => [svg("path", { d: "M0 -.64 .64 0 0 .64 -.64 0z" }), initial("R")],
  best: () => [
    svg("path", {
      d: "M0 -.55l.16 .33 .36 .05 -.26 .26 .06 .36L0 .28l-.32 .17 .06 -.36 -.26 -.26 .36 -.05z",
    }),
  ],
  refused: () => [svg("circle", { r: 0.45 }), svg("path", { d: "M-.18 -.18l.36 .36m0 -.36l-.36 .36" })],
};

/** @typedef {keyof typeof pieces} PieceName */

/** @param {PieceName} name */
const piece = (name) => svg("g", { class: `piece ${name}` }, pieces[name]());

export function mapLegend() {
  /** @param {string} who */
  const trail = (who) => svg("path", { class: `trail of-${who}`, d: "M-.45 0H.45" });
  return legend([
    ["Cop", piece("cop")],
    ["Cop's trail", trail("cop")],
    ["Robber", piece("robber")],
    ["Robber's trail", trail("robber")],
    ["Best move", piece("best")],
  ]);
}

export class MapView {
  #points;
  #neighbours;
  /** @type {string[]} */
  #coordinates = [];
  #nearby = svg("path", { class: "streets nearby" });
  #trails = svg("g");
  #pieces = svg("g");

  /**
   * @param {number[][]} streets
   * @param {number} gridWidth
   */
  constructor(streets, gridWidth) {
    const neighbours = streets.map((lower) => [...lower]);
    streets.forEach((lower, corner) => lower.forEach((end) => neighbours[end].push(corner)));
    this.#neighbours = neighbours;
    this.#points = layOut(neighbours, gridWidth);
    this.streetCount = streets.flat().length;
    this.dense = this.streetCount > mostStreets;

    const corners = this.#points.map(({ x, y }, corner) =>
      svg(
        "g",
        { class: "corner", transform: `translate(${x} ${y})` },
        svg("title", {}, `Corner ${corner}`),
        svg("circle"),
        svg("text", { y: 3.5 }, corner),
      ),
    );
    /** @type {(a: number, b: number) => boolean} */
    const drawn = (a, b) => !this.dense || Math.min(neighbours[a].length, neighbours[b].length) <= busy;
    const shown = streets.map((lower, corner) => lower.filter((end) => drawn(corner, end)));
    const all = shown.map((ends, corner) => this.#fan(corner, ends)).join("");
    const opacity = clamp(1000 / shown.flat().length, 0.4, 1);
    this.element = svg(
      "svg",
      { class: "map", role: "img", "aria-label": "The map" },
      svg("path", { class: "streets", d: all, opacity }),
      this.#nearby,
      this.#trails,
      svg("g", {}, corners),
      this.#pieces,
    );

    const gaps = this.#points.map((a) =>
      Math.min(...this.#points.map((b) => Math.hypot(a.x - b.x, a.y - b.y) || Infinity)),
    );
    const usualGap = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 4)];
    this.camera = new Camera(this.element, this.#points, (pixel) => {
      const room = usualGap / pixel;
      const numbered = room >= 26;
      this.element.classList.toggle("numbered", numbered);
      this.element.style.setProperty("--pixel", String(pixel));
      this.element.style.setProperty("--corner", `${numbered ? 11 : clamp(room / 7, 1.7, 3)}px`);
      this.element.style.setProperty("--piece", String(numbered ? 28 : 21));
    });
  }

  /** @param {number} corner */
  #at(corner) {
    const { x, y } = this.#points[corner];
    return (this.#coordinates[corner] ??= `${x.toFixed(3)} ${y.toFixed(3)}`);
  }

  /**
   * @param {number} corner
   * @param {number[]} ends
   */
  #fan(corner, ends) {
    return ends.map((end) => `M${this.#at(corner)}L${this.#at(end)}`).join("");
  }

  /**
   * The way so far is faint, the fainter the longer it is, and its last stretch is strong.
   * @param {string} who
   * @param {number[]} way
   */
  #trail(who, way) {
    /** @type {Set<string>[]} */
    const [old, recent] = [new Set(), new Set()];
    let crossings = 0; // its length, in widths of the map
    for (let i = way.length - 1; i > 0; --i) {
      const steps = crossings < 0.8 ? recent : old;
      const step = `M${this.#at(way[i - 1])}L${this.#at(way[i])}`;
      const [from, to] = [this.#points[way[i - 1]], this.#points[way[i]]];
      if (!steps.has(step)) crossings += Math.hypot(from.x - to.x, from.y - to.y) / this.camera.span;
      steps.add(step);
    }
    const opacity = clamp(4 / crossings, 0.12, 0.55);
    return [
      svg("path", { class: `trail old of-${who}`, d: [...old].join(""), opacity }),
      svg("path", { class: `trail of-${who}`, d: [...recent].join("") }),
    ];
  }

  /**
   * @param {number[]} cop his corners so far
   * @param {number[]} robber
   * @param {{best?: number, refused?: number}} marks corners to point out
   */
  draw(cop, robber, marks) {
    const players = [cop.at(-1), robber.at(-1)].filter((corner) => corner !== undefined);
    const exits = players.flatMap((corner) => this.#neighbours[corner]).length;
    const nearby = players.map((corner) => this.#fan(corner, this.#neighbours[corner])).join("");
    set(this.#nearby, { d: nearby, opacity: clamp(20 / exits, 0.15, 1) });
    fill(this.#trails, this.#trail("cop", cop), this.#trail("robber", robber));

    /** @type {(name: PieceName, corner: number | undefined) => SVGElement | undefined} */
    const place = (name, corner = -1) =>
      this.#points[corner] && svg("g", { transform: `translate(${this.#at(corner)})` }, piece(name));
    fill(
      this.#pieces,
      place("robber", robber.at(-1)),
      place("cop", cop.at(-1)),
      place("best", marks.best),
      place("refused", marks.refused),
    );
    set(this.#pieces, { class: players.length === 2 && players[0] === players[1] && "caught" });
    this.camera.follow(players.map((corner) => this.#points[corner]));
  }
}
