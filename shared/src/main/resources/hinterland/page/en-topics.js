// The English words of the topics' tab.

/** @param {import("./formats.js").Formats} format */
export function englishTopics({ count, part, list }) {
  return {
    topicsHeadline: "Who talks about what, and where?",
    addTopic: "Add a topic",
    topicHint: "a word, “a phrase”, this OR that, -without",
    showTopic: "Show",
    topicsFull: (/** @type {number} */ most) => `${most} topics are the limit. Remove one to add another.`,
    removeTopic: "Remove the topic:",
    seeSuggestions: "See the suggestions",
    suggestions: "Where the regions differ most",
    aboutSuggestions:
      "The words whose use differs most surely, allowing for the number tried. Names of places come last. On the maps, a stronger colour is more, an outline marks a region that stands out, and one with too few accounts is blank.",
    noSuggestions: (/** @type {Topics} */ { accounts, fewestAccounts }) =>
      accounts < 2 * fewestAccounts
        ? `Too few accounts have a known region to compare any: ${accounts}. The report says why.`
        : "No word differs between the regions by more than chance explains. Regions with few accounts may show more in groups.",
    commonWords: "Most mentioned in all",
    topicSentence: (/** @type {Topic} */ { sentence }) => sentence.text,
    topicCautions: (/** @type {Topics} */ { caveat, notes }) => [caveat, ...notes.map(({ text }) => text)].join(" "),
    /** @type {(answer: Topics, topic: Topic) => string} */
    nationalShares: ({ accounts }, { authors, share, weightedShare, weightedPopulation, regions }) => {
      const plain = `All regions together: ${part(share ?? 0)}, or ${count(authors)} of ${count(accounts)}.`;
      if (weightedShare === null || weightedPopulation === null) return plain;
      const enough = regions.filter((region) => region.enough);
      const unweighted = d3.sum(enough, (region) => region.authors) / d3.sum(enough, (region) => region.regionAuthors);
      return `${plain} In the regions with enough accounts, where ${part(weightedPopulation)} of the people live, it is ${part(unweighted)}, and would be ${part(weightedShare)} if each spoke in proportion to its population.`;
    },
    readTweets: (/** @type {string} */ region) => `Read the tweets from ${region}`,
    onlyRetweeted: (/** @type {string} */ region) => `In ${region} it was only retweeted.`,
    textOnly: "Text only",
    knownOnly: "No inferred regions",

    allRegions: "All regions",
    weighted: "Weighted by population",
    standsOut: "Stands out",
    tooFewAccounts: "Too few accounts",
    /** @type {(some: number, all: number) => string} */
    outOf: (some, all) => `${count(some)} of ${count(all)}`,
    /** @param {{ share: number | null, interval: number[] }} estimate */
    shareAndInterval: ({ share, interval: [low, high] }) => `${part(share ?? 0)} (${part(low)} to ${part(high)})`,
    everyRegion: "Every region’s count",
    topicColumns: ["Region", "Mention it", "In their own tweets", "Share (95% interval)", "Above the rest"],
    topicMap: (/** @type {string} */ q) => ({
      title: `Where “${q}” is mentioned`,
      note: "The share of each region’s accounts.",
    }),
    /** @type {(q: string, tooFew: string[], fewest: number) => { title: string, note: string }} */
    topicShares: (q, tooFew, fewest) => {
      const left = tooFew.length > 6 ? `${tooFew.length} regions` : list(tooFew);
      return {
        title: `Share that mentions “${q}”, by region`,
        note: `Lines are 95% intervals. A region in bold stands out from the others together.${left && ` Too few accounts, under ${fewest}: ${left}.`}`,
      };
    },
    /** @type {(q: string, fewest: number) => { title: string, note: string }} */
    topicOverTime: (q, fewest) => ({
      title: `Share that mentions “${q}”, over time`,
      note: `Of the accounts active in each period, where there are ${fewest} or more. The periods hold about as many tweets each.`,
    }),

    groupRegions: "Show regions in groups",
    aboutGroups: "Regions with few accounts say more together. This changes only what you see here.",
    regionsOfGroup: "Regions",
    groupName: "Name of the group",
    addGroup: "Add the group",
    removeGroup: "Remove the group:",
    ungroup: "Show each region apart",
    usualGroups: (/** @type {string[]} */ names) => `Group as ${list(names)}`,
  };
}
