// The parts that charts have in common.

import { svg } from "./dom.js";

/**
 * @import { Attributes, Child } from "./dom.js"
 * @typedef {{ at: number, label: string }} Tick
 */

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;

/** @param {string} text */
export function textWidth(text) {
  return ruler.measureText(text).width;
}

/**
 * @param {string} text
 * @param {number} width
 */
export function shortened(text, width) {
  if (textWidth(text) <= width) return text;
  const letters = [...text];
  while (letters.length > 0 && textWidth(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {string} description
 * @param {...(Child | Child[])} marks
 */
export function canvas(width, height, description, ...marks) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "chart", width, height, viewBox, role: "img", "aria-label": description }, ...marks);
}

/**
 * @param {number} x
 * @param {number} y the middle of the line
 * @param {string} text
 * @param {Attributes} attributes
 */
export function label(x, y, text, attributes = {}) {
  return svg("text", { x, y: y + 4, ...attributes }, text);
}

/** @param {string} text */
export function tooltip(text) {
  return svg("title", {}, text);
}

/**
 * @param {(value: number) => number} scale
 * @param {number[]} values
 * @param {(value: number) => string} format
 * @returns {Tick[]}
 */
export function ticks(scale, values, format) {
  return values.map((value) => ({ at: scale(value), label: format(value) }));
}

/**
 * Level grid lines, labelled on the left.
 * @param {Tick[]} levels
 * @param {number} x1
 * @param {number} x2
 */
export function leftAxis(levels, x1, x2) {
  return levels.flatMap(({ at, label: text }) => [
    svg("line", { class: "grid", x1, x2, y1: at, y2: at }),
    label(x1 - 6, at, text, { class: "tick end" }),
  ]);
}

/**
 * Labels under a baseline at `y`, with grid lines that rise to `top`.
 * @param {Tick[]} stops
 * @param {number} y
 */
export function bottomAxis(stops, y, top = y) {
  return stops.flatMap(({ at, label: text }) => [
    svg("line", { class: "grid", x1: at, x2: at, y1: top, y2: y + 5 }),
    label(at, y + 14, text, { class: "tick middle" }),
  ]);
}

/**
 * What the axes measure: `across` under the labels of a baseline at `base`, and `up` in the top left corner.
 * @param {number} width
 * @param {number} base
 * @param {string} across
 * @param {string} [up]
 */
export function axisTitles(width, base, across, up) {
  return [
    label(width, base + 32, `${across} →`, { class: "tick end" }),
    up && label(0, 8, `↑ ${up}`, { class: "tick" }),
  ];
}

/**
 * A row of marks and what they mean, inside the chart so that a download has it too.
 * @param {number} left
 * @param {[(x: number, y: number) => SVGElement, string][]} entries
 */
export function legend(left, entries) {
  let x = left;
  return entries.flatMap(([mark, text]) => {
    const drawn = [mark(x + 5, 8), label(x + 15, 8, text, { class: "tick" })];
    x += textWidth(text) + 26;
    return drawn;
  });
}
