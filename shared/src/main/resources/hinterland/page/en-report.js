// The English words of the report.

/** @param {import("./formats.js").Formats} format */
export function englishReport({ count, percent, decimal, significant, list, timeZone }) {
  const outcomes = {
    centralized: "the conversation is still centralized",
    "not shown": "centralization is not shown",
    "too few interactions": "too few interactions are left to tell",
  };
  return {
    verdicts: (/** @type {string} */ hub) => ({
      centralized: `The conversation is centralized on ${hub}.`,
      "not shown": `The data do not show that the conversation is centralized on ${hub}.`,
      "too few interactions": "There are too few interactions to tell whether the conversation is centralized.",
    }),
    /** @type {(test: EventReport["centralization"], hub: string) => string} */
    evidence: ({ hubShare, crossRegion, shuffledShare, p, significance = 0.01, verdict }, hub) =>
      `${hub} receives ${percent(hubShare)} of the ${count(crossRegion)} retweets, replies, quotes and mentions that cross a regional border. Its number of accounts alone would bring it about ${percent(shuffledShare)}. ` +
      (verdict === "centralized"
        ? `Chance seldom opens such a gap (p = ${significant(p)}).`
        : `Chance could explain that result (p = ${significant(p)}, where the verdict needs less than ${significant(significance)}).`),
    tooFew: (/** @type {number} */ n) =>
      `Interactions between known accounts that cross a regional border: ${count(n)}. Add more tweets, or place more accounts with an accounts.csv.`,
    /** @param {EventReport["centralization"]["dominant"][number]} account */
    dominant: ({ handle, share, without }) =>
      `${handle ? `@${handle}` : "One account"} alone receives ${percent(share)} of the interactions. Without it, ${outcomes[without.verdict]}${without.p === null ? "" : ` (p = ${significant(without.p)})`}.`,
    /** @param {EventReport["centralization"]["coverage"]} coverage */
    coverage: ({ usedShare, links }) =>
      `Both accounts have a known region in ${percent(usedShare)} of the ${count(links)} interactions. Only those count here.`,
    chapters: {
      flows: "Who talks, and to whom",
      voices: "Who is heard",
      trust: "How far to trust the regions",
      input: "What was read, skipped and left unplaced",
    },

    shuffles: (/** @type {string} */ hub) => ({
      title: "The hub’s share, against chance",
      note: `The share of cross-region interactions that ${hub} receives. The bars are ${count(1000)} trials in which the accounts’ regions were shuffled.`,
    }),
    observed: "Observed",
    observedWithheld: "Observed (withheld)",
    expected: "Expected",
    shuffledMean: "Shuffled, on average",
    centrality: {
      title: "Observed against expected centrality",
      note: "How much of the exchange between other regions passes through each, and how much would by population. It describes, and does not decide the verdict.",
    },
    /** @type {(isolated: number, all: number) => string} */
    withheld: (isolated, all) =>
      `Observed values are withheld, as ${isolated} of ${all} regions have no two-way exchange.`,
    isolated: (/** @type {string[]} */ names) => `No two-way exchange: ${list(names)}.`,
    /** @type {(shown: number, all: number) => string} */
    firstRows: (shown, all) => `The highest ${shown} are listed; the CSV has all ${all}.`,
    flows: {
      title: "Flows between regions",
      note: "Each row is where one region’s interactions go, in percent of the number at its end. The diagonal stays at home.",
    },
    fromTo: "From ↓ to →",
    rates: { title: `Accounts for every ${count(100_000)} inhabitants`, note: "Accounts with a known region." },
    regionTable: {
      title: "Every region",
      note: "Sent and received are shares of all interactions. Imported is the part of those received that comes from other regions, and exported the part of those sent that goes to them.",
    },
    /** @type {(interest: EventReport["interest"], hub: string) => string} */
    rankings: ({ hubShareByRetweets, hubShareByInterest }, hub) =>
      `Of the placed tweets in the top hundred, ${hub} has ${percent(hubShareByRetweets)} when they are ranked by retweets, and ${percent(hubShareByInterest)} when by interest.`,
    /** @type {(whole: number, fewest: number) => { title: string, note: string }} */
    overTime: (whole, fewest) => ({
      title: "Geodiversity over time",
      note: `From 0 (one region) to 1 (all alike), in steps with at least ${fewest} placed tweets. The dashed line is the whole event’s ${decimal(whole)}. ${timeZone} time.`,
    }),
    curves: {
      title: "Geodiversity of each method",
      note: "By the number of tweets in the timeline, ranked by retweets.",
    },
    wholeEvent: "Whole event",
    terms: { title: "Distinctive terms", note: "What each region says much and the others little." },
    /** @param {EventReport["inference"]} inference */
    gateOpen: ({ users, candidates, precision }) =>
      `A model inferred a region for ${count(users)} of the ${count(candidates)} accounts that had none. On accounts whose region was hidden from it, ${percent(precision)} of its answers were right. Inferred regions are marked wherever they appear.`,
    gateShut:
      "No region was inferred, because no model proved accurate enough on this event’s own accounts. Every author’s region comes from a profile, a geotag or the supplied list.",
    /** @param {EventReport["representativeness"]} fit */
    representativeness: ({ population, internet }) => ({
      title: "Accounts against population",
      note:
        "Regions above the dashed line have more accounts for their size than the country. Both scales are logarithmic" +
        (population ? `, and r = ${decimal(population.r)}.` : ".") +
        (internet ? ` Between internet access and accounts for each inhabitant, r = ${decimal(internet.r)}.` : ""),
    }),
    /** @param {EventReport["evaluations"][number]} evaluation */
    evaluation: ({ protocol, folds, tweets, sampled }) => ({
      title: protocol === "honest" ? "Guessing a region from one tweet" : "Guessing a region, by the paper’s protocol",
      note:
        `${folds} folds over ${sampled ? "a sample of " : ""}${count(tweets)} tweets. ` +
        (protocol === "honest"
          ? "No test author is seen in training. "
          : "Test tweets are in the corpus, which flatters accuracy. ") +
        "D weighs accuracy against geodiversity, and “trivial” always names the commonest region.",
    }),
    servedClassifier: {
      title: "Guessing a region from one tweet",
      note: "The classifier that places tweets by their text, on authors that it has not seen. D weighs accuracy against geodiversity. Run “hinterland evaluate” to compare ten classifiers.",
    },
    onSample: (/** @type {number} */ n) => `(sample of ${count(n)})`,

    records: {
      title: "Records",
      note: "What became of each record in the files.",
      parts: {
        tweets: "Kept",
        duplicates: "Duplicates",
        deleted: "Deleted",
        filtered: "Filtered out",
        notices: "Notices",
        rejected: "Unreadable",
      },
    },
    placing: {
      title: "Accounts",
      note: "How each account’s region is known.",
      parts: {
        supplied: "Supplied list",
        profile: "Profile",
        geotag: "Geotags",
        inferred: "Inferred",
        abroad: "Abroad",
        unplaced: "Left unplaced",
      },
    },
    links: {
      title: "Interactions",
      note: "Only those with both ends known count.",
      parts: {
        used: "Both ends known",
        authorUnplaced: "From an account with no known region",
        authorAbroad: "From abroad",
        targetUnplaced: "To an account with no known region",
        targetAbroad: "To abroad",
        targetUnseen: "To an account with no tweet here",
      },
    },
    unresolved: { title: "Commonest unresolved profiles", note: "A regions file can add real places as aliases." },
    unplacedAccounts: { title: "Most mentioned unplaced accounts", note: "An accounts.csv can give them a region." },
    uploads: { title: "Files", note: "The uploads in this build." },
    uploadStatuses: { read: "Read", refused: "Refused" },
    remarksOn: (/** @type {string} */ file) => `Remarks on ${file}`,
    columns: {
      region: "Region",
      population: "Population",
      accounts: "Accounts",
      inferred: "Inferred",
      tweets: "Tweets",
      outgoing: "Sent",
      incoming: "Received",
      imported: "Imported",
      fromHub: "From the hub",
      exported: "Exported",
      toHub: "To the hub",
      ratio: "Exports / imports",
      classifier: "Classifier",
      accuracy: "Accuracy",
      location: "Profile says",
      handle: "Account",
      mentions: "Mentions",
      file: "File",
      status: "Status",
      format: "Format",
    },
  };
}
