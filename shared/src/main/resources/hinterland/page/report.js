// The report's tab: the verdict in plain words, and then what it rests on.

import { breakdowns, leftUnplaced, uploads } from "./accounting.js";
import { centrality, flows, shuffles } from "./centralization.js";
import { geodiversityOverTime, methodCurves } from "./diversity.js";
import { html } from "./dom.js";
import { note } from "./events.js";
import { accountRates, accountsAgainstPopulation } from "./population.js";
import { classifierTables, regionTable, terms } from "./tables.js";

/**
 * @import { Child } from "./dom.js"
 * @import { Scene } from "./scene.js"
 */

/** @param {Scene} scene */
function verdict(scene) {
  const { words, report } = scene;
  const test = report.centralization;
  const hub = scene.name(test.hub);
  const cautions = [
    ...test.dominant.map((account) => html("p", {}, words.dominant(account))),
    test.coverage.usedShare !== null && html("p", {}, words.coverage(test.coverage)),
    ...report.codedNotes.map((coded) => note(scene, coded)),
  ];
  return html(
    "section",
    { class: "verdict" },
    html("h2", { class: "headline" }, words.verdicts(hub)[test.verdict]),
    html("p", { class: "standfirst" }, test.p === null ? words.tooFew(test.crossRegion) : words.evidence(test, hub)),
    html("div", { class: "cautions" }, cautions),
  );
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} body
 */
function chapter(title, ...body) {
  return html("section", { class: "chapter" }, html("h2", {}, title), ...body);
}

/** @param {Child[]} figures */
function row(figures) {
  return html("div", { class: "figures" }, figures);
}

/** @param {Scene} scene */
export function reportView(scene) {
  const { words, report } = scene;
  const { inference, interest } = report;
  const accounting = chapter(words.chapters.input, row(breakdowns(scene)), row(leftUnplaced(scene)), uploads(scene));
  if (scene.placed === 0) return [accounting];
  const ranked = interest.hubShareByRetweets !== null && interest.hubShareByInterest !== null;
  return [
    verdict(scene),
    row([shuffles(scene), centrality(scene)]),
    chapter(words.chapters.flows, row([flows(scene), accountRates(scene)]), regionTable(scene)),
    chapter(
      words.chapters.voices,
      ranked && html("p", { class: "prose" }, words.rankings(interest, scene.name(scene.hub))),
      row([geodiversityOverTime(scene), methodCurves(scene)]),
      terms(scene),
    ),
    chapter(
      words.chapters.trust,
      html("p", { class: "prose" }, inference.open ? words.gateOpen(inference) : words.gateShut),
      row([accountsAgainstPopulation(scene), ...classifierTables(scene)]),
    ),
    accounting,
  ];
}
