// Draws a board and the pieces on it, for the phone's page and the exported one.

import { draw } from "./dom.js";
import { around, cells } from "./geometry.js";
import { NOBODY, SEATS, isFlip } from "./position.js";
import { drawTile, plate } from "./tiles.js";

/**
 * @typedef {import("./geometry.js").Box} Cell
 * @typedef {object} Showing
 * @property {(piece: import("./position.js").Piece) => boolean} [isHidden] Face down although its rank is known.
 * @property {Record<string, string>} [notes] By piece.
 * @property {boolean} [slides] The last move is played, and not only shown.
 * @typedef {object} Pointers
 * @property {string} [selected]
 * @property {string[]} [targets]
 * @property {string[]} [attacks]
 * @property {Arrow[]} [arrows]
 * @typedef {{from: string, to: string, kind: string}} Arrow One from a point to itself is only a ring.
 */

const SLIDE_MS = 280;
export const FLIP_MS = 560;

/** @param {{x: number, y: number}} place */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {Cell} cell */
function tileSize({ width, height }) {
  const across = width - Math.max(1.5, width * 0.08);
  return { width: across, height: Math.min(height * 0.84, across * 1.4) };
}

export class BoardDrawing {
  /**
   * @param {Element} svg
   * @param {import("./tiles.js").Ranks} ranks
   * @param {(outcome: string) => string} outcomeWord
   */
  constructor(svg, ranks, outcomeWord) {
    this.svg = svg;
    this.ranks = new Map(ranks.map((about) => [about.rank, about]));
    this.outcomeWord = outcomeWord;
    const sheen = draw(draw(svg, "defs"), "linearGradient", { id: "sheen", x2: 0, y2: 1 });
    draw(sheen, "stop", { "stop-color": "#fff", "stop-opacity": 0.26 });
    draw(sheen, "stop", { offset: 1, "stop-color": "#000", "stop-opacity": 0.12 });
    this.ground = draw(svg, "g");
    this.trails = draw(svg, "g");
    this.pieces = draw(svg, "g");
    this.effects = draw(svg, "g");
    this.pointers = draw(svg, "g");
    /** @type {Map<string, Cell>} */
    this.cells = new Map();
    /** @type {Map<string, {tile: SVGElement, look: string}>} */
    this.tiles = new Map();
    /** The ends of each railway, both ways round, as "g6 f7". */
    this.rails = new Set();
    this.middle = { x: 0, y: 0 };
  }

  /** @param {string} point */
  cell(point) {
    return /** @type {Cell} */ (this.cells.get(point));
  }

  /**
   * Draws the empty board.
   * @param {import("./geometry.js").Board} board
   * @param {import("./geometry.js").Frame} frame
   */
  layOut(board, frame) {
    this.cells = cells(board, frame);
    this.rails = new Set(board.rails.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
    this.middle = around([...this.cells.values()]);
    this.tiles.clear();
    for (const layer of [this.ground, this.pieces]) layer.replaceChildren();
    this.svg.setAttribute("viewBox", `0 0 ${frame.width} ${frame.height}`);
    const points = [...this.cells.keys()];
    for (const seat of SEATS) {
      const home = points.filter((point) => board.points[point].home === seat).map((point) => this.cell(point));
      if (home.length === 0) continue;
      const box = around(home);
      plate(this.spot(this.ground, box), `home ${seat}`, box.width + 3, box.height + 1, 7);
    }
    const unit = Math.max(...points.map((point) => this.cell(point).height));
    const lines = (/** @type {string[][]} */ edges) =>
      edges.filter((ends) => ends.every((end) => this.cells.has(end))).map((ends) => this.path(ends)).join("");
    draw(this.ground, "path", { class: "road", d: lines(board.roads), "stroke-width": Math.max(1, unit * 0.03) });
    draw(this.ground, "path", { class: "rail", d: lines(board.rails), "stroke-width": unit * 0.15 });
    draw(this.ground, "path", { class: "ties", d: lines(board.rails), "stroke-width": unit * 0.08, "stroke-dasharray": unit * 0.14 });
    for (const point of points) this.drawPoint(this.cell(point), board.points[point].kind);
  }

  /**
   * A group whose origin is at a place.
   * @param {Element} layer
   * @param {{x: number, y: number}} place
   */
  spot(layer, { x, y }) {
    return draw(layer, "g", { transform: `translate(${x} ${y})` });
  }

  /**
   * @param {Cell} cell
   * @param {string} kind
   */
  drawPoint(cell, kind) {
    const spot = this.spot(this.ground, cell);
    const { width, height } = tileSize(cell);
    const unit = Math.min(cell.width, cell.height);
    if (kind === "camp") {
      draw(spot, "circle", { class: "post", r: unit * 0.5 });
      draw(spot, "circle", { class: "post inner", r: unit * 0.37 });
    } else if (kind === "headquarters") {
      plate(spot, "post headquarters", width + 2, height + 4, 2);
      draw(spot, "path", { class: "star", d: "M0-1 .24-.33.95-.31.38.12.59.81 0 .4-.59.81-.38.12-.95-.31-.24-.33z", transform: `scale(${unit * 0.25})` });
    } else {
      plate(spot, "post", width * 0.58, height * 0.52, unit * 0.12);
    }
  }

  /**
   * Railways run straight, but for the four arcs.
   * @param {string[]} route
   */
  path(route) {
    const nearer = (/** @type {number} */ a, /** @type {number} */ b, /** @type {number} */ middle) =>
      Math.abs(a - middle) < Math.abs(b - middle) ? a : b;
    const legs = route.map((point, index) => {
      const to = this.cell(point);
      if (index === 0) return `M${to.x} ${to.y}`;
      const from = this.cell(route[index - 1]);
      if (!this.rails.has(`${route[index - 1]} ${point}`) || from.x === to.x || from.y === to.y) return `L${to.x} ${to.y}`;
      return `Q${nearer(from.x, to.x, this.middle.x)} ${nearer(from.y, to.y, this.middle.y)} ${to.x} ${to.y}`;
    });
    return legs.join("");
  }

  /**
   * @param {import("./position.js").Position} position
   * @param {Showing} showing
   */
  show(position, { isHidden = () => false, notes = {}, slides = false } = {}) {
    const { last } = position;
    const isAnimated = slides && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const piece of position.pieces.values()) {
      const cell = this.cell(piece.at);
      const face = isHidden(piece) ? undefined : this.ranks.get(piece.rank ?? "");
      const wanted = { seat: piece.paint, face, note: face ? undefined : notes[piece.id], ...tileSize(cell) };
      const { tile, look } = this.tiles.get(piece.id) ?? { tile: draw(this.pieces, "g", { "data-piece": piece.id }), look: "" };
      this.tiles.set(piece.id, { tile, look: JSON.stringify(wanted) });
      if (look !== JSON.stringify(wanted)) {
        tile.replaceChildren();
        drawTile(tile, wanted);
      }
      const hasMoved = last?.piece === piece.id;
      const states = { back: !face, gone: piece.gone, moved: hasMoved, fading: isAnimated };
      tile.setAttribute("class", ["piece", piece.paint, ...Object.entries(states).flatMap(([name, isSo]) => (isSo ? [name] : []))].join(" "));
      tile.style.transform = translation(cell);
      if (isAnimated && hasMoved && isFlip(last)) {
        this.turnOver(tile, cell);
      } else if (isAnimated && hasMoved) {
        this.pieces.append(tile);
        const frames = last.route.map((point) => ({ transform: translation(this.cell(point)), opacity: 1 }));
        tile.animate(frames, { duration: SLIDE_MS, easing: "ease-in-out" });
      }
    }
    this.trails.replaceChildren();
    for (const [seat, { route }] of position.trails) {
      const trail = draw(this.trails, "g", { class: `trail ${seat}` });
      draw(trail, "path", { d: this.path(route) });
      draw(this.spot(trail, this.cell(route[0])), "circle", { r: 3.5 });
    }
    this.effects.replaceChildren();
    if (last?.fight) this.drawFight(this.cell(last.route[last.route.length - 1]), last.fight.outcome, isAnimated);
  }

