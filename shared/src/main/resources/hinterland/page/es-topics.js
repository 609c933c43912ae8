// The Spanish words of the topics' tab.

import { spanishFinding } from "./es-findings.js";
import { note } from "./es-server.js";

/** @param {Topic["terms"]} terms */
function described({ required, excluded }) {
  const pause = required.some((terms) => terms.length > 1) ? "," : "";
  /** @type {(terms: string[], word: string) => string} */
  const joined = (terms, word) => terms.map((term) => `«${term}»`).join(` ${word} `);
  const wanted = required.map((terms) => joined(terms, "o")).join(`${pause} y `);
  return excluded.length > 0 ? `${wanted}${pause} sin ${joined(excluded, "ni")}` : wanted;
}

/** @type {typeof import("./en-topics.js").englishTopics} */
export const spanishTopics = (format) => {
  const { count, part, list } = format;
  const finding = spanishFinding(format);
  return {
    topicsHeadline: "¿Quién habla de qué, y dónde?",
    addTopic: "Agregar un tema",
    topicHint: "una palabra, «una frase», esto OR aquello, -sin",
    showTopic: "Mostrar",
    topicsFull: (most) => `El límite es de ${most} temas. Quita uno para agregar otro.`,
    removeTopic: "Quitar el tema:",
    seeSuggestions: "Ver las sugerencias",
    suggestions: "En qué difieren más las regiones",
    aboutSuggestions:
      "Las palabras cuyo uso difiere con más certeza, considerando cuántas se probaron. Los nombres de lugares van al final. En los mapas, más intenso es más, un contorno marca la región que destaca, y la que tiene muy pocas cuentas queda en blanco.",
    noSuggestions: ({ accounts, fewestAccounts }) =>
      accounts < 2 * fewestAccounts
        ? `Muy pocas cuentas tienen región conocida para comparar: ${accounts}. El informe dice por qué.`
        : "Ninguna palabra difiere entre regiones más de lo que explica el azar. Las regiones con pocas cuentas pueden decir más en grupos.",
    commonWords: "Lo más mencionado en total",
    topicSentence: ({ sentence, terms }) =>
      finding({ ...sentence, values: { ...sentence.values, topic: described(terms) } }),
    topicCautions: ({ notes }) =>
      [
        "Mencionar no es apoyar, y las cuentas no son votantes. Los retuits cuentan como menciones.",
        ...notes.map(note),
      ].join(" "),
    nationalShares: ({ accounts }, { authors, share, weightedShare, weightedPopulation, regions }) => {
      const plain = `Todas las regiones juntas: ${part(share ?? 0)}, o ${count(authors)} de ${count(accounts)}.`;
      if (weightedShare === null || weightedPopulation === null) return plain;
      const enough = regions.filter((region) => region.enough);
      const unweighted = d3.sum(enough, (region) => region.authors) / d3.sum(enough, (region) => region.regionAuthors);
      return `${plain} En las regiones con cuentas suficientes, donde vive ${part(weightedPopulation)} de la población, es ${part(unweighted)}, y sería ${part(weightedShare)} si cada una hablara en proporción a su población.`;
    },
    readTweets: (region) => `Leer los tuits de ${region}`,
    onlyRetweeted: (region) => `En ${region} solo aparece en retuits.`,
    textOnly: "Solo el texto",
    knownOnly: "Sin regiones inferidas",

    allRegions: "Todas las regiones",
    weighted: "Ponderado por población",
    standsOut: "Destaca",
    tooFewAccounts: "Muy pocas cuentas",
    outOf: (some, all) => `${count(some)} de ${count(all)}`,
    shareAndInterval: ({ share, interval: [low, high] }) => `${part(share ?? 0)} (${part(low)} a ${part(high)})`,
    everyRegion: "Las cifras de cada región",
    topicColumns: ["Región", "Lo mencionan", "En tuits propios", "Proporción (intervalo del 95 %)", "Sobre el resto"],
    topicMap: (q) => ({ title: `Dónde se menciona «${q}»`, note: "La proporción de las cuentas de cada región." }),
    topicShares: (q, tooFew, fewest) => {
      const left = tooFew.length > 6 ? `${tooFew.length} regiones` : list(tooFew);
      return {
        title: `Proporción que menciona «${q}», por región`,
        note: `Las líneas son intervalos del 95 %. Una región en negrita destaca sobre las demás juntas.${left && ` Muy pocas cuentas, menos de ${fewest}: ${left}.`}`,
      };
    },
    topicOverTime: (q, fewest) => ({
      title: `Proporción que menciona «${q}», en el tiempo`,
      note: `De las cuentas activas en cada periodo, si son ${fewest} o más. Los periodos tienen cantidades parecidas de tuits.`,
    }),

    groupRegions: "Mostrar las regiones en grupos",
    aboutGroups: "Las regiones con pocas cuentas dicen más juntas. Esto solo cambia lo que ves aquí.",
    regionsOfGroup: "Regiones",
    groupName: "Nombre del grupo",
    addGroup: "Agregar el grupo",
    removeGroup: "Quitar el grupo:",
    ungroup: "Mostrar cada región por separado",
    usualGroups: (names) => `Agrupar en ${list(names)}`,
  };
};
