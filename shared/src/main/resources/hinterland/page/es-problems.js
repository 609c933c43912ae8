// Spanish for what can be wrong with an event's files, by the codes of Problem.java.

/** @type {Record<string, string>} */
const TEMPLATES = {
  in_file: "{0}: {cause}",
  at_line: "{0}, línea {1}: {cause}",
  at_row: "{0}, fila {1}: {cause}",
  skipped: "Se omitió {cause}",
  several: "{cause}",
  not_unpacked:
    "No se puede descomprimir {0} ({1}). Está dañado o tiene contraseña: cópialo de nuevo, o usa lo que logres descomprimir.",
  file_too_large:
    "{0} supera el límite de {1} GB una vez descomprimido. Divídelo en varios archivos: un evento puede tener cuantos quieras.",
  record_too_large:
    "{0}, línea {1}: un registro supera el límite de {2} MB. Quítalo, o guarda el archivo con un registro por línea.",
  nested_too_deep: "{0}, línea {1}: el JSON se anida más allá del límite de {2} niveles. Quita ese registro.",
  packed_too_often: "{0} está comprimido más de {1} veces. Descomprímelo primero.",
  wrong_checksum: "{0} está dañado: {1} no pasa su suma de control. Copia el archivo de nuevo.",
  too_slow_to_read:
    "Leer {0} tomaría unos {1} minutos, y el límite por archivo es de {2}. Divídelo en varios archivos: un evento puede tener cuantos quieras.",
  not_read_in_time:
    "Leer {0} toma más que el límite por archivo, {1} minutos. Divídelo en varios archivos: un evento puede tener cuantos quieras.",
  no_room_to_read:
    "Para leer {0} hay que copiarlo al disco, y solo caben {1} MB. Divídelo en varios archivos o, en tu propio equipo, libera espacio.",
  too_little_memory:
    "Falta memoria para este trabajo. Aumenta HINTERLAND_MEMORY, como en HINTERLAND_MEMORY=4g, o el parámetro Memory del stack, y reintenta.",
  archive_part: "{0} es una parte de un archivo personal que no trae tuits. Usa su zip o su tweets.js.",
  archive_damaged:
    "{0} está dañado o supera los 50 MB, así que el perfil o algunas publicaciones largas quedan incompletos. Descarga el archivo de nuevo.",
  python_damaged: "este registro, impreso por Python, está dañado. Corrígelo, o guarda los registros con json.dumps.",
  unknown_record:
    'este registro no es un tuit de formato conocido ni un aviso. Si es un tuit, indica su campo "text" bajo "columns" en la configuración.',
  text_not_found: "esto parece un tuit, pero no se encuentra su texto. Exporta el archivo de nuevo, con el texto.",
  json_table_damaged: "{0}, línea {1}: la tabla de este JSON está dañada o truncada. Expórtala de nuevo.",
  record_cut: "el registro está truncado. Corrígelo o quítalo, o exporta el archivo de nuevo.",
  page_too_large:
    "{0}, línea {1}: una página de la API v2, o una tabla escrita por columnas, supera el límite de {2} MB. Guárdala con una página o un registro por línea.",
  not_json:
    "esto no es JSON válido, así que se omite el registro o el resto de su línea. Corrígelo, o exporta el archivo de nuevo.",
  no_unnamed_text: "{0} tiene listas de valores sin nombres de columna, y ninguno parece el texto de un tuit.",
  unnamed_column_in_doubt:
    '{0} tiene listas de valores sin nombres de columna, y no muestran cuál columna es "{1}". Puede ser una de estas: {2}. Indica su posición en "columns" en la configuración, o "" si no la hay. O guarda la tabla con orient="records".',
  unnamed_columns_unused:
    '{0} no tiene nombres de columna, y no se usaron estas columnas: {1}. Para usar una, indica su posición en "columns" en la configuración.',
  no_column_names: 'son listas de valores sin nombres de columna. En pandas, guárdalas con orient="records".',
  not_utf8: "el texto no está en UTF-8. Guarda el archivo como UTF-8 (en Excel, «CSV UTF-8»).",
  misaligned:
    "las celdas de la fila no calzan con el encabezado. Pon entre comillas toda celda con un separador o un salto de línea, y duplica las comillas que contenga.",
  file_cut: "el archivo se corta aquí. Cópialo o expórtalo de nuevo para tener el resto.",
  empty_archive: "{0} es un archivo comprimido vacío. Usa la tabla misma.",
  office_file:
    "{0} es un libro o un documento. Guarda la hoja como «CSV UTF-8», con las columnas de ids en formato de texto.",
  empty_file: "{0} está vacío o truncado. Cópialo o expórtalo de nuevo.",
  not_text:
    "{0} no es texto en UTF-8. Si es un libro antiguo (.xls), o texto en otra codificación, guárdalo como UTF-8 (en Excel, «CSV UTF-8»).",
  foreign_format:
    "{0} es un archivo de datos de {1}, que no se puede leer. Guarda su tabla como CSV, como hace `{2}`, con los ids en formato de texto.",
  picture: "{0} es una imagen, un video o un documento PDF, y no trae tuits. Usa el JSON o la tabla de los tuits.",
  no_header: "{0}, línea 1: ninguna fila nombra las columnas que este archivo necesita. Pon un encabezado al comienzo.",
  not_whole: "«{0}» no es un número entero. Escríbelo con cifras.",
  not_a_number: "«{0}» no es un número. Escríbelo con cifras.",
  empty_workbook: "{0} no tiene ninguna hoja con datos.",
  only_ids: "{0}, línea 1: es una lista de ids sin texto. Usa los tuits que se descargaron con ella.",
  not_a_dump:
    '{0}, línea 1: no es JSON ni una tabla con una columna de texto. Pon un encabezado y llama "text" a esa columna, o indícala bajo "columns" en la configuración.',
  ids_without_text:
    '{0} tiene ids, pero no se encontró una columna de texto. Usa los tuits que se descargaron con ellos, o indica la columna bajo "columns" en la configuración.',
  no_text_column:
    'No se encontró una columna de texto en {0}. Llámala "text", o indícala bajo "columns" en la configuración.',
  column_guessed:
    '{0} no tiene la columna «{1}» que indica la configuración, así que se dedujo. Corrige "columns" si la deducción es errónea.',
  column_unused:
    '{0}: no se tomó ninguna columna para "{1}", pero «{2}» parece serlo. Para usarla, pon "{1}": "{2}" bajo "columns" en la configuración.',
  one_cell: "la fila tiene una sola celda, y por tanto ningún perfil. Quítala.",
  row_without_text: "la fila no tiene texto. Complétala o quítala.",
  parquet_damaged:
    "{0} no se puede leer como Parquet. Está truncado o dañado, o un grupo de sus filas necesita más de lo que permite HINTERLAND_MEMORY. Cópialo o expórtalo de nuevo.",
  not_excel:
    "{0} es un documento, o un libro que no es de Excel. Guarda la hoja como .xlsx o «CSV UTF-8», con las columnas de ids en formato de texto.",
  workbook_too_large:
    "{0} supera el límite de un libro: 2 GB descomprimido, o 200 MB de texto. Guárdalo como «CSV UTF-8».",
  workbook_damaged: "{0} es un libro truncado o dañado. Cópialo o guárdalo de nuevo.",
  ambiguous_date:
    "la fecha{0} podría empezar por el día o por el mes, y ni los ids ni las otras filas lo aclaran. Escribe las fechas con el año primero, como en 2020-04-03 21:05.",
  text_too_long:
    "un texto, nombre o biografía supera los {0} caracteres, más que cualquier publicación. Corrige o quita el registro.",
  unreadable_time:
    'no se puede leer la hora. Escríbela como 2020-04-03T21:05:00Z, o indica la columna correcta para "time" bajo "columns" en la configuración.',
  nameless_profile: "el perfil no tiene id ni nombre de cuenta. Completa uno, o quítalo.",
  more_problems: "{0}: hay {1} problemas más que no se listan.",
  use_a_dump: "Usa el JSON de un recolector, o una tabla con una columna de texto.",
  no_tweet_read: "{0} no trae ningún tuit legible. {cause}",
  damaged_ids:
    "{0}: sus ids de tuit están dañados, como los deja el redondeo de una planilla. Los tuits solo se unen si coinciden además autor y texto, y no tienen enlace. Exporta el archivo de nuevo con los ids como texto, y agrégalo también.",
  old_mastodon:
    "{0}: la versión 1 no registró qué publicaciones de Mastodon son públicas, así que ninguna entra en las cronologías. Agrega el archivo de nuevo.",
  shard_damaged: "La copia guardada de {0} está dañada o falta. Agrega ese archivo de nuevo, o quítalo del evento.",
  dump_moved: "Hay que releer {0}, pero {1} se movió o cambió. Agrega ese archivo de nuevo, o quítalo del evento.",
  dump_not_kept:
    "Hay que releer {0}, pero no se guardó una copia. Agrega de nuevo ese archivo o su carpeta, junto con cualquier cambio de ajustes, o quítalo del evento.",
  lacks_authors:
    'Este archivo no trae autores, así que cada uno de sus tuits cuenta como una cuenta distinta, y ninguno muestra que una región destaque en una historia. Indica la columna bajo "columns" en la configuración.',
  lacks_locations:
    "Este archivo no trae la ubicación de los perfiles, así que sus cuentas solo se ubican por biografías, geoetiquetas u otros archivos. Para ubicarlas, agrega al evento un accounts.csv con las columnas handle y location (o region).",
  lacks_bios:
    "Este archivo no trae biografías, donde mucha gente dice dónde vive. Las biografías vienen en los estados completos de Mastodon y en getProfiles de Bluesky: agrega los estados, o una tabla de cuentas con las columnas handle y bio.",
  lacks_times: "Este archivo no trae horas, así que sus tuits no entran en ningún periodo ni en el gráfico de volumen.",
  lacks_followers:
    "Este archivo no trae el número de seguidores, del que prescinden el vector de diversidad y el modelo de interés.",
  lacks_retweets: "Este archivo no trae retuits ni sus conteos, así que sus tuits se clasifican solo por interés.",
  lacks_languages: "Este archivo no trae idiomas, así que el filtro de idiomas no descarta ninguno de sus tuits.",
  not_a_choice: '"{0}" debe ser uno de {1}.',
  not_a_truth: '"{0}" debe ser true o false.',
  not_an_integer: '"{0}" debe ser un número entero.',
  not_a_string: '"{0}" debe ser un texto.',
  not_an_object: '"{0}" debe ser un objeto como {"text": "mi columna"}.',
  empty_settings: "está vacío. Escribe al menos {0}.",
  unknown_setting: '"{0}" no es una opción. Existen {1}.',
  not_one_object: "debe contener un solo objeto, como {0}.",
  settings_not_json: "esto no es JSON ({0}). Usa comillas dobles rectas, como en {1}, y guarda el archivo como UTF-8.",
  empty_span: '"from" debe ser anterior a "to".',
  unknown_language: '"{0}" en "languages" no es un código como "es" o "en".',
  unknown_role: '"{0}" en "columns" no es un rol. Existen {1}.',
  unknown_zone: '"timeZone" debe ser un nombre como "America/Santiago", no "{0}".',
  unknown_protocol: '"evaluate" debe ser true, "honest", "paper" o una lista de ellos.',
  empty_keyword: "el hashtag o la palabra clave «{0}» no tiene letras ni cifras que buscar.",
  not_a_time: '"{0}" debe ser una fecha u hora como 2012-10-28 o 2012-10-28T18:00:00-03:00.',
  no_country: 'event.json no indica un país. Agrega su código de dos letras, como en {"country": "CL"}.',
  unknown_region_setting: 'La opción "{0}" debe ser una de {1}, no "{2}".',
  no_interest_model: "No hay un modelo de interés llamado «{0}». {1}",
  table_too_large:
    "{0} supera los {1} MB, el límite para un archivo que no es de tuits. Acórtalo, o aumenta HINTERLAND_MEMORY.",
  not_a_query_log: "{0} no es un registro de búsquedas. Necesita un encabezado con las columnas query y date.",
  accounts_without_header: "{0} necesita un encabezado con las columnas handle y region (o location).",
  unknown_region:
    "«{0}» no es una región de este evento. Escribe un código como {1} o el nombre de una región, o muévelo a la columna location.",
  too_many_regions: "un evento admite hasta {0} regiones. Agrupa algunas.",
  regions_without_header:
    "{0}, línea 1: no hay una columna code. Empieza el archivo con la fila code,name,population,members,aliases.",
  regions_and_level:
    '{0} define sus propias regiones, así que "within" y "level" no se pueden aplicar. Quita esas opciones o el archivo, o deja en él solo los códigos de las unidades que eligen.',
  only_region:
    "esta sería la única región del evento. Lista también las demás, o dale el código de una región incluida para conservarlas. `hinterland locate --country {0} --list` muestra los códigos.",
  region_without_code: "la región no tiene código. Dale uno, o quita la fila.",
  region_without_members:
    "{0} no es un código incluido, y no tiene miembros. Corrígelo, o lista sus miembros. `hinterland locate --country {1} --list` muestra los códigos.",
  empty_population: "la población es {0}. Indica una mayor que 0, o deja la celda vacía.",
  empty_alias: "el alias «{0}» no tiene letras ni cifras. Quítalo.",
  repeated_row: "{0} ya está en la línea {1}. Déjalo en una de las dos.",
  unknown_member:
    "el miembro {0} no es un código incluido de {1}. `hinterland locate --country {2} --list` muestra los códigos.",
  bad_level: '"level" debe estar entre 1 y {0}, no {1}.',
  level_too_wide: 'Las partes de {0} están en "level" {1}, no {2}.',
  no_units_at_level:
    'El nomenclátor no tiene unidades de {0} en el nivel {1}. Quita el ajuste "{2}", o sube un archivo de regiones.',
  too_many_units:
    '{0} tiene {1} unidades en el nivel {2}, y un evento admite hasta {3} regiones. Estudia una parte con "within", o agrúpalas en un archivo de regiones.',
  unknown_division:
    '"within" debe ser el código de una división de {0}, no "{1}". `hinterland locate --country {2} --list` muestra los códigos.',
  bad_selection_size: "Una selección debe tener entre 1 y {0} tuits, y esta tiene {1}.",
  hidden_file: "{0} tiene nombre de archivo oculto o de sistema, y los eventos los ignoran. Cámbiale el nombre.",
  settings_kept: "{cause}\nLos ajustes quedan como estaban.",
  erasures_stay: "{0} mantiene fuera del evento las cuentas borradas, y solo se quita con el evento entero.",
  regions_needed: "No se quitó nada, porque el evento necesita su archivo de regiones. Sin él:\n{cause}",
  bad_selection_name:
    "El nombre de una selección debe tener de 1 a 100 caracteres, sin barra, ? ni #, sin punto al comienzo y sin espacios en los extremos.",
  no_such_selection: "El evento «{0}» no tiene una selección llamada {1}.",
  no_files: "{0} no trae archivos que se puedan usar. Elige un archivo de tuits.",
  no_dump: "El evento «{0}» aún no tiene tuits. Elige un archivo de tuits.",
  no_such_upload: "El evento «{0}» no tiene un archivo llamado {1}. Tiene {2}.",
  empty_correction: "Una corrección debe nombrar una ubicación o una cuenta.",
  not_corrections: "{0} no es una lista de correcciones. Descárgala de nuevo desde la página, o quítala.",
  no_such_correction: "Esa corrección ya se deshizo.",
  no_such_region: "«{0}» no es una región de este evento.",
  selection_exists: "Ya hay una selección llamada {0}. No se cambió nada.",
  selection_changed: "La selección {0} cambió o se borró después de que la abriste. No se cambió nada.",
  bad_event_name:
    "El nombre de un evento debe tener de 1 a 100 caracteres, sin barra, ? ni #, y sin punto al comienzo.",
  method_not_taken: "Esta dirección no admite ese cambio. Los eventos se cambian en la página de hinterland serve.",
  impossible_file_name: "Esta máquina no admite un archivo llamado {0}. Cámbiale el nombre.",
  repeated_file_name: "El nombre {0} se repite, o no sirve para un archivo. Cámbialo.",
  upload_cut: "Los archivos no llegaron completos, y nada cambió. {0}",
  log_not_emptied:
    "Otro programa está leyendo hinterland.db, así que el registro de SQLite aún guarda copias de lo borrado. Cierra ese programa y repite la acción.",
  not_rebuilt: "Se quitó el archivo, pero el evento no se pudo procesar de nuevo y se muestra como estaba.\n{cause}",
  nothing_to_follow: "Para seguir un evento hay que decir qué buscar. Indica hashtags o palabras.",
  mastodon_needs_hashtags: "Mastodon solo se sigue por hashtags. Indica uno.",
  no_sources: "El evento «{0}» no tiene dónde seguirse. Elige Bluesky o un servidor de Mastodon.",
  end_is_past: "El seguimiento terminaría en {0}, que ya pasó. Indica una hora posterior.",
  not_a_server: "{0} no es un servidor público. Indica un nombre como mastodon.social, sin puerto ni ruta.",
  server_too_old:
    "A {0} no se le puede preguntar qué se ha borrado, así que no se recoge nada de él. Elige un servidor con Mastodon 4.3 o posterior.",
  service_needs_token:
    "{0} solo entrega sus publicaciones a quien tiene un token, y Hinterland no usa ninguno. Elige un servidor cuyos hashtags pueda leer cualquiera.",
  service_redirects: "{0} envía a sus visitantes a otro sitio. Indica el servidor en el que se abren sus páginas.",
  posts_unverified: "Publicaciones omitidas porque su servidor no dijo si sus autores piden quedar fuera: {0}.",
  service_busy: "{0} pide una pausa. No se pierde nada por esperar.",
  service_failed: "{0} dio una respuesta que no sirve, con el estado {1}. Se le volverá a preguntar.",
  service_unreachable: "No se puede llegar a {0} ({1}). Se le volverá a preguntar.",
  awaiting_posts: "Aún no se ha recogido ninguna publicación que coincida.",
  awaiting_dump: "Aún no hay tuits. Agrega un archivo de tuits a este evento.",
  awaiting_settings: 'Los archivos esperan a {0}. Agrega uno que indique el país, como en {"country": "CL"}.',
  overdue:
    "Un paso no terminó a tiempo. Los registros de las funciones tienen la causa. Sube event.json de nuevo para reintentar.",
  stage_failed:
    "Falló la etapa «{0}»: {1}. Los registros de las funciones dicen más. Sube event.json de nuevo para reintentar.",
  execution_ended:
    "La ejecución terminó como {0}. Los registros de las funciones dicen más. Sube event.json de nuevo para reintentar.",
  interrupted: "El último proceso se interrumpió. Vuelve a intentarlo.",
  nothing_to_search_for:
    "No hay nada que buscar. Escribe algunas palabras, o una frase entre comillas. Una palabra con un signo menos solo quita tuits.",
  or_beside_minus:
    "Hay un OR junto a una palabra que se excluye. Pon esa palabra aparte, como en: lluvia OR nieve -pronóstico",
  topics_need_build:
    "Una versión anterior construyó «{0}» y no guardó nada para los temas. Constrúyelo de nuevo, con «hinterland run --event» y su nombre, o agregando un archivo.",
};

/**
 * One that has no code stays in English.
 * @param {Message} message
 * @returns {string}
 */
export function problem({ code, values, causes, text }) {
  const template = TEMPLATES[code ?? ""];
  const filled = (/** @type {string} */ name) => values[Number(name)] ?? causes.map(problem).join("\n");
  return template?.replace(/\{(\d|cause)\}/g, (_, name) => filled(name)) ?? text;
}
