import { html } from "judge/report/web/dom.js";

/** @type {Intl.NumberFormat[]} */
const formats = [];

/** @param {number} value */
export function number(value, places = 2) {
  formats[places] ??= new Intl.NumberFormat("en", { maximumFractionDigits: places });
  return formats[places].format(value);
}

/**
 * "1 game", "2 games".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} value */
export const seconds = (value) => `${value.toFixed(2)} s`;

/** @param {number} kib */
export const mebibytes = (kib) => `${(kib / 1024).toFixed(1)} MiB`;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * Spells out the characters that would hide or reorder a contestant's text.
 * @param {string} text
 */
export function visible(text) {
  return text.replace(/\r(?=\n|$)/g, "").replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`;
  });
}

/**
 * As one word of a shell command.
 * @param {string} text
 */
export const shellWord = (text) => (/^[\w./+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** @type {Record<string, string>} */
export const verdictNames = {
  AC: "Accepted",
  PARTIAL: "Partly right",
  WA: "Wrong answer",
  RE: "Runtime error",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  ILE: "Idle: both sides waited",
  CE: "Compilation error",
  JE: "The judge failed",
};

/**
 * Fits a cell of the grid.
 * @param {string} verdict
 */
export const verdictMark = (verdict) => ({ AC: "✓", PARTIAL: "P" })[verdict] ?? verdict;

/** @param {string} verdict */
export function badge(verdict) {
  return html("span", { class: `badge verdict ${verdict}`, title: verdictNames[verdict] }, verdict);
}
