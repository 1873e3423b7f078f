// Where each point of a board lies in a box of some size, in CSS pixels.
// The cross is 17 points wide. So that the player's own tiles stay large on a phone, its side arms are drawn narrower.

import { SEATS } from "./position.js";

/**
 * @typedef {import("./position.js").Seat} Seat
 * @typedef {{row: number, column: number, kind: "post" | "camp" | "headquarters", home: Seat | null}} BoardPoint
 * @typedef {{points: Record<string, BoardPoint>, roads: string[][], rails: string[][]}} Board
 * @typedef {{x: number, y: number, width: number, height: number}} Box A centre and a size.
 * @typedef {{bottom: Seat, width: number, height: number, homeOnly?: boolean}} Frame
 */

const MIDDLE = 8;
/** A home reaches this far to each side of the board's middle line. */
const HALF_HOME = 2;
const BORDER = 3;

/**
 * How many seats clockwise of the bottom one a seat is.
 * @param {Seat} seat
 * @param {Seat} bottom
 */
export const sideOf = (seat, bottom) => (SEATS.indexOf(seat) - SEATS.indexOf(bottom) + 4) % 4;

/**
 * Lays rows or columns side by side about the middle of `length`.
 * @param {number[]} sizes
 * @param {number} length
 */
function centres(sizes, length) {
  let edge = (length - total(sizes)) / 2;
  return sizes.map((size) => (edge += size) - size / 2);
}

/** @param {number[]} sizes */
const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

/**
 * The shares of the width and the height that each of the 17 columns and rows gets.
 * @param {boolean} isCross
 * @param {Frame} frame
 */
function shares(isCross, { width, height, homeOnly }) {
  const offsets = Array.from({ length: 2 * MIDDLE + 1 }, (_, index) => index - MIDDLE);
  const arm = isCross && !homeOnly ? Math.min(0.85, Math.max(0.57, (0.8 * width) / height)) : 0;
  const farRow = homeOnly ? 0 : isCross && height < 430 ? 0.8 : 1;
  const middleRow = isCross ? farRow : farRow / 5;
  return {
    columns: offsets.map((offset) => (Math.abs(offset) <= HALF_HOME ? 1 : arm)),
    rows: offsets.map((offset) => (offset > HALF_HOME ? 1 : offset >= -HALF_HOME ? middleRow : farRow)),
  };
}

/** @param {Board} board */
export const hasArms = (board) => Object.values(board.points).some(({ column }) => column === 0);

/**
 * The cell of each point that is in the frame.
 * @param {Board} board
 * @param {Frame} frame
 * @returns {Map<string, Box>}
 */
export function cells(board, frame) {
  const { columns, rows } = shares(hasArms(board), frame);
  const roomAcross = (frame.width - 2 * BORDER) / total(columns);
  const roomDown = (frame.height - 2 * BORDER) / total(rows);
  const widths = columns.map((share) => share * Math.min(roomAcross, roomDown * 1.45));
  const heights = rows.map((share) => share * Math.min(roomDown, roomAcross * (frame.homeOnly ? 0.85 : 1)));
  const [xs, ys] = [centres(widths, frame.width), centres(heights, frame.height)];
  const found = new Map();
  for (const [name, point] of Object.entries(board.points)) {
    let { row, column } = point;
    for (let turn = 0; turn < SEATS.indexOf(frame.bottom); turn++) [column, row] = [row, 2 * MIDDLE - column];
    if (widths[column] > 0 && heights[row] > 0) {
      found.set(name, { x: xs[column], y: ys[row], width: widths[column], height: heights[row] });
    }
  }
  return found;
}

/**
 * The smallest box round some others.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function around(boxes) {
  const left = Math.min(...boxes.map(({ x, width }) => x - width / 2));
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2));
  const top = Math.min(...boxes.map(({ y, height }) => y - height / 2));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height / 2));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
