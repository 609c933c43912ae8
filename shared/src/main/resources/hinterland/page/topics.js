// The topics' tab: what to ask, and how much each region mentions it.

import { action, chip, field, fitted, form, html } from "./dom.js";
import { cause, notice } from "./events.js";
import { groupTools } from "./groups.js";
import { atlas } from "./map.js";
import { saved } from "./source.js";
import { address } from "./state.js";
import { tweetsOn } from "./topic-figure.js";
import { drawShareMap, topicMap } from "./topic-map.js";
import { sharesByRegion, sharesOverTime } from "./topic-shares.js";

/**
 * @import { EventContext } from "./context.js"
 * @import { Atlas } from "./map.js"
 * @import { Refusal } from "./requests.js"
 */

const MOST_TOPICS = 6;

/** @param {EventContext} context */
function topicForm({ state, words, go }) {
  const full = state.topic.length >= MOST_TOPICS;
  const input = html("input", {
    id: "topic",
    type: "search",
    maxlength: 300,
    disabled: full,
    placeholder: words.topicHint,
  });
  const submit = () => {
    const typed = input.value.trim();
    input.value = "";
    return typed && go({ topic: [...new Set([...state.topic, typed])] });
  };
  return form(
    "search",
    submit,
    field(full ? words.topicsFull(MOST_TOPICS) : words.addTopic, input),
    html("button", { class: "button", disabled: full }, words.showTopic),
  );
}

/** @param {EventContext} context */
function chosenTopics({ state, words, go }) {
  const chips = state.topic.map((q, i) =>
    chip(`undo-topic-${i}`, words.removeTopic, q, () => go({ topic: state.topic.toSpliced(i, 1) })),
  );
  const back = action(words.seeSuggestions, () => go({ topic: [] }));
  return chips.length > 0 && html("div", { class: "filters" }, chips, back);
}

/**
 * @param {EventContext} context
 * @param {string} q
 * @param {TopicRegion[]} regions those by which it was suggested
 */
export function topicLink({ state }, q, regions = []) {
  const own = regions.filter(({ members }) => members.length > 1).map(({ name, members }) => `${name}:${members}`);
  const group = state.group.length > 0 ? state.group : own;
  return html(
    "a",
    { href: `${address({ ...state, tab: "topics", topic: [q], group })}#topics`, lang: "" },
    html("bdi", {}, q.split(" OR ")[0]),
  );
}

/**
 * @param {EventContext} context
 * @param {Topics} answer
 * @param {Atlas | null} country
 */
function suggestions(context, answer, country) {
  const { words } = context;
  const cards = answer.topics.map((topic) =>
    html(
      "li",
      {},
      html("h3", {}, topicLink(context, topic.q, topic.regions)),
      country && fitted((width) => drawShareMap(context, topic, country, width, 170)),
      html("p", {}, words.topicSentence(topic)),
    ),
  );
  const common = answer.common.map((word) => html("li", {}, topicLink(context, word)));
  return html(
    "section",
    { class: "chapter" },
    html("h2", {}, words.suggestions),
    html("p", { class: "quiet" }, cards.length > 0 ? words.aboutSuggestions : words.noSuggestions(answer)),
    cards.length > 0 && html("ul", { class: "suggestions" }, cards),
    !saved && common.length > 0 && [html("h3", {}, words.commonWords), html("ul", { class: "words" }, common)],
  );
}

/**
 * @param {EventContext} context
 * @param {Topic} topic
 * @param {TopicRegion} region
 * @param {string} text
 */
function tweetsLink(context, topic, region, text) {
  const state = tweetsOn(context, topic, region);
  return state && html("a", { href: `${address(state)}#tweets` }, text);
}

/**
 * @param {EventContext} context
 * @param {Topic} topic
 * @param {string} key
 */
function everyRegion(context, topic, key) {
  const { words } = context;
  const rows = d3.sort(topic.regions, ({ regionAuthors }) => -regionAuthors);
  const lines = rows.map((region) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, tweetsLink(context, topic, region, region.name) ?? region.name),
      html("td", { class: "number" }, words.outOf(region.authors, region.regionAuthors)),
      html("td", { class: "number" }, context.format.count(region.writers)),
      html("td", {}, region.enough ? words.shareAndInterval(region) : words.tooFewAccounts),
      html("td", {}, region.standsOut && words.standsOut),
    ),
  );
  const headings = words.topicColumns.map((text, i) =>
    html("th", { scope: "col", class: (i === 1 || i === 2) && "number" }, text),
  );
  return html(
    "details",
    { id: `${key}-regions` },
    html("summary", {}, words.everyRegion),
    html(
      "div",
      { class: "scrolls", tabindex: 0, role: "group", "aria-label": words.everyRegion },
      html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, lines)),
    ),
  );
}

/**
 * @param {EventContext} context
 * @param {Topics} answer
 * @param {Topic} topic
 * @param {Atlas | null} country
 */
function topicSection(context, answer, topic, country) {
  const { words } = context;
  const key = `topic-${answer.topics.indexOf(topic) + 1}`;
  const leads = topic.regions
    .filter(({ standsOut }) => standsOut)
    .map((region) =>
      html(
        "li",
        {},
        region.writers === 0
          ? words.onlyRetweeted(region.name)
          : tweetsLink(context, topic, region, words.readTweets(region.name)),
      ),
    );
  const subject = { answer, topic, key };
  const compared = topic.authors > 0 && topic.regions.some(({ enough }) => enough);
  return html(
    "section",
    { class: "chapter topic", id: key },
    html("h2", { lang: "" }, html("bdi", {}, topic.q)),
    html("p", { class: "standfirst" }, words.topicSentence(topic)),
    topic.authors > 0 && html("p", { class: "quiet" }, words.nationalShares(answer, topic)),
    !saved && leads.length > 0 && html("ul", { class: "words" }, leads),
    compared &&
      html(
        "div",
        { class: "topic-figures" },
        html("div", {}, country && topicMap(context, subject, country)),
        html("div", {}, sharesByRegion(context, subject), sharesOverTime(context, subject)),
      ),
    topic.authors > 0 && everyRegion(context, topic, key),
  );
}

/**
 * @param {EventContext} context
 * @param {Topics | Refusal | null} answer null in a saved copy of a build that had no topics
 */
export function topicsView(context, answer) {
  const { state, words } = context;
  const asking = [
    html("h2", { class: "headline", id: "topics", tabindex: -1 }, words.topicsHeadline),
    !saved && html("div", { class: "desk asking" }, topicForm(context)),
    chosenTopics(context),
    !saved && groupTools(context, answer === null || answer instanceof Error ? {} : answer.usualGroups),
  ];
  if (answer === null) return asking;
  if (answer instanceof Error) return [...asking, notice(words.notLoaded, [cause(context, answer)])];
  const country = atlas(context.outlines);
  return [
    ...asking,
    html("div", { class: "cautions" }, html("p", {}, words.topicCautions(answer))),
    ...(state.topic.length === 0
      ? [suggestions(context, answer, country)]
      : answer.topics.map((topic) => topicSection(context, answer, topic, country))),
  ];
}
