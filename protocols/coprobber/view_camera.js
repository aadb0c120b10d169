import { html, iconButton, pointIn, set } from "judge/report/web/dom.js";
import { clamp } from "judge/report/web/format.js";

/** @typedef {import("protocols/coprobber/view_layout.js").Point} Point */

/** Zooms and pans a drawing, and tells how long a pixel is, so that marks can keep their size. */
export class Camera {
  #drawing;
  #rescale;
  #home;
  #extent;
  #centre;
  #zoom = 1;
  /** @type {Point[]} */
  #subjects = [];

  /**
   * @param {SVGSVGElement} drawing
   * @param {Point[]} points that it must hold
   * @param {(pixel: number) => void} rescale
   */
  constructor(drawing, points, rescale) {
    this.#drawing = drawing;
    this.#rescale = rescale;
    const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    this.#centre = this.#home = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.#extent = { x: Math.max(right - left, 3), y: Math.max(bottom - top, 3) };
    this.span = Math.max(this.#extent.x, this.#extent.y);
    this.controls = html(
      "div",
      { class: "zoom" },
      iconButton("plus", "Zoom in", () => this.#zoomBy(1.6), "+"),
      iconButton("minus", "Zoom out", () => this.#zoomBy(1 / 1.6), "-"),
      iconButton("fit", "Show the whole map", () => this.#zoomBy(0), "0"),
    );

    /** @type {Point | undefined} */
    let grip;
    set(drawing, {
      onpointerdown: (event) => (grip = pointIn(drawing, event)),
      onpointermove: (event) => {
        if (!grip || event.buttons !== 1 || this.#zoom === 1) return;
        const point = pointIn(drawing, event);
        this.#centre = { x: this.#centre.x + grip.x - point.x, y: this.#centre.y + grip.y - point.y };
        this.#update();
      },
    });
    new ResizeObserver(() => this.#update()).observe(drawing);
  }

  /** @param {Point[]} subjects to keep in sight while zoomed in; the first matters most */
  follow(subjects) {
    this.#subjects = subjects;
    if (this.#zoom === 1) return;
    const { width, height } = this.#drawing.viewBox.baseVal;
    for (const { x, y } of [...subjects].reverse()) {
      this.#centre = {
        x: clamp(this.#centre.x, x - 0.35 * width, x + 0.35 * width),
        y: clamp(this.#centre.y, y - 0.35 * height, y + 0.35 * height),
      };
    }
    this.#update();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.#zoom = this.#zoom * factor < 1.01 ? 1 : Math.min(this.#zoom * factor, 30);
    this.#centre = (this.#zoom > 1 && this.#subjects[0]) || this.#home;
    this.#update();
    this.follow(this.#subjects);
  }

  #update() {
    const { width, height } = this.#drawing.getBoundingClientRect();
    const margins = 56;
    if (width <= margins || height <= margins) return;
    const pixel =
      Math.max(this.#extent.x / (width - margins), this.#extent.y / (height - margins)) / this.#zoom;
    const { x, y } = this.#centre;
    const viewBox = [x - (pixel * width) / 2, y - (pixel * height) / 2, pixel * width, pixel * height];
    set(this.#drawing, { viewBox: viewBox.join(" "), "data-zoomed": this.#zoom > 1 });
    this.#rescale(pixel);
  }
}
