// A tile, face up or down, and a pencilled note on one.

import { draw } from "./dom.js";

/**
 * `letter` is how an army's text spells the rank, and `sign` what a small tile says.
 * @typedef {{rank: string, letter: string, sign: string, name: string, count: number}[]} Ranks
 */

/** Each seat's, two units across. */
export const EMBLEMS = {
  south: "M0-1.1.26-.63.78-.78.63-.26 1.1 0 .63.26.78.78.26.63 0 1.1-.26.63-.78.78-.63.26-1.1 0-.63-.26-.78-.78-.26-.63z",
  west: "M0-1.1.85 0 0 1.1-.85 0z",
  north: "M0-1 1.05.72H-1.05z",
  east: "M.7-.82A1 1 0 1 0 .7.82.82.82 0 0 1 .7-.82z",
};

/**
 * For the ranks that have no number, where tiles show numbers.
 * @type {Record<string, string>}
 */
const PICTURES = {
  bomb: "M-.15-.45a.72.72 0 1 0 .01 0zM.2-.5l.25-.3.3.25-.25.3zM.62-.8l.2-.3.2.16-.24.28z",
  mine: "M-1 .7h2v-.28H.8A.8.8 0 0 0 .18-.3v-.25h.2v-.2h-.76v.2h.2v.25A.8.8 0 0 0-.8.42H-1z",
  flag: "M-.75-1h.2v.1H.95L.5-.35.95.2h-1.5V1h-.2z",
};

/** Below this width a tile has one character in place of two. */
const TWO_CHARACTERS_FIT = 32;

/**
 * About the origin.
 * @param {Element} parent
 * @param {string} classes
 * @param {number} width
 * @param {number} height
 * @param {number} rx
 */
export const plate = (parent, classes, width, height, rx) =>
  draw(parent, "rect", { class: classes, x: -width / 2, y: -height / 2, width, height, rx });

/**
 * Fills an empty group.
 * @param {Element} tile
 * @param {{seat: import("./position.js").Seat, face?: Ranks[number], note?: string, width: number, height: number}} look
 */
export function drawTile(tile, { seat, face, note, width, height }) {
  const unit = Math.min(width, height);
  const depth = Math.max(1.5, height * 0.08);
  plate(tile, "edge", width, height, unit * 0.2);
  const top = draw(tile, "g", { transform: `translate(0 ${-depth / 2})` });
  plate(top, "paint", width, height - depth, unit * 0.2);
  plate(top, "sheen", width, height - depth, unit * 0.2);
  const isChinese = face?.sign === face?.letter;
  if (note) {
    const paper = draw(top, "g", { class: "note", transform: "rotate(-7)" });
    plate(paper, "", Math.min(width * 0.92, unit * 1.05), unit * 0.86, 1.5);
    draw(paper, "text", { "font-size": unit * (note.length > 1 ? 0.6 : 0.7) }).textContent = note;
  } else if (!face) {
    draw(top, "path", { class: "emblem", d: EMBLEMS[seat], transform: `scale(${unit * 0.2})` });
  } else if (!isChinese && face.rank in PICTURES) {
    draw(top, "path", { class: "picture", d: PICTURES[face.rank], transform: `scale(${unit * 0.34})` });
  } else {
    const text = isChinese && width >= TWO_CHARACTERS_FIT ? face.name : face.sign;
    const across = isChinese ? 0.84 / text.length : 0.7;
    draw(top, "text", { "font-size": Math.min(width * across, height * 0.7) }).textContent = text;
  }
}
