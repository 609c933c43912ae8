// Spanish for the server's codes: why a tweet was picked, its notes, and a build's steps.

const STRENGTHS = new Map([
  ["long", "es largo"],
  ["short", "es corto"],
  ["much text besides mentions", "mucho texto además de las menciones"],
  ["little text besides mentions", "poco texto además de las menciones"],
  ["many followers", "muchos seguidores"],
  ["few followers", "pocos seguidores"],
  ["an often mentioned author", "una cuenta muy mencionada"],
  ["a seldom mentioned author", "una cuenta poco mencionada"],
  ["a mention", "una mención"],
  ["no mention", "sin menciones"],
  ["a link", "un enlace"],
  ["no link", "sin enlaces"],
  ["a hashtag", "un hashtag"],
  ["no hashtag", "sin hashtags"],
  ["a retweet", "es un retuit"],
  ["not a retweet", "no es un retuit"],
  ["mostly letters and digits", "sobre todo letras y cifras"],
  ["many signs", "muchos signos"],
  ["many capitalized words", "muchas palabras con mayúscula"],
  ["few capitalized words", "pocas palabras con mayúscula"],
  ["many unusual spellings", "muchas grafías inusuales"],
  ["few misspellings", "pocas faltas de ortografía"],
  ["well-connected hashtags", "hashtags muy conectados"],
  ["few shared hashtags", "pocos hashtags compartidos"],
  ["matches what people search for", "coincide con lo que se busca"],
  ["matches few searches", "coincide con pocas búsquedas"],
]);

const ACCOUNTS = "un accounts.csv con las columnas handle y location (o region).";

/** @param {Note} coded */
export function note({ code, values }) {
  const named = values.join(", ");
  return {
    no_tweets:
      "No quedó ningún tuit. Mira qué pasó con cada archivo y revisa los hashtags, las palabras clave, los idiomas y el periodo de la configuración.",
    nobody_placed: `Ninguna ubicación nombra una región de ${named}. Revisa el país, o agrega al evento ${ACCOUNTS}`,
    no_locations: `Los archivos no traen la ubicación de los perfiles, así que solo se ubica por geoetiquetas. Agrega al evento ${ACCOUNTS}`,
    estimated_populations:
      "Algunas poblaciones regionales son estimaciones a partir de localidades y pueden ser muy inexactas. De ellas dependen la centralidad esperada, las cuentas por habitante y el método proporcional: aporta las reales en un archivo de regiones.",
    shallow:
      "Se agotaron los tuits guardados, así que pueden faltar algunos mejores. Pide menos tuits, más regiones o un periodo más amplio.",
    few:
      { 0: "Ningún tuit cumple estas condiciones.", 1: "Solo 1 tuit cumple estas condiciones." }[named] ??
      `Solo ${named} tuits cumplen estas condiciones.`,
    not_excluded: `No se quitó nada por ${named}: ningún tuit guardado de este periodo tiene ese id o esa cuenta.`,
    not_pinned: `No se fijó nada por ${named}: ningún tuit que se pueda mostrar tiene ese id.`,
    search_limit: `Solo se buscó en los ${named} tuits mejor clasificados.`,
    gone: `Tuits guardados que ya no están en el evento: ${named}.`,
  }[code];
}

/** @param {Pick<Summary, "step">} summary */
export function step(summary) {
  return {
    reading: "Leyendo los archivos.",
    duplicates: "Buscando duplicados.",
    placing: "Ubicando las cuentas.",
    measuring: "Midiendo la centralización.",
    corpus: "Reuniendo el vocabulario de cada región.",
    training: "Entrenando los modelos de ubicación.",
    ranking: "Clasificando los tuits.",
    publishing: "Publicando.",
  }[summary.step ?? "reading"];
}

/**
 * @param {Tweet} tweet
 * @param {Timeline["rank"]} rank
 */
export function reason(tweet, rank) {
  const best = { story: "más revelador", retweets: "más retuiteado", interest: "más interesante" }[rank];
  const group = tweet.regionName ?? "las cuentas sin región";
  const next = `, y este es su tuit ${best} que aporta variedad.`;
  const picked = {
    pinned: "Está fijado.",
    selected: "Está en la selección guardada.",
    top: `El tuit ${best} de los que cumplen estas condiciones.`,
    ranked: `El siguiente tuit ${best}.`,
    random: "Sorteado entre los tuits que aportan más variedad.",
    turn: `Hacía rato que no se escuchaba a ${group}${next}`,
    released: `Nadie había esperado tanto como ${group}${next}`,
    due: `Era el turno de ${group}${next}`,
  };
  const reserve = " Estaba en reserva, y aparece porque no quedaba otro.";
  const story =
    tweet.storyLabel === null ? "" : ` ${tweet.retold ? "Vuelve a" : "Cuenta"} la historia «${tweet.storyLabel}».`;
  const reach = {
    fresh: "",
    repeated_author: " Su cuenta se repite porque no quedaba otra.",
    reserve,
    reserve_repeated_author: reserve,
    duplicate: " Repite un texto o un enlace anterior porque no quedaba otro.",
  };
  const strengths = tweet.strengths.map(
    (phrase) => STRENGTHS.get(phrase) ?? phrase.replace(/^the word “(.*)”$/, "la palabra «$1»"),
  );
  return (
    picked[tweet.reason] +
    story +
    reach[tweet.tier] +
    (rank === "interest" && strengths.length > 0 ? ` Puntos fuertes: ${strengths.join(", ")}.` : "")
  );
}