  /**
   * A tile that is already face up is covered by its back, until both have turned edge on.
   * @param {SVGElement} tile
   * @param {Cell} cell
   */
  turnOver(tile, cell) {
    this.pieces.append(tile);
    const back = draw(this.pieces, "g", { class: `piece back ${NOBODY}` });
    drawTile(back, { seat: NOBODY, ...tileSize(cell) });
    const frames = (/** @type {string[]} */ scales) => scales.map((scale) => ({ transform: `${translation(cell)} scale(${scale})` }));
    back.animate(frames(["1", "1.3", "1.3", "0, 1.3", "0"]), FLIP_MS).onfinish = () => back.remove();
    tile.animate(frames(["0", "0", "0", "0, 1.3", "1"]), FLIP_MS);
  }

  /**
   * @param {Cell} cell
   * @param {string} outcome
   * @param {boolean} isAnimated
   */
  drawFight(cell, outcome, isAnimated) {
    if (isAnimated) draw(this.spot(this.effects, cell), "circle", { class: "blast", r: cell.height * 1.3 });
    const word = this.outcomeWord(outcome);
    const width = word.length > 1 ? 8 + 6 * word.length : 17;
    const across = Math.max(width / 2, Math.min(cell.x + cell.width * 0.42, 2 * this.middle.x - width / 2));
    const badge = this.spot(this.effects, { x: across, y: Math.max(9, cell.y - cell.height * 0.45) });
    badge.setAttribute("class", `badge ${outcome}${isAnimated ? " late" : ""}`);
    plate(badge, "", width, 17, 8.5);
    draw(badge, "text", { "font-size": 11 }).textContent = word;
  }

  /** @param {Pointers} pointers */
  point({ selected, targets = [], attacks = [], arrows = [] }) {
    this.pointers.replaceChildren();
    const ring = (/** @type {string} */ point, /** @type {string} */ classes) => {
      const { width, height } = tileSize(this.cell(point));
      plate(this.spot(this.pointers, this.cell(point)), classes, width + 2, height + 2, 5).dataset.point = point;
    };
    for (const point of targets) draw(this.spot(this.pointers, this.cell(point)), "circle", { class: "target", r: 5.5, "data-point": point });
    for (const point of attacks) ring(point, "attack");
    if (selected) ring(selected, "selected");
    for (const arrow of arrows) {
      if (arrow.kind !== "drawn" || arrow.from === arrow.to) ring(arrow.to, `aimed ${arrow.kind}`);
      if (arrow.from !== arrow.to) this.drawArrow(arrow);
    }
  }

  /** @param {Arrow} arrow */
  drawArrow(arrow) {
    const [from, to] = [this.cell(arrow.from), this.cell(arrow.to)];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    draw(this.pointers, "path", {
      class: `arrow ${arrow.kind}`,
      d: `M${Math.min(10, length - 12)} -2H${length - 11}V-6.5L${length - 2} 0 ${length - 11} 6.5V2H${Math.min(10, length - 12)}z`,
      transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
    });
  }
}
