// Cop and Robber's replay. replay.cpp has applied the rules and the solver; these files only draw.
import { fill, html, section, set } from "judge/report/web/dom.js";
import { counted, number } from "judge/report/web/format.js";
import { Player, replayLayout } from "judge/report/web/player.js";
import { MapView, mapLegend } from "protocols/coprobber/view_map.js";
import { progressPanel, slipPanel } from "protocols/coprobber/view_panels.js";

/**
 * @typedef {object} Scene
 * @property {number[][]} streets for each corner, its neighbours with lower numbers
 * @property {number} gridWidth 0 if the map is no grid
 * @property {number | null} optimalMoves null if the robber escapes
 */

/**
 * Step 0 is the cop's start, step 1 the robber's, step 2 the cop's first move, and so on.
 * @typedef {object} Chase
 * @property {number[]} corners where each step ends
 * @property {number[]} left the moves that best play needs after each step
 * @property {[step: number, best: number, cost: number][]} slips the cop's steps that lost ground
 * @property {number | null} refused the number that the cop gave in place of a legal step
 */

/**
 * @param {Chase} chase
 * @param {number} step
 */
function describeStep({ corners }, step) {
  const who = step % 2 === 0 ? "The cop" : "The robber";
  const [from, other, to] = [corners[step - 2], corners[step - 1], corners[step]];
  const action = step < 2 ? `starts at ${to}` : from === to ? `waits at ${to}` : `goes from ${from} to ${to}`;
  const ending = to !== other ? "" : step % 2 === 0 ? " and catches the robber" : " and is caught";
  return [step >= 2 && html("b", {}, `Move ${number(Math.floor(step / 2))}. `), `${who} ${action}${ending}.`];
}

/**
 * @param {Scene} scene
 * @param {MapView} map
 */
function mapPanel({ streets, gridWidth, optimalMoves }, map) {
  const shape = gridWidth > 0 ? `A ${streets.length / gridWidth} × ${gridWidth} grid: ` : "";
  const answer =
    optimalMoves === null
      ? "The robber cannot be caught, so the right answer is -1."
      : `The best cop needs ${counted(optimalMoves, "move")}.`;
  return section(
    "Map",
    html(
      "p",
      {},
      `${shape}${counted(streets.length, "corner")}, ${counted(map.streetCount, "street")}. ${answer}`,
    ),
    map.dense &&
      html("p", { class: "muted" }, "Streets between busy corners are drawn only where a player stands."),
  );
}

/**
 * @param {Scene} scene
 * @param {Chase} chase
 * @param {import("judge/report/web/data.js").Test} test
 */
export function replay(scene, chase, test) {
  const { corners } = chase;
  const failed = test.verdict !== "AC";
  const map = new MapView(scene.streets, scene.gridWidth);
  const caption = html("p", { class: "caption" });
  const slips = new Map(chase.slips.map(([step, best, cost]) => [step, { best, cost }]));
  /** @param {number} step */
  const seek = (step) => player.seek(step + 1);
  const panels =
    corners.length > 0 && scene.optimalMoves !== null
      ? [progressPanel(chase, scene.optimalMoves, seek), slipPanel(chase, seek)]
      : [];

  /** @param {number} frame the number of steps made; one more than there are is the failure */
  function draw(frame) {
    const atFailure = frame > corners.length;
    const made = corners.slice(0, frame);
    const step = made.length - 1;
    const slip = atFailure ? undefined : slips.get(step);
    map.draw(
      made.filter((_, i) => i % 2 === 0),
      made.filter((_, i) => i % 2 === 1),
      { best: slip?.best, refused: atFailure ? (chase.refused ?? undefined) : undefined },
    );
    for (const panel of panels) panel.mark(step);

    set(caption, { class: atFailure ? "caption fault" : "caption" });
    if (atFailure) {
      fill(caption, `${test.verdict}: ${test.message}`);
    } else if (frame === 0) {
      fill(
        caption,
        player.last === 0 ? "The program answers -1, so there is no chase." : "The cop is to pick a corner.",
      );
    } else {
      const best = slip?.best === corners[step - 2] ? "waiting" : `corner ${slip?.best}`;
      const advice = slip && ` That costs ${counted(slip.cost, "move")}; ${best} was best.`;
      fill(caption, describeStep(chase, step), advice && html("span", { class: "slip" }, advice));
    }
  }

  const player = new Player({
    draw,
    speed: corners.length > 200 ? 25 : corners.length > 20 ? 5 : 2,
    jumpToFailure: failed && (() => player.seek(Infinity)),
    keys: [["+ -", "zoom"], ...(slips.size > 0 ? [["L", "lost ground"]] : [])],
  });
  player.load(corners.length + (failed ? 1 : 0), Infinity);

  const stage = [caption, map.element, map.camera.controls, mapLegend()];
  return replayLayout(player, stage, [mapPanel(scene, map), ...panels.map((panel) => panel.element)]);
}
