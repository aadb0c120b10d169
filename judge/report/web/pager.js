import { fill, html, iconButton } from "judge/report/web/dom.js";
import { clamp, number } from "judge/report/web/format.js";

/** Shows a long list a page at a time. Its element is hidden while one page holds everything. */
export class Pager {
  #count = 0;
  #page = 0;
  #size;
  #draw;
  #label = html("span", { class: "muted" });
  #buttons = [
    iconButton("first", "First page", () => this.#turnTo(0)),
    iconButton("previous", "Previous page", () => this.#turnTo(this.#page - 1)),
    iconButton("next", "Next page", () => this.#turnTo(this.#page + 1)),
    iconButton("last", "Last page", () => this.#turnTo(Infinity)),
  ];
  element = html("div", { class: "row pager" }, this.#label, this.#buttons);

  /**
   * @param {number} size
   * @param {(first: number, end: number) => void} draw
   */
  constructor(size, draw) {
    this.#size = size;
    this.#draw = draw;
  }

  /** @param {number} count of items; the page that holds `item` is drawn */
  show(count, item = 0) {
    this.#count = count;
    this.#turnTo(Math.floor(item / this.#size));
  }

  /** @param {number} page */
  #turnTo(page) {
    const last = Math.ceil(this.#count / this.#size) - 1;
    this.#page = clamp(page, 0, last);
    const first = this.#page * this.#size;
    const end = Math.min(first + this.#size, this.#count);
    this.element.hidden = last < 1;
    fill(this.#label, `${number(first + 1)}–${number(end)} of ${number(this.#count)}`);
    this.#buttons.forEach((button, i) => (button.disabled = this.#page === (i < 2 ? 0 : last)));
    this.#draw(first, end);
  }
}
