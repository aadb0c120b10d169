import { fill, html, icon, iconButton, set } from "judge/report/web/dom.js";
import { clamp, number } from "judge/report/web/format.js";

const speeds = [1, 2, 5, 10, 25, 100, 500];

const shortcuts = [
  ["Space", "play"],
  ["← →", "step"],
  ["Home End", "ends"],
  ["S", "speed"],
  ["N P", "test"],
];

/** The controls of a replay, which has frames 0 to `last`. */
export class Player {
  frame = 0;
  last = 0;
  #draw;
  /** @type {number | undefined} */
  #request;
  #play = set(
    iconButton("play", "Play", () => this.#toggle(), " "),
    { class: "square primary" },
  );
  #slider = html("input", {
    type: "range",
    min: 0,
    "aria-label": "Position",
    oninput: () => this.seek(this.#slider.valueAsNumber),
  });
  #counter = html("span", { class: "counter muted" });
  #speedButton = html("button", {
    class: "speed",
    title: "Steps a second",
    "data-key": "s",
    onclick: () => this.#speedUp(),
  });
  #speed;

  /**
   * @param {object} options
   * @param {(frame: number) => void} options.draw
   * @param {number} options.speed in frames a second, one of `speeds`
   * @param {(() => void) | false} options.jumpToFailure
   * @param {string[][]} options.keys the view's own shortcuts, each with its meaning
   */
  constructor({ draw, speed, jumpToFailure, keys }) {
    this.#draw = draw;
    this.#speed = speed;
    this.#showSpeed();
    const hints = [...shortcuts, ...keys, ...(jumpToFailure ? [["F", "failure"]] : [])].map(
      ([names, meaning]) =>
        html(
          "li",
          {},
          names.split(" ").map((name) => html("kbd", {}, name)),
          meaning,
        ),
    );
    this.element = html(
      "div",
      { class: "player" },
      html(
        "div",
        { class: "row" },
        html(
          "div",
          { class: "row tight" },
          iconButton("first", "To the start", () => this.seek(0), "Home"),
          iconButton("previous", "Step back", () => this.seek(this.frame - 1), "ArrowLeft"),
          this.#play,
          iconButton("next", "Step forward", () => this.seek(this.frame + 1), "ArrowRight"),
          iconButton("last", "To the end", () => this.seek(this.last), "End"),
        ),
        this.#slider,
        this.#counter,
        this.#speedButton,
        jumpToFailure &&
          html("button", { class: "alarm", "data-key": "f", onclick: jumpToFailure }, "Jump to failure"),
      ),
      html("ul", { class: "legend keys" }, hints),
    );
  }

  /**
   * @param {number} last
   * @param {number} frame
   */
  load(last, frame) {
    this.last = last;
    this.#slider.max = String(last);
    this.#counter.style.minWidth = `${2 * number(last).length + 2}ch`;
    this.seek(frame);
  }

  /** @param {number} frame where to pause */
  seek(frame) {
    this.#pause();
    this.#show(frame);
  }

  /** @param {number} frame */
  #show(frame) {
    this.frame = clamp(frame, 0, this.last);
    this.#slider.valueAsNumber = this.frame;
    fill(this.#counter, `${number(this.frame)} / ${number(this.last)}`);
    this.#draw(this.frame);
  }

  #showSpeed() {
    fill(this.#speedButton, `${this.#speed} / s`);
  }

  #speedUp() {
    this.#speed = speeds.find((speed) => speed > this.#speed) ?? speeds[0];
    this.#showSpeed();
  }

  #pause() {
    if (this.#request === undefined) return;
    cancelAnimationFrame(this.#request);
    this.#request = undefined;
    fill(set(this.#play, { title: "Play", "aria-label": "Play" }), icon("play"));
  }

  #toggle() {
    if (this.#request !== undefined) return this.#pause();
    if (this.frame === this.last) this.#show(0);
    fill(set(this.#play, { title: "Pause", "aria-label": "Pause" }), icon("pause"));
    let position = this.frame;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no ticks, and should not have run on when it is shown again.
      position += (Math.min(now - before, 250) * this.#speed) / 1000;
      before = now;
      if (Math.floor(position) > this.frame) this.#show(Math.floor(position));
      if (this.frame === this.last || !this.element.isConnected) this.#pause();
      else this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
  }
}

/**
 * The frame that every replay shares: the picture, what is beside it, and the controls below.
 * @param {Player} player
 * @param {Element[]} stage
 * @param {import("judge/report/web/dom.js").Child[]} panels
 */
export function replayLayout(player, stage, panels) {
  return html(
    "div",
    { class: "replay" },
    html("div", { class: "stage" }, stage),
    player.element,
    html("aside", {}, panels),
  );
}
