// The Spanish words of the report.

/** @type {typeof import("./en-report.js").englishReport} */
export const spanishReport = ({ count, percent, decimal, significant, list, timeZone }) => {
  const outcomes = {
    centralized: "la conversación sigue centralizada",
    "not shown": "no se demuestra centralización",
    "too few interactions": "quedan muy pocas interacciones para saberlo",
  };
  return {
    verdicts: (hub) => ({
      centralized: `La conversación está centralizada en ${hub}.`,
      "not shown": `Los datos no demuestran que la conversación esté centralizada en ${hub}.`,
      "too few interactions": "Hay muy pocas interacciones para saber si la conversación está centralizada.",
    }),
    evidence: ({ hubShare, crossRegion, shuffledShare, p, significance = 0.01, verdict }, hub) =>
      `${hub} recibe el ${percent(hubShare)} de los ${count(crossRegion)} retuits, respuestas, citas y menciones que cruzan un límite regional. Solo por su número de cuentas recibiría cerca del ${percent(shuffledShare)}. ` +
      (verdict === "centralized"
        ? `El azar rara vez produce tal diferencia (p = ${significant(p)}).`
        : `El azar podría explicar ese resultado (p = ${significant(p)}, y el veredicto exige menos de ${significant(significance)}).`),
    tooFew: (n) =>
      `Interacciones entre cuentas conocidas que cruzan un límite regional: ${count(n)}. Agrega más tuits, o ubica más cuentas con un accounts.csv.`,
    dominant: ({ handle, share, without }) =>
      `${handle ? `@${handle}` : "Una cuenta"} recibe por sí sola el ${percent(share)} de las interacciones. Sin ella, ${outcomes[without.verdict]}${without.p === null ? "" : ` (p = ${significant(without.p)})`}.`,
    coverage: ({ usedShare, links }) =>
      `Ambas cuentas tienen región conocida en el ${percent(usedShare)} de las ${count(links)} interacciones. Aquí solo cuentan esas.`,
    chapters: {
      flows: "Quién habla, y a quién",
      voices: "A quién se escucha",
      trust: "Cuánto confiar en las regiones",
      input: "Qué se leyó, qué se omitió y quién quedó sin ubicar",
    },

    shuffles: (hub) => ({
      title: "La cuota del centro, frente al azar",
      note: `La parte de las interacciones entre regiones que recibe ${hub}. Las barras son ${count(1000)} ensayos en que se barajaron las regiones de las cuentas.`,
    }),
    observed: "Observada",
    observedWithheld: "Observada (omitida)",
    expected: "Esperada",
    shuffledMean: "Al azar, en promedio",
    centrality: {
      title: "Centralidad observada y esperada",
      note: "Cuánto del intercambio entre otras regiones pasa por cada una, y cuánto pasaría según la población. Describe, pero no decide el veredicto.",
    },
    withheld: (isolated, all) =>
      `Se omiten los valores observados porque ${isolated} de ${all} regiones no tienen intercambio recíproco.`,
    isolated: (names) => `Sin intercambio recíproco: ${list(names)}.`,
    firstRows: (shown, all) => `Se listan las ${shown} más altas; el CSV trae las ${all}.`,
    flows: {
      title: "Flujos entre regiones",
      note: "Cada fila muestra adónde van las interacciones de una región, en porcentaje del número final. La diagonal se queda en casa.",
    },
    fromTo: "De ↓ a →",
    rates: { title: `Cuentas por cada ${count(100_000)} habitantes`, note: "Cuentas con región conocida." },
    regionTable: {
      title: "Todas las regiones",
      note: "Enviadas y recibidas son partes del total de interacciones. Importadas es la parte de las recibidas que viene de otras regiones, y exportadas, la de las enviadas que va a ellas.",
    },
    rankings: ({ hubShareByRetweets, hubShareByInterest }, hub) =>
      `De los tuits con región entre los cien primeros, ${hub} tiene el ${percent(hubShareByRetweets)} si se clasifican por retuits, y el ${percent(hubShareByInterest)} si es por interés.`,
    overTime: (whole, fewest) => ({
      title: "Geodiversidad en el tiempo",
      note: `De 0 (una región) a 1 (todas por igual), en intervalos con al menos ${fewest} tuits ubicados. La línea discontinua es el ${decimal(whole)} de todo el evento. Hora de ${timeZone}.`,
    }),
    curves: {
      title: "Geodiversidad de cada método",
      note: "Según el número de tuits de la cronología, clasificados por retuits.",
    },
    wholeEvent: "Todo el evento",
    terms: { title: "Términos distintivos", note: "Lo que cada región dice mucho y las demás poco." },
    gateOpen: ({ users, candidates, precision }) =>
      `Un modelo infirió la región de ${count(users)} de las ${count(candidates)} cuentas que no tenían. En cuentas cuya región se le ocultó, acertó el ${percent(precision)} de sus respuestas. Las regiones inferidas se marcan dondequiera que aparecen.`,
    gateShut:
      "No se infirió ninguna región, porque ningún modelo resultó bastante preciso con las cuentas de este evento. La región de cada cuenta viene de su perfil, de sus geoetiquetas o de la lista aportada.",
    representativeness: ({ population, internet }) => ({
      title: "Cuentas y población",
      note:
        "Las regiones sobre la línea discontinua tienen más cuentas para su tamaño que el país. Ambas escalas son logarítmicas" +
        (population ? `, y r = ${decimal(population.r)}.` : ".") +
        (internet ? ` Entre el acceso a internet y las cuentas por habitante, r = ${decimal(internet.r)}.` : ""),
    }),
    evaluation: ({ protocol, folds, tweets, sampled }) => ({
      title:
        protocol === "honest"
          ? "Estimar la región con un solo tuit"
          : "Estimar la región, con el protocolo del artículo",
      note:
        `${folds} particiones sobre ${sampled ? "una muestra de " : ""}${count(tweets)} tuits. ` +
        (protocol === "honest"
          ? "Ninguna cuenta de prueba se usa para entrenar. "
          : "Los tuits de prueba están en el corpus, lo que infla la exactitud. ") +
        "D pondera exactitud y geodiversidad, y «trivial» nombra siempre la región más común.",
    }),
    servedClassifier: {
      title: "Estimar la región con un solo tuit",
      note: "El clasificador que ubica los tuits por su texto, con cuentas que no ha visto. D pondera exactitud y geodiversidad. Ejecuta «hinterland evaluate» para comparar diez clasificadores.",
    },
    onSample: (n) => `(muestra de ${count(n)})`,

    records: {
      title: "Registros",
      note: "Qué pasó con cada registro de los archivos.",
      parts: {
        tweets: "Conservados",
        duplicates: "Duplicados",
        deleted: "Borrados",
        filtered: "Filtrados",
        notices: "Avisos",
        rejected: "Ilegibles",
      },
    },
    placing: {
      title: "Cuentas",
      note: "Cómo se sabe la región de cada cuenta.",
      parts: {
        supplied: "Lista aportada",
        profile: "Perfil",
        geotag: "Geoetiquetas",
        inferred: "Inferida",
        abroad: "En el extranjero",
        unplaced: "Sin ubicar",
      },
    },
    links: {
      title: "Interacciones",
      note: "Solo cuentan las de extremos conocidos.",
      parts: {
        used: "Ambos extremos conocidos",
        authorUnplaced: "Desde una cuenta sin región conocida",
        authorAbroad: "Desde el extranjero",
        targetUnplaced: "Hacia una cuenta sin región conocida",
        targetAbroad: "Hacia el extranjero",
        targetUnseen: "Hacia una cuenta sin tuits aquí",
      },
    },
    unresolved: {
      title: "Perfiles sin resolver más comunes",
      note: "Un archivo de regiones puede sumar lugares reales como alias.",
    },
    unplacedAccounts: {
      title: "Cuentas sin ubicar más mencionadas",
      note: "Un accounts.csv puede asignarles una región.",
    },
    uploads: { title: "Archivos", note: "Los archivos de esta versión." },
    uploadStatuses: { read: "Leído", refused: "Rechazado" },
    remarksOn: (file) => `Observaciones sobre ${file}`,
    columns: {
      region: "Región",
      population: "Población",
      accounts: "Cuentas",
      inferred: "Inferidas",
      tweets: "Tuits",
      outgoing: "Enviadas",
      incoming: "Recibidas",
      imported: "Importadas",
      fromHub: "Desde el centro",
      exported: "Exportadas",
      toHub: "Hacia el centro",
      ratio: "Export. / import.",
      classifier: "Clasificador",
      accuracy: "Exactitud",
      location: "El perfil dice",
      handle: "Cuenta",
      mentions: "Menciones",
      file: "Archivo",
      status: "Estado",
      format: "Formato",
    },
  };
};
