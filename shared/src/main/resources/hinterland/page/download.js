// Hands tables and charts to the visitor as files.

import { html, svg } from "./dom.js";

/** @typedef {string | number | null} Cell */

const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "opacity"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor"];

/**
 * @param {string} name
 * @param {Blob} blob
 */
function save(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The rules of the server's SheetWriter: what a spreadsheet would evaluate gets a leading apostrophe.
 * @param {Cell} cell
 */
function written(cell) {
  if (typeof cell !== "string") return cell ?? "";
  const text = cell.replace(/([;\t])(?="*[-=+@])/g, "$1'").replace(/^(?=[\t\r\n]|[\s\p{Z}\p{C}]*[-=+@－＝＋＠])/u, "'");
  return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Cell[][]} rows */
export function csv(rows) {
  return rows.map((row) => `${row.map(written).join(",")}\r\n`).join("");
}

/**
 * Without the byte order mark, Excel garbles accents.
 * @param {string} name
 * @param {string} text
 */
export function saveCsv(name, text) {
  save(`${name}.csv`, new Blob(["\ufeff", text], { type: "text/csv" }));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveJson(name, text) {
  save(`${name}.json`, new Blob([text], { type: "application/json" }));
}

/**
 * Saves a chart in its light colours, with its styles as attributes, which every drawing program reads.
 * @param {string} name
 * @param {SVGSVGElement} chart
 */
export function saveSvg(name, chart) {
  const copy = /** @type {SVGSVGElement} */ (chart.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  chart.style.colorScheme = "light";
  chart.querySelectorAll("*").forEach((mark, i) => {
    const style = getComputedStyle(mark);
    for (const property of mark.tagName === "text" ? [...PAINT, ...TYPE] : PAINT) {
      copies[i].setAttribute(property, style.getPropertyValue(property).replaceAll('("', "(").replaceAll('")', ")"));
    }
    copies[i].removeAttribute("style");
    copies[i].removeAttribute("class");
  });
  chart.style.colorScheme = "";
  copy.prepend(svg("title", {}, chart.ariaLabel), svg("rect", { width: "100%", height: "100%", fill: "white" }));
  const text = new XMLSerializer().serializeToString(copy).replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, "");
  save(`${name}.svg`, new Blob([text], { type: "image/svg+xml" }));
}
