// The report's tables.

import { html } from "./dom.js";
import { figure, tableFigure } from "./figure.js";
import { saved } from "./source.js";
import { topicLink } from "./topics.js";

/** @import { EventContext } from "./context.js" */

const TERMS_SHOWN = 6;
const FEWEST_FOR_PERCENT = 30;

/**
 * A share of few things is given as the counts, since "100%" of two would pass for a finding.
 * @param {EventContext} context
 * @param {number | null} share
 * @param {number} total
 */
function shareOf({ format }, share, total) {
  return share !== null && total < FEWEST_FOR_PERCENT
    ? `${Math.round(share * total)}/${total}`
    : format.finePercent(share);
}

/** @param {EventContext} context */
export function regionTable(context) {
  const { columns, regionTable: caption } = context.words;
  const { count, decimal } = context.format;
  const attention = d3.index(context.report.centralization.attention, (row) => row.region);
  return tableFigure(context, "regions", caption, context.regions, [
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

/** @param {EventContext} context */
export function exchangeTable(context) {
  const { words, format, report } = context;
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
  return tableFigure(context, "exchange", words.exchangeTable(all), rows, [
    [columns.region, (row) => row.name],
    [columns.outgoing, (row) => row.outgoingShare, (share) => shareOf(context, share, all)],
    [columns.incoming, (row) => row.incomingShare, (share) => shareOf(context, share, all)],
    [columns.imported, (row) => row.importShare, (share, row) => shareOf(context, share, row.received)],
    [columns.fromHub, (row) => row.hubImportShare, (share, row) => shareOf(context, share, row.received)],
    [columns.exported, (row) => row.exportShare, (share, row) => shareOf(context, share, row.sent)],
    [columns.toHub, (row) => row.hubExportShare, (share, row) => shareOf(context, share, row.sent)],
    [columns.ratio, (row) => row.exportImportRatio, format.decimal],
  ]);
}

/** @param {EventContext} context */
export function inferenceTable(context) {
  const { words, format } = context;
  const rows = d3.sort(context.report.inference.regions, (row) => -row.users);
  if (rows.length === 0) return null;
  return tableFigure(context, "inferred", words.inferenceTable, rows, [
    [words.columns.region, (row) => context.name(row.region)],
    [words.columns.inferred, (row) => row.users, format.count],
    [words.columns.tested, (row) => row.accepted, format.count],
    [words.columns.right, (row) => row.precision, (share, row) => shareOf(context, share, row.accepted)],
  ]);
}

/** @param {EventContext} context */
export function inputsTable(context) {
  const { words, format, report } = context;
  return tableFigure(context, "inputs", words.inputs(report.version, report.seed), report.inputs, [
    [words.columns.file, (row) => row.name],
    [words.columns.bytes, (row) => row.bytes, format.count],
    [words.columns.checksum, (row) => row.checksum],
  ]);
}

/** @param {EventContext} context */
export function terms(context) {
  const regions = context.regions.filter((region) => region.terms.length > 0);
  if (regions.length === 0) return null;
  const entries = regions.map((region) =>
    html(
      "div",
      { "--tint": context.tint(region.code) },
      html("dt", {}, html("bdi", { class: "region" }, region.name)),
      html(
        "dd",
        { lang: "" },
        region.terms
          .slice(0, TERMS_SHOWN)
          .flatMap((term, i) => [i > 0 && ", ", saved ? term.split(" OR ")[0] : topicLink(context, term)]),
      ),
    ),
  );
  const rows = regions.flatMap(({ code, name, terms: all }) => all.map((term, i) => [code, name, i + 1, term]));
  const body = html("dl", { class: "terms" }, entries);
  return figure(context, "terms", context.words.terms, body, [["code", "name", "rank", "term"], ...rows]);
}

/**
 * A table for each protocol that has been run, or else the row of the classifier in service.
 * @param {EventContext} context
 */
export function classifierTables(context) {
  const { words, format, report } = context;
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
    tableFigure(context, key, caption, rows, [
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
