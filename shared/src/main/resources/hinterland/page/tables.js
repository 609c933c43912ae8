// The report's tables.

import { html } from "./dom.js";
import { figure, tableFigure } from "./figure.js";

/** @import { Scene } from "./scene.js" */

const TERMS_SHOWN = 6;
const FEWEST_FOR_PERCENT = 30;

/**
 * A share of few things is given as the counts, since "100%" of two would pass for a finding.
 * @param {Scene} scene
 * @param {number | null} share
 * @param {number} total
 */
function shareOf({ format }, share, total) {
  return share !== null && total < FEWEST_FOR_PERCENT
    ? `${Math.round(share * total)}/${total}`
    : format.finePercent(share);
}

/** @param {Scene} scene */
export function regionTable(scene) {
  const { columns, regionTable: caption } = scene.words;
  const { count, decimal } = scene.format;
  const attention = d3.index(scene.report.centralization.attention, (row) => row.region);
  return tableFigure(scene, "regions", caption, scene.regions, [
    [columns.region, (row) => row.name],
    [columns.population, (row) => row.population, count],
    [columns.accounts, (row) => row.users, count],
    [columns.inferred, (row) => row.inferredUsers, count],
    [columns.tweets, (row) => row.tweets, count],
    [columns.fromOthers, (row) => attention.get(row.code)?.received ?? null, count],
    [columns.toChance, (row) => attention.get(row.code)?.ratio ?? null, decimal],
    [columns.low, (row) => attention.get(row.code)?.interval?.[0] ?? null, decimal],
    [columns.high, (row) => attention.get(row.code)?.interval?.[1] ?? null, decimal],
  ]);
}

/** @param {Scene} scene */
export function exchangeTable(scene) {
  const { words, format, report } = scene;
  const { columns } = words;
  const { matrix } = report.centralization;
  const all = d3.sum(matrix.flat());
  if (all === 0) return null;
  const rows = d3.sort(
    report.regions.map((region, i) => ({
      ...region,
      sent: d3.sum(matrix[i]),
      received: d3.sum(matrix, (row) => row[i]),
    })),
    (row) => -row.tweets,
  );
  return tableFigure(scene, "exchange", words.exchangeTable(all), rows, [
    [columns.region, (row) => row.name],
    [columns.outgoing, (row) => row.outgoingShare, (share) => shareOf(scene, share, all)],
    [columns.incoming, (row) => row.incomingShare, (share) => shareOf(scene, share, all)],
    [columns.imported, (row) => row.importShare, (share, row) => shareOf(scene, share, row.received)],
    [columns.fromHub, (row) => row.hubImportShare, (share, row) => shareOf(scene, share, row.received)],
    [columns.exported, (row) => row.exportShare, (share, row) => shareOf(scene, share, row.sent)],
    [columns.toHub, (row) => row.hubExportShare, (share, row) => shareOf(scene, share, row.sent)],
    [columns.ratio, (row) => row.exportImportRatio, format.decimal],
  ]);
}

/** @param {Scene} scene */
export function inferenceTable(scene) {
  const { words, format } = scene;
  const rows = d3.sort(scene.report.inference.regions, (row) => -row.users);
  if (rows.length === 0) return null;
  return tableFigure(scene, "inferred", words.inferenceTable, rows, [
    [words.columns.region, (row) => scene.name(row.region)],
    [words.columns.inferred, (row) => row.users, format.count],
    [words.columns.tested, (row) => row.accepted, format.count],
    [words.columns.right, (row) => row.precision, (share, row) => shareOf(scene, share, row.accepted)],
  ]);
}

/** @param {Scene} scene */
export function inputsTable(scene) {
  const { words, format, report } = scene;
  return tableFigure(scene, "inputs", words.inputs(report.version, report.seed), report.inputs, [
    [words.columns.file, (row) => row.name],
    [words.columns.bytes, (row) => row.bytes, format.count],
    [words.columns.checksum, (row) => row.checksum],
  ]);
}

/** @param {Scene} scene */
export function terms(scene) {
  const regions = scene.regions.filter((region) => region.terms.length > 0);
  if (regions.length === 0) return null;
  const entries = regions.map((region) =>
    html(
      "div",
      { "--tint": scene.tint(region.code) },
      html("dt", {}, html("bdi", { class: "region" }, region.name)),
      html("dd", { lang: "" }, region.terms.slice(0, TERMS_SHOWN).join(", ")),
    ),
  );
  const rows = regions.flatMap(({ code, name, terms: all }) => all.map((term, i) => [code, name, i + 1, term]));
  const body = html("dl", { class: "terms" }, entries);
  return figure(scene, "terms", scene.words.terms, body, [["code", "name", "rank", "term"], ...rows]);
}

/**
 * A table for each protocol that has been run, or else the row of the classifier in service.
 * @param {Scene} scene
 */
export function classifierTables(scene) {
  const { words, format, report } = scene;
  if (report.classifier.accuracy === null) return [html("p", { class: "prose" }, words.noClassifier)];
  const tables = report.evaluations
    .filter(({ folds, tweets }) => tweets >= folds)
    .map((evaluation) => ({
      key: `classifiers-${evaluation.protocol}`,
      caption: words.evaluation(evaluation),
      rows: evaluation.classifiers,
    }));
  const served = { key: "classifier", caption: words.servedClassifier, rows: [report.classifier] };
  return (tables.length > 0 ? tables : [served]).map(({ key, caption, rows }) =>
    tableFigure(scene, key, caption, rows, [
      [
        words.columns.classifier,
        (row) => row.name + (row.trainedOnSample ? ` ${words.onSample(row.trainedOnSample)}` : ""),
      ],
      [words.columns.accuracy, (row) => row.accuracy, format.decimal],
      [words.geodiversity, (row) => row.geodiversity, format.decimal],
      ["D0.5", (row) => row.d05, format.decimal],
      ["D1", (row) => row.d1, format.decimal],
      ["D2", (row) => row.d2, format.decimal],
    ]),
  );
}
