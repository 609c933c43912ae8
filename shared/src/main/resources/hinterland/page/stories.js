// The event's stories: as a filter above the timeline, and as a table in the report.

import { html } from "./dom.js";
import { tableFigure } from "./figure.js";
import { saved } from "./source.js";

/** @import { Scene } from "./scene.js" */

const STORIES_SHOWN = 8;
const REGIONS_NAMED = 3;

/**
 * The regions that tell a story more than their share, with their counts.
 * @param {Scene} scene
 * @param {Story} story
 */
function toldMostIn(scene, story) {
  return story.regions
    .filter((region) => region.standsOut)
    .slice(0, REGIONS_NAMED)
    .map((region) => scene.words.storyShare(scene.name(region.code), region))
    .join("; ");
}

/**
 * @param {Scene} scene
 * @param {Story} story
 */
function peakOf({ format }, { peak }) {
  return peak === null ? "" : format.moment.format(new Date(peak));
}

/**
 * @param {Scene} scene
 * @param {Story} story
 */
function storyItem(scene, story) {
  const { state, words, go } = scene;
  const chosen = state.story === String(story.id);
  const label = html("bdi", { lang: "" }, story.label);
  const click = () => go({ story: chosen ? "" : String(story.id) });
  const regions = toldMostIn(scene, story);
  return html(
    "li",
    {},
    saved
      ? html("b", {}, label)
      : html("button", { type: "button", id: `story-${story.id}`, "aria-pressed": String(chosen), click }, label),
    html("p", {}, words.tweets(story.tweets), story.peak !== null && ` · ${words.peakAt(peakOf(scene, story))}`),
    regions !== "" && html("p", { class: "told-in" }, regions),
  );
}

/** @param {Scene} scene */
export function storyFilter(scene) {
  const { state, words, report } = scene;
  if (report.stories.length === 0) return null;
  /** @param {Story[]} stories */
  const list = (stories) =>
    html(
      "ul",
      {},
      stories.map((story) => storyItem(scene, story)),
    );
  const rest = report.stories.slice(STORIES_SHOWN);
  const open = rest.some((story) => state.story === String(story.id));
  return html(
    "section",
    { class: "stories" },
    html("h2", {}, words.stories.title),
    html("p", { class: "quiet" }, words.stories.note, !saved && ` ${words.chooseStory}`),
    list(report.stories.slice(0, STORIES_SHOWN)),
    rest.length > 0 && html("details", { open }, html("summary", {}, words.moreStories(rest.length)), list(rest)),
  );
}

/** @param {Scene} scene */
export function storyTable(scene) {
  const { words, format, report } = scene;
  if (report.stories.length === 0) return null;
  return tableFigure(scene, "stories", words.stories, report.stories, [
    [words.storyColumns.label, (story) => story.label],
    [words.storyColumns.tweets, (story) => story.tweets, format.count],
    [words.storyColumns.peak, (story) => peakOf(scene, story)],
    [words.storyColumns.regions, (story) => toldMostIn(scene, story)],
  ]);
}
