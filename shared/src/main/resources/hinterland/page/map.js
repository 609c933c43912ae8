// Any country's regions, drawn from their outlines, or as dots at their centres.

import { canvas, tooltip } from "./chart.js";
import { svg } from "./dom.js";

/**
 * @import { Attributes } from "./dom.js"
 * @typedef {NonNullable<ReturnType<typeof atlas>>} Atlas
 */

/** In degrees: the room that a region with no outline takes when the map is framed. */
const DOT_ROOM = 0.02;

/** @param {number[][][][]} coordinates */
function shape(coordinates) {
  return /** @type {GeoJSON.MultiPolygon} */ ({ type: "MultiPolygon", coordinates });
}

/** @param {Outlines["features"][number]["geometry"]} geometry */
function centreOf(geometry) {
  return geometry.type === "Point" ? /** @type {[number, number]} */ (geometry.coordinates) : null;
}

/** @param {Outlines["features"][number]["geometry"]} geometry */
function polygonsOf(geometry) {
  const centre = centreOf(geometry);
  return centre
    ? [d3.geoCircle().center(centre).radius(DOT_ROOM)().coordinates]
    : /** @type {number[][][][]} */ (geometry.coordinates);
}

/**
 * An equal-area view from above the country's middle, or null where there are no outlines. Islets far from every
 * region's main body are left out, since framing them would shrink the rest.
 * @param {Outlines} outlines
 */
export function atlas({ features, backdrop }) {
  if (features.length === 0) return null;
  const bodies = features.flatMap(({ geometry }) =>
    d3.sort(polygonsOf(geometry), (polygon) => -d3.geoArea(shape([polygon]))).slice(0, 1),
  );
  const [longitude, latitude] = d3.geoCentroid(shape(bodies));
  const projection = d3.geoAzimuthalEqualArea().rotate([-longitude, -latitude]);
  const path = d3.geoPath(projection).digits(1);
  const [[left, top], [right, bottom]] = path.bounds(shape(bodies));
  const margin = 0.12 * Math.max(right - left, bottom - top);
  /** @param {number[][][]} polygon */
  const near = (polygon) => {
    const [x, y] = path.centroid(shape([polygon]));
    return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
  };
  const regions = features.map(({ properties, geometry }) => ({
    code: properties.code,
    outline: shape(polygonsOf(geometry).filter(near)),
    centre: centreOf(geometry),
  }));
  const land = shape(backdrop?.coordinates.filter(near) ?? []);
  const whole = shape([...land.coordinates, ...regions.flatMap(({ outline }) => outline.coordinates)]);
  const [[x0, y0], [x1, y1]] = path.bounds(whole);
  return { regions, land, whole, projection, path, aspect: (y1 - y0) / (x1 - x0) };
}

/**
 * Moves dots apart until none hides another, each staying as near its place as it can.
 * @param {{ code: string, x: number, y: number }[]} places
 * @param {number} radius
 */
function spread(places, radius) {
  const dots = places.map((place) => ({ ...place }));
  d3.forceSimulation(dots)
    .force(
      "x",
      d3.forceX((_, i) => places[i]?.x ?? 0),
    )
    .force(
      "y",
      d3.forceY((_, i) => places[i]?.y ?? 0),
    )
    .force("apart", d3.forceCollide(radius + 0.3))
    .stop()
    .tick(60);
  return dots;
}

/**
 * @param {Atlas} country
 * @param {number} width
 * @param {number} tallest
 * @param {string} description
 * @param {(code: string) => Attributes & { title: string }} paint
 */
export function drawMap({ regions, land, whole, projection, path, aspect }, width, tallest, description, paint) {
  const height = Math.round(Math.min(tallest, Math.max(width * aspect, 60)));
  const radius = Math.max(2, Math.min(6, Math.sqrt((height * height) / aspect / regions.length) / 5));
  const inset = regions.some(({ centre }) => centre) ? 2 * radius : 2;
  projection.fitExtent(
    [
      [inset, inset],
      [width - inset, height - inset],
    ],
    whole,
  );
  /** @type {(code: string, tag: "path" | "circle", geometry: Attributes) => SVGElement} */
  const mark = (code, tag, geometry) => {
    const { title, ...attributes } = paint(code);
    return svg(tag, { ...geometry, "data-region": code, ...attributes }, tooltip(title));
  };
  const outlined = regions.filter(({ centre }) => !centre);
  const places = regions.flatMap(({ code, centre }) => {
    const at = centre && projection(centre);
    return at ? [{ code, x: at[0], y: at[1] }] : [];
  });
  // Small regions go on top, where a neighbour's border cannot hide them.
  return canvas(width, height, description, [
    ...(land.coordinates.length > 0 ? [svg("path", { d: path(land), class: "area silent" })] : []),
    ...d3
      .sort(outlined, ({ outline }) => -path.area(outline))
      .map(({ code, outline }) => mark(code, "path", { d: path(outline) })),
    ...spread(places, radius).map(({ code, x, y }) => mark(code, "circle", { cx: x, cy: y, r: radius })),
  ]);
}
