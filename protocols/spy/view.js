// The Spy Game's replay. replay.cpp has applied the rules; these files only draw.
import { fill, html, iconButton, section, set } from "judge/report/web/dom.js";
import { clamp, counted, number } from "judge/report/web/format.js";
import { Pager } from "judge/report/web/pager.js";
import { Player, replayLayout } from "judge/report/web/player.js";
import { BoardView, boardLegend, decodeGame } from "protocols/spy/view_board.js";
import { scorePanel, wrongBitPanel } from "protocols/spy/view_panels.js";

/** @typedef {{n: number, k: number, m: number}} Scene */
/**
 * @typedef {object} Record
 * @property {number[][]} games each as decodeGame() reads it
 * @property {boolean} stopped whether run 1 was ended by a 0; if not, the last game is unfinished
 * @property {[column: number, row: number] | null} refused a coloured cell that the program named
 * @property {import("protocols/spy/view_panels.js").Score | null} score
 * @property {import("protocols/spy/view_panels.js").WrongBit | null} wrongBit
 */

/** @param {number[]} game */
const isLost = (game) => game[1] === 1;

/**
 * @param {Record} record
 * @param {(game: number) => void} open
 */
function gamePicker({ games, stopped }, open) {
  let current = 0;
  const grid = html("div", { class: "games" });
  /** @param {number} i */
  const button = (i) => {
    const failed = !stopped && i === games.length - 1;
    const [kind, mark] = failed ? ["failed", "!"] : isLost(games[i]) ? ["lost", "✕"] : ["won", ""];
    const name = `Game ${i + 1}: ${kind}`;
    const attributes = {
      class: kind,
      title: name,
      "aria-label": name,
      "aria-pressed": String(i === current),
    };
    return html("button", { ...attributes, onclick: () => open(i) }, mark, i + 1);
  };
  const pager = new Pager(games.length <= 140 ? 140 : 50, (first, end) => {
    const hadFocus = grid.contains(document.activeElement);
    fill(
      grid,
      Array.from({ length: end - first }, (_, i) => button(first + i)),
    );
    if (hadFocus) /** @type {HTMLElement | undefined} */ (grid.children[current - first])?.focus();
  });

  const lost = games.flatMap((game, i) => (isLost(game) ? [i] : []));
  const nextLost = () => open(lost.find((i) => i > current) ?? lost[0]);
  const bar = html(
    "div",
    { class: "row tight" },
    html(
      "p",
      { class: "muted grow" },
      `${counted(games.length, "game")}, ${lost.length > 0 ? `${number(lost.length)} lost (✕)` : "none lost"}`,
    ),
    lost.length > 0 && html("button", { "data-key": "l", onclick: nextLost }, "Next lost"),
    iconButton("previous", "Previous game", () => open(current - 1), "["),
    iconButton("next", "Next game", () => open(current + 1), "]"),
  );
  return {
    element: section("Games", bar, grid, pager.element),
    /** @param {number} game */
    mark(game) {
      current = game;
      pager.show(games.length, game);
    },
  };
}

/**
 * @param {import("protocols/spy/view_board.js").Move | undefined} move
 * @param {number} choices that the AI has in reply
 */
function describeMove(move, choices) {
  const reply = choices > 0 ? ` The AI has ${counted(choices, "possible move")}.` : "";
  if (!move) return `A clean board.${reply}`;
  const played = `${move.byAi ? "The AI" : "The program"} plays ${move.column} ${move.row}`;
  return `${played}${move.loses ? " and loses" : ""}.${reply}`;
}

/**
 * @param {Scene} scene
 * @param {Record} record
 * @param {import("judge/report/web/data.js").Test} test
 */
export function replay(scene, record, test) {
  const { games, stopped, wrongBit } = record;
  const board = new BoardView(scene.n);
  const caption = html("p", { class: "caption" });
  const picker = gamePicker(record, open);
  const decoding = wrongBit && wrongBitPanel(wrongBit, scene.m);
  let current = 0;
  let moves = decodeGame([]);

  /** @param {number} frame the number of moves made; one more than there are is the failure */
  function draw(frame) {
    const failed = frame > moves.length;
    const choices = board.draw(moves, Math.min(frame, moves.length), failed ? record.refused : null);
    const place = html("b", {}, `Game ${number(current + 1)}${frame > 0 ? `, move ${number(frame)}` : ""}. `);
    set(caption, { class: failed ? "caption fault" : "caption" });
    fill(
      caption,
      failed ? `${test.verdict}: ${test.message}` : [place, describeMove(moves[frame - 1], choices)],
    );
  }

  /** @param {number} game */
  function open(game, frame = Infinity) {
    current = clamp(game, 0, games.length - 1);
    moves = decodeGame(games[current] ?? []);
    picker.mark(current);
    player.load(moves.length + (!stopped && current === games.length - 1 ? 1 : 0), frame);
  }

  const firstGame = decodeGame(games[0] ?? []);
  const showDecoding = decoding && (() => decoding.focus());
  const player = new Player({
    draw,
    speed: firstGame.length > 100 ? 25 : 2,
    jumpToFailure: stopped ? (showDecoding ?? false) : () => open(games.length - 1),
    keys: [["[ ]", "game"], ...(games.some(isLost) ? [["L", "lost game"]] : [])],
  });
  // Half-way through a game there is most to see.
  if (stopped) open(0, 2 * Math.floor(firstGame.length / 4) + 1);
  else open(games.length - 1);

  const score =
    record.score &&
    games.length > 0 &&
    scorePanel(record.score, scene.m, games.length, test.verdict === "AC");
  return replayLayout(player, [caption, board.element, boardLegend()], [decoding, score, picker.element]);
}
