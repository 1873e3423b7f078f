// A board that fills its part of the screen, and takes touches.

import { BoardDrawing } from "../board.js";
import { draw, element } from "../dom.js";
import { hasArms } from "../geometry.js";
import { Gestures } from "./gestures.js";
import { setup, t } from "./setup.js";
import { changed } from "./state.js";

/** Beside the classic board, which has no empty corners, in pixels. */
const ROOM_FOR_CARDS = 108;

export class Stage {
  /** @param {import("./gestures.js").Handlers} handlers */
  constructor(handlers) {
    this.content = element("div", "content");
    this.root = element("div", "stage", this.content);
    this.drawing = new BoardDrawing(draw(this.content, "svg", { class: "board" }), setup.ranks, (outcome) => t(`outcome-${outcome}`));
    this.gestures = new Gestures(this.root, this.content, handlers);
    this.laidOut = "";
    new ResizeObserver(changed).observe(this.root);
  }

  /**
   * Returns whether the board had to be drawn anew.
   * @param {string} kind
   * @param {import("../position.js").Seat} bottom
   */
  fit(kind, bottom, homeOnly = false) {
    const board = setup.boards[kind];
    const margin = homeOnly || hasArms(board) ? 0 : ROOM_FOR_CARDS;
    const frame = { bottom, homeOnly, width: Math.max(100, this.root.clientWidth - margin), height: Math.max(100, this.root.clientHeight) };
    const wanted = JSON.stringify([kind, frame]);
    if (wanted === this.laidOut) return false;
    this.laidOut = wanted;
    this.content.classList.toggle("narrow", margin > 0);
    this.drawing.svg.setAttribute("width", String(frame.width));
    this.drawing.svg.setAttribute("height", String(frame.height));
    this.drawing.layOut(board, frame);
    this.gestures.zoom(1, { x: 0, y: 0 });
    return true;
  }
}
