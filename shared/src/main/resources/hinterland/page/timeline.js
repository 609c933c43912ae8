// The timeline's tab: the comparison, the controls, and the tweets as cards, as a treemap or beside the popular ones.

import { card } from "./card.js";
import { comparison, timelineName } from "./comparison.js";
import { controls, filters } from "./controls.js";
import { desk, exportLinks } from "./desk.js";
import { action, folded, html } from "./dom.js";
import { note } from "./events.js";
import { regionFilter } from "./regions.js";
import { saved } from "./source.js";
import { address, CHOICES } from "./state.js";
import { storyFilter } from "./stories.js";
import { treemap } from "./treemap.js";
import { volume } from "./volume.js";

/** @import { Scene } from "./scene.js" */

/**
 * @param {Scene} scene
 * @param {Timeline} timeline
 */
function ordered({ state }, { tweets }) {
  return state.order === "time" && !state.selection ? d3.sort(tweets, (tweet) => tweet.createdAt ?? undefined) : tweets;
}

/**
 * @param {Scene} scene
 * @param {Timeline} timeline
 */
function cards(scene, timeline) {
  const tweets = ordered(scene, timeline);
  const movable = scene.state.view === "cards" ? tweets : [];
  const items = tweets.map((tweet, i) => html("li", {}, card(scene, tweet, `${timeline.method}-${i}`, movable)));
  return html("ol", { class: "cards" }, items);
}

/**
 * @param {Scene} scene
 * @param {Timeline} shown
 */
function toolbar(scene, shown) {
  const { state, words } = scene;
  const views = CHOICES.view
    .filter((view) => view !== "paired" || !state.selection)
    .map((view) =>
      html(
        "a",
        { id: `view-${view}`, href: address({ ...state, view }), "aria-current": view === state.view && "true" },
        words.views[view],
      ),
    );
  return [html("nav", { class: "views", "aria-label": words.view }, views), !saved && exportLinks(scene, shown)];
}

/**
 * The tweets, below the editor's tools.
 * @param {Scene} scene
 * @param {Timeline} timeline
 * @param {string[]} selections
 * @param {() => HTMLElement} paired
 */
function reading(scene, timeline, selections, paired) {
  const { state, words } = scene;
  const shown = { ...timeline, tweets: ordered(scene, timeline) };
  const views = { cards: () => cards(scene, timeline), treemap: () => treemap(scene, shown.tweets), paired };
  const notes = [
    timeline.matches !== null && html("p", {}, words.matches(timeline.matches)),
    ...timeline.notes.map((coded) => note(scene, coded)),
  ];
  return html(
    "section",
    {},
    desk(scene, shown, selections),
    html(
      "div",
      { class: "above" },
      html("h2", { id: "tweets", tabindex: -1 }, words.tweets(shown.tweets.length)),
      toolbar(scene, shown),
    ),
    !state.selection && filters(scene, timeline),
    html("div", { class: "cautions" }, notes),
    shown.tweets.length > 0 && views[state.view](),
  );
}

/**
 * @param {Scene} scene
 * @param {Timeline} timeline
 * @param {string[]} selections
 */
export function selectionView(scene, timeline, selections) {
  return [
    html("h2", { class: "headline" }, timeline.selection),
    html(
      "div",
      { class: "reading" },
      reading(scene, timeline, selections, () => cards(scene, timeline)),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @param {Timeline} popular
 * @param {Timeline} other the chosen method's, or the default method's when `popular` is the one chosen
 * @param {string[]} selections
 */
export function timelineView(scene, popular, other, selections) {
  const { state, words } = scene;
  const chosen = state.method === "popular" ? popular : other;
  /** @param {Timeline} timeline */
  const column = (timeline) => html("div", {}, html("h3", {}, timelineName(scene, timeline)), cards(scene, timeline));
  const paired = () => html("div", { class: "pair" }, column(popular), column(other));
  const mapped = scene.placed > 0;
  if (scene.report.input.tweets === 0) return [];
  return [
    mapped && popular.tweets.length > 0 && comparison(scene, popular, other),
    ...folded("controls", words.showControls, [controls(scene), volume(scene), storyFilter(scene)]),
    html(
      "div",
      { class: mapped ? "reading mapped" : "reading" },
      mapped && action(words.skipToTweets, () => document.getElementById("tweets")?.focus(), { class: "skip" }),
      mapped ? folded("regions", words.regions, [regionFilter(scene, chosen)]) : null,
      reading(scene, chosen, selections, paired),
    ),
  ];
}
