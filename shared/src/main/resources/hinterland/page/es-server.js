// Spanish for what the server says in English: why a tweet was picked, and its commoner remarks.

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

/** @type {[RegExp, string][]} */
const REMARKS = [
  [
    /^No tweet was kept\..*/,
    "No quedó ningún tuit. Mira qué pasó con cada archivo y revisa los hashtags, las palabras clave, los idiomas y el periodo de la configuración.",
  ],
  [
    /^Nobody was placed: .* region of (\w+)\..*/,
    `Ninguna ubicación nombra una región de $1. Revisa el país, o agrega al evento ${ACCOUNTS}`,
  ],
  [
    /^The dumps have no profile locations.*/,
    `Los archivos no traen la ubicación de los perfiles, así que solo se ubica por geoetiquetas. Agrega al evento ${ACCOUNTS}`,
  ],
  [
    /^The hub is the region of the capital or of the largest city, but (.*) receives more.*/,
    'El centro es la región de la capital o de la ciudad más grande, pero $1 recibe más de las demás. Para poner a prueba otra región, define "hub"; elegir el centro después de ver los datos da un p demasiado bajo.',
  ],
  [
    /^(Some regional populations are estimates|Regional populations are sums).*/,
    "Algunas poblaciones regionales son estimaciones a partir de localidades y pueden ser muy inexactas. De ellas dependen la centralidad esperada, las cuentas por habitante y el método proporcional: aporta las reales en un archivo de regiones.",
  ],
  [
    /^The stored pool ran out.*/,
    "Se agotaron los tuits guardados, así que pueden faltar algunos mejores. Pide menos tuits, más regiones o un periodo más amplio.",
  ],
  [
    /^One region has (\d+)% of the known users\..* by (\d+) points.*/,
    "Una región tiene el $1 % de las cuentas conocidas. Ningún modelo puede superar en $2 puntos a nombrarla siempre, así que no se infirió la región de nadie.",
  ],
  [/^No tweet fits.*/, "Ningún tuit cumple estas condiciones."],
  [/^Only 1 tweet fits.*/, "Solo 1 tuit cumple estas condiciones."],
  [/^Only (\d+) tweets fit.*/, "Solo $1 tuits cumplen estas condiciones."],
  [/^Reading (.*) and (\d+) more\.$/, "Leyendo $1 y $2 más."],
  [/^Reading (.*)\.$/, "Leyendo $1."],
  [/^Placing users\.$/, "Ubicando las cuentas."],
  [/^Building the location corpus\.$/, "Reuniendo el vocabulario de cada región."],
  [/^Training the location models\.$/, "Entrenando los modelos de ubicación."],
  [/^Ranking the tweets\.$/, "Clasificando los tuits."],
];

/** @param {string} text */
export function translate(text) {
  const found = REMARKS.find(([pattern]) => pattern.test(text));
  return found ? text.replace(...found) : null;
}

/**
 * @param {Tweet} tweet
 * @param {Timeline["rank"]} rank
 */
export function reason(tweet, rank) {
  const best = rank === "retweets" ? "más retuiteado" : "más interesante";
  const group = tweet.regionName ?? "las cuentas sin región";
  const next = `, y este es su tuit ${best} que aporta variedad.`;
  const picked = {
    top: `El tuit ${best} de los que cumplen estas condiciones.`,
    ranked: `El siguiente tuit ${best}.`,
    random: "Sorteado entre los tuits que aportan más variedad.",
    turn: `Hacía rato que no se escuchaba a ${group}${next}`,
    released: `Nadie había esperado tanto como ${group}${next}`,
    due: `Era el turno de ${group}${next}`,
  };
  const reserve = " Es una respuesta, es muy corto o viene del extranjero, y aparece porque no quedaba otro.";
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
    reach[tweet.tier] +
    (rank === "interest" && strengths.length > 0 ? ` Puntos fuertes: ${strengths.join(", ")}.` : "")
  );
}
