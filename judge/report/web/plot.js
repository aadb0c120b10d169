import { pointIn, svg } from "judge/report/web/dom.js";
import { number } from "judge/report/web/format.js";

const [width, height] = [400, 190];
const margin = { left: 34, right: 14, top: 22, bottom: 36 };

/**
 * Round whole numbers from 0 that reach `most`.
 * @param {number} most
 */
function ticks(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 5, 1)));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= most) ?? 10);
  return Array.from({ length: Math.ceil(Math.max(most, 1) / step) + 1 }, (_, i) => i * step);
}

/** Axes from 0, in an SVG element to which a view appends its marks. */
export class Plot {
  #xMost;
  #yMost;

  /** @param {{xMost: number, yMost: number, xTitle: string, yTitle: string}} axes */
  constructor({ xMost, yMost, xTitle, yTitle }) {
    const yTicks = ticks(yMost);
    this.#xMost = Math.max(xMost, 1);
    this.#yMost = yTicks[yTicks.length - 1];
    const xTicks = ticks(xMost).filter((tick) => tick <= this.#xMost);
    const rules = yTicks
      .map((tick) =>
        this.path([
          [0, tick],
          [this.#xMost, tick],
        ]),
      )
      .join("");
    this.element = svg(
      "svg",
      {
        class: "plot",
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": `${yTitle} by ${xTitle}`,
      },
      svg("path", { class: "rule", d: rules }),
      yTicks.map((tick) =>
        svg("text", { x: margin.left - 7, y: this.y(tick) + 4, "text-anchor": "end" }, number(tick)),
      ),
      xTicks.map((tick) =>
        svg("text", { x: this.x(tick), y: this.y(0) + 16, "text-anchor": "middle" }, number(tick)),
      ),
      svg("text", { x: 0, y: 10 }, yTitle),
      svg("text", { x: this.x(this.#xMost / 2), y: height - 4, "text-anchor": "middle" }, xTitle),
    );
  }

  /** @param {number} value */
  x(value) {
    return margin.left + (value / this.#xMost) * (width - margin.left - margin.right);
  }

  /** @param {number} value */
  y(value) {
    return height - margin.bottom - (value / this.#yMost) * (height - margin.top - margin.bottom);
  }

  /** @param {number[][]} points */
  path(points) {
    return points
      .map(([x, y], i) => `${i === 0 ? "M" : "L"}${this.x(x).toFixed(1)} ${this.y(y).toFixed(1)}`)
      .join("");
  }

  /** @param {(x: number) => void} pick called as the pointer is pressed or dragged over the plot */
  onPick(pick) {
    /** @param {PointerEvent} event */
    const listener = (event) => {
      if (event.buttons === 1) pick((pointIn(this.element, event).x - this.x(0)) / (this.x(1) - this.x(0)));
    };
    this.element.classList.add("pickable");
    this.element.addEventListener("pointerdown", listener);
    this.element.addEventListener("pointermove", listener);
  }
}
