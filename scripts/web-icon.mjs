// Paints assets/web/icon.svg as a PNG, which a home screen needs. It knows only straight strokes.
import { deflateSync, gzipSync } from "node:zlib";

/** The icon's grid is 32 wide. The margin keeps the ship inside any shape that a launcher crops it to. */
const GRID = 32;
const MARGIN = 4;

/**
 * Returns each stroke as `[fromX, fromY, toX, toY]`.
 * @param {string} path
 */
function strokesOf(path) {
  if (/[^M\d. ]/.test(path)) throw new Error(`the icon's path must be 'M x y x y ...', not '${path}'`);
  return path.split("M").flatMap((line) => {
    const points = [...line.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    return points.slice(1).map((end, index) => [...points[index], ...end]);
  });
}

/** @type {(x: number, y: number, stroke: number[]) => number} */
function distance(x, y, [fromX, fromY, toX, toY]) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - fromX - along * dx, y - fromY - along * dy);
}

/** @type {(type: string, data: Buffer) => Buffer} */
function chunk(type, data) {
  const length = Buffer.alloc(4);
  const body = Buffer.concat([Buffer.from(type), data]);
  length.writeUInt32BE(data.length);
  // Node 18 has no crc32, but a gzip stream ends with the CRC-32 and the length, four bytes each.
  return Buffer.concat([length, body, gzipSync(body).subarray(-8, -4).reverse()]);
}

/** @param {string} svg @param {number} size */
export function paintIcon(svg, size) {
  const attribute = (name) => svg.match(new RegExp(` ${name}="#?(.+?)"`))[1];
  const [ground, ink] = ["fill", "stroke"].map((name) => Buffer.from(attribute(name), "hex"));
  const strokes = strokesOf(attribute("d"));
  const radius = attribute("stroke-width") / 2;
  const pixel = (GRID + 2 * MARGIN) / size;

  // Each row begins with a zero for "no filter"; each pixel is a share of ink, looked up in the palette.
  const rows = Buffer.alloc(size * (size + 1));
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [x, y] = [column, row].map((index) => (index + 0.5) * pixel - MARGIN);
      const outside = Math.min(...strokes.map((stroke) => distance(x, y, stroke))) - radius;
      const solid = 0.5 - outside / pixel;
      const glow = 0.35 * Math.exp(-outside / 1.6);
      rows[row * (size + 1) + 1 + column] = 255 * Math.min(1, Math.max(solid, glow));
    }
  }
  const shade = (share) => [0, 1, 2].map((channel) => ground[channel] + (ink[channel] - ground[channel]) * share);
  // The header holds the width and the height, and says that each pixel is one byte of a palette.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(size, 0);
  header.writeUInt32BE(size, 4);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(Array.from({ length: 256 }, (_, index) => shade(index / 255)).flat())),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
