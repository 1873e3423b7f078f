// Which step of a game the board shows. New steps are played one after another, with their sounds.

import { FLIP_MS } from "../board.js";
import { isFlip, positionAt } from "../position.js";
import { sound } from "./sound.js";
import { changed } from "./state.js";

/** A board that is further behind than this jumps to the present. */
const MOST_BEHIND = 5;
const MOVE_MS = 320;
const FIGHT_MS = 650;

export class Playback {
  constructor() {
    this.step = -1;
    /** The player has gone back, so the board does not follow the game. */
    this.isLooking = false;
    /** The step has just been reached from the one before it, and has yet to be drawn. */
    this.slides = false;
    this.busyUntil = 0;
  }

  /**
   * @param {import("../position.js").Step[]} steps
   * @param {number} wanted
   */
  goTo(steps, wanted) {
    const step = Math.max(0, Math.min(steps.length - 1, wanted));
    const { move } = steps[step];
    this.slides = step === this.step + 1 && move !== undefined;
    this.step = step;
    if (!this.slides || !move) return;
    sound(isFlip(move) ? "flip" : (move.fight?.outcome ?? "move"));
    const pause = isFlip(move) ? FLIP_MS : move.fight ? FIGHT_MS : MOVE_MS;
    this.busyUntil = performance.now() + pause;
    setTimeout(changed, pause + 1);
  }

  /**
   * @param {import("../position.js").Step[]} steps
   * @param {number} wanted
   */
  look(steps, wanted) {
    this.goTo(steps, wanted);
    this.isLooking = this.step < steps.length - 1;
    changed();
  }

  /**
   * Takes a step towards the present if one is due, and returns the position to show.
   * @param {import("../position.js").Step[]} steps
   */
  advance(steps) {
    const behind = steps.length - 1 - this.step;
    if (behind < 0 || (!this.isLooking && (this.step < 0 || behind > MOST_BEHIND || document.hidden))) {
      this.goTo(steps, steps.length - 1);
    } else if (!this.isLooking && behind > 0 && performance.now() >= this.busyUntil) {
      this.goTo(steps, this.step + 1);
      changed();
    }
    return positionAt(steps, this.step);
  }
}
