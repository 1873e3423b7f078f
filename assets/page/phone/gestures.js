// Fingers on a board: taps, long presses, drags and pinches.

/**
 * @typedef {{x: number, y: number}} Place
 * @typedef {{tap: (at: Place) => void, drag: (from: Place, to: Place) => void, hold?: (at: Place) => void, zoomed?: () => void}} Handlers
 */

const HOLD_MS = 450;
/** A finger that moves less than this many pixels has tapped. */
const WOBBLE = 12;
const MOST_ZOOM = 3;

/**
 * @param {Place} one
 * @param {Place} other
 */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export class Gestures {
  /**
   * @param {HTMLElement} stage Takes the touches.
   * @param {HTMLElement} content Fills the stage, and is what zooms. Handlers are given places on it.
   * @param {Handlers} handlers Without `zoomed` it does not zoom.
   */
  constructor(stage, content, handlers) {
    this.stage = stage;
    this.content = content;
    this.handlers = handlers;
    this.scale = 1;
    this.shift = { x: 0, y: 0 };
    /** @type {Map<number, Place>} */
    this.fingers = new Map();
    /**
     * Where the only finger came down, as long as that can still end as a tap or a drag.
     * @type {Place | undefined}
     */
    this.start = undefined;
    this.holdTimer = 0;
    stage.onpointerdown = (event) => this.press(event);
    stage.onpointermove = (event) => this.move(event);
    stage.onpointerup = stage.onpointercancel = (event) => this.release(event);
    stage.oncontextmenu = (event) => event.preventDefault();
    // Or a click would follow, on whatever sheet the tap has opened.
    stage.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }

  /** @param {PointerEvent} event */
  onStage({ clientX, clientY }) {
    const { left, top } = this.stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Place} place */
  onContent({ x, y }) {
    return { x: (x - this.shift.x) / this.scale, y: (y - this.shift.y) / this.scale };
  }

  /**
   * Brings a place of the content to a place of the stage, as nearly as the edges allow.
   * @param {number} scale
   * @param {Place} anchor
   * @param {Place} target
   */
  zoom(scale, anchor, target = { x: this.stage.clientWidth / 2, y: this.stage.clientHeight / 2 }) {
    this.scale = Math.max(1, Math.min(MOST_ZOOM, scale));
    const within = (/** @type {number} */ shift, /** @type {number} */ size) => Math.min(0, Math.max(size * (1 - this.scale), shift));
    this.shift = {
      x: within(target.x - anchor.x * this.scale, this.stage.clientWidth),
      y: within(target.y - anchor.y * this.scale, this.stage.clientHeight),
    };
    this.content.style.transform = `translate(${this.shift.x}px, ${this.shift.y}px) scale(${this.scale})`;
    this.handlers.zoomed?.();
  }

  /** @param {PointerEvent} event */
  press(event) {
    const at = this.onStage(event);
    this.stage.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, at);
    this.start = this.fingers.size === 1 ? at : undefined;
    clearTimeout(this.holdTimer);
    const { hold } = this.handlers;
    if (!this.start || !hold) return;
    this.holdTimer = setTimeout(() => {
      this.start = undefined;
      hold(this.onContent(at));
    }, event.button === 2 ? 0 : HOLD_MS);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const before = this.fingers.get(event.pointerId);
    const now = this.onStage(event);
    if (!before || (this.start && distance(this.start, now) < WOBBLE)) return;
    clearTimeout(this.holdTimer);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.fingers.set(event.pointerId, now);
    if (other && this.handlers.zoomed) {
      this.zoom((this.scale * distance(now, other)) / Math.max(1, distance(before, other)), this.onContent(other), other);
    } else if (this.scale > 1) {
      this.start = undefined;
      this.zoom(this.scale, this.onContent(before), now);
    }
  }

  /** @param {PointerEvent} event */
  release(event) {
    clearTimeout(this.holdTimer);
    this.fingers.delete(event.pointerId);
    const { start } = this;
    const end = this.onStage(event);
    this.start = undefined;
    if (!start || event.type === "pointercancel") return;
    if (distance(start, end) < WOBBLE) this.handlers.tap(this.onContent(start));
    else this.handlers.drag(this.onContent(start), this.onContent(end));
  }
}
