import { html, section, set, svg } from "judge/report/web/dom.js";
import { counted, number, visible } from "judge/report/web/format.js";
import { Plot } from "judge/report/web/plot.js";

/**
 * What the games of run 1 earn if the message is then decoded.
 * @typedef {object} Score
 * @property {number[]} table entry i is the bits a game that earn `base` + i points
 * @property {number} base
 * @property {number} points
 * @property {number} nextPoint
 * @property {number | null} fewerGames that would earn `nextPoint`
 * @property {number} costOfLosses
 */

/**
 * @typedef {object} WrongBit
 * @property {number} index from 0
 * @property {number} first the index at which the two excerpts start
 * @property {string} expected
 * @property {string} printed
 */

/**
 * @param {Score} score
 * @param {number} bits
 * @param {number} games
 * @param {boolean} earned
 */
export function scorePanel(
  { table, base, points, nextPoint, fewerGames, costOfLosses },
  bits,
  games,
  earned,
) {
  const perGame = bits / games;
  const top = base + table.length - 1;
  const xMost = 1.08 * Math.max(perGame, table[table.length - 1]);
  const plot = new Plot({ xMost, yMost: top + costOfLosses, xTitle: "B, bits a game", yTitle: "points" });
  const corners = table.map((needed, i) => [needed, base + i]);
  const [x, y] = [plot.x(perGame), plot.y(points)];
  const label = perGame < xMost / 4 ? { x: x + 4, y: y - 24 } : { x: x - 8, y: y - 8, "text-anchor": "end" };
  plot.element.append(
    svg("path", { class: "series", d: plot.path([...corners, [xMost, top]]) }),
    svg("path", {
      class: "guide",
      d: plot.path([
        [0, points],
        [perGame, points],
        [perGame, 0],
      ]),
    }),
    svg("circle", { class: "point", cx: x, cy: y, r: 6 }),
    svg("text", { class: "value", ...label }, `B = ${number(perGame, 1)}`),
  );

  const advice = html("p", { class: "advice" });
  if (!earned)
    advice.append(`Had the test passed, these games would have earned ${counted(points, "point")}. `);
  if (fewerGames !== null) {
    const fewer = html("b", {}, counted(fewerGames, "fewer game"));
    advice.append(
      fewer,
      ` (${number(games - fewerGames)} in all) would earn ${counted(nextPoint, "point")}. `,
    );
  } else {
    advice.append(
      points === top ? "B is at the top of the table. " : "Fewer games would not earn another point. ",
    );
  }
  if (costOfLosses > 0) advice.append(`The lost games cost ${counted(Math.round(costOfLosses), "point")}.`);
  return section("Scoring curve", plot.element, advice);
}

/**
 * @param {WrongBit} wrongBit
 * @param {number} bits
 */
export function wrongBitPanel({ index, first, expected, printed }, bits) {
  /** @type {(name: string, text: string) => HTMLElement[]} */
  const line = (name, text) => {
    const at = index - first;
    const mark = html("mark", {}, visible(text[at] ?? "∅"));
    const excerpt = html("code", {}, first > 0 && "…", text.slice(0, at), mark, visible(text.slice(at + 1)));
    return [html("span", { class: "muted" }, name), excerpt];
  };
  let finding = `The first bit that differs is bit ${number(index + 1)} of ${number(bits)}.`;
  if (index >= bits) finding = `The output goes on after the message's ${counted(bits, "bit")}.`;
  if (index === first + printed.length)
    finding = `The output stops after ${number(index)} of ${counted(bits, "bit")}.`;
  const lines = html("div", { class: "bits" }, line("Message", expected), line("Printed", printed));
  return set(section("Decoding in run 2", html("p", {}, finding), lines), {
    class: "decoding",
    tabindex: -1,
  });
}
