// The English sentences of the findings, by the codes that the server sends.

/**
 * @typedef {"hub" | "scene" | "region" | "account"} Name
 * @typedef {"share" | "shuffledShare" | "hubShare" | "accountShare" | "populationShare" | "allInHub" | "noneInHub"} Share
 * @typedef {"crossRegion" | "needed" | "links" | "known" | "knownAccounts" | "interactions" | "accounts"} Count
 * @typedef {Record<Name, string> & Record<Share | Count | "ratio" | "low" | "high" | "p", number>} Values
 */

/**
 * @param {import("./formats.js").Formats} format
 * @returns {Record<Sentence["code"], (values: Values) => string>}
 */
export function englishFindings({ count, part, ratio, p }) {
  /** @param {Values} v */
  const receives = (v) => `${part(v.share)} of the ${count(v.crossRegion)} interactions between regions`;
  /** @param {Values} v */
  const times = (v) => `${receives(v)}, ${ratio(v.ratio)} times what its number of accounts would give it`;
  /** @param {Values} v */
  const measured = (v) =>
    `among accounts with a known region, it receives ${times(v)} (95% interval ${ratio(v.low)} to ${ratio(v.high)}; ${p(v.p)}).`;
  /** @param {Values} v */
  const links = (v) => `${count(v.links)} of the ${count(v.known)} links with both ends known`;
  return {
    centralized: (v) => `In this collection, attention centres on ${v.hub}: ${measured(v)}`,
    local_story: (v) =>
      `${v.hub} is where the event happens, so the attention that it draws is attention to a local story, and no evidence about the country: ${measured(v)}`,
    not_shown: (v) =>
      `This collection does not show that attention centres on ${v.hub}: among accounts with a known region, it receives ${receives(v)}, where its number of accounts would give it ${part(v.shuffledShare)} (${p(v.p)}).`,
    too_few: (v) =>
      `This collection cannot tell whether attention centres on ${v.hub}: that takes ${count(v.needed)} interactions between accounts of different known regions, and it has ${count(v.crossRegion)}.`,
    nobody_placed: () => "No account in this collection has a known region, so it cannot tell where attention goes.",
    no_proof: (v) =>
      `That is no proof that attention is evenly spread: the hub’s share is ${ratio(v.ratio)} times its share by chance, with a 95% interval of ${ratio(v.low)} to ${ratio(v.high)}.`,
    small_excess: (v) => `The excess is small: by chance, ${v.hub} would receive ${part(v.shuffledShare)}.`,
    hub_is_scene: (v) =>
      `${v.hub} is also where the event happens, so attention to it would be attention to a local story, and no evidence about the country.`,
    scene_elsewhere: (v) =>
      `The scene of the event is ${v.scene}, which receives ${part(v.share)} of those interactions.`,
    rests_on_one_account: (v) =>
      `The finding rests on one account: ${v.account} receives ${links(v)} (${part(v.share)}), and without it centralization is not shown.`,
    dominant_account: (v) =>
      `${v.account} alone receives ${links(v)} (${part(v.share)}). Without it, ${v.hub} receives ${part(v.hubShare)} of ${count(v.crossRegion)} interactions between regions, against ${part(v.shuffledShare)} by chance (${p(v.p)}).`,
    dominant_account_untested: (v) =>
      `${v.account} alone receives ${links(v)}. Without it, too few interactions are left to test.`,
    other_region: (v) =>
      `${v.region} draws more attention than chance explains: ${times(v)} (${p(v.p)}, allowing for every region).`,
    voice: (v) =>
      `As for who speaks, ${v.hub} has ${part(v.accountShare)} of the ${count(v.knownAccounts)} accounts with a known region and ${part(v.populationShare)} of the population, a ratio of ${ratio(v.ratio)}.`,
    few_receivers: () => "A few accounts receive much of the attention, so the intervals are probably too narrow.",
    coverage: (v) =>
      `Of ${count(v.links)} links from a tweet to an account, ${count(v.known)} have a known region at both ends. A tweet counts once for each region that it addresses, which makes ${count(v.interactions)} interactions, ${count(v.crossRegion)} of them between regions.`,
    sensitivity: (v) =>
      `If the most mentioned unplaced accounts (${count(v.accounts)}) were all in ${v.hub}, its share would be ${part(v.allInHub)}; if none were, it could be as low as ${part(v.noneInHub)}.`,
  };
}
