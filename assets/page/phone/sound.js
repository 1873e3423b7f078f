// Sounds, synthesised as the window's are. A browser allows them only after a tap.

import { kept } from "./storage.js";

/**
 * Each note has a start in seconds, a pitch in hertz, a length in seconds and a loudness.
 * @satisfies {Record<string, number[][]>}
 */
const SCORES = {
  move: [[0, 620, 0.09, 0.4]],
  flip: [[0, 150, 0.08, 0.3], [0.1, 175, 0.08, 0.35], [0.2, 205, 0.08, 0.4], [0.3, 240, 0.08, 0.45], [0.42, 1175, 0.3, 0.2]],
  won: [[0.25, 520, 0.1, 0.4], [0.25, 140, 0.25, 0.5], [0.31, 880, 0.35, 0.2]],
  fell: [[0.25, 330, 0.12, 0.4], [0.28, 110, 0.35, 0.6]],
  both: [[0.25, 560, 0.1, 0.4], [0.32, 420, 0.1, 0.4], [0.27, 100, 0.5, 0.6]],
  turn: [[0.18, 784, 0.3, 0.25], [0.28, 1047, 0.45, 0.25]],
  tick: [[0, 1700, 0.07, 0.25]],
  call: [[0, 880, 0.08, 0.3], [0.1, 1175, 0.12, 0.3]],
  victory: [[0, 392, 0.2, 0.3], [0.16, 523, 0.2, 0.3], [0.32, 659, 0.2, 0.3], [0.5, 784, 0.9, 0.3]],
  defeat: [[0, 294, 0.3, 0.35], [0.3, 262, 0.3, 0.35], [0.6, 196, 0.8, 0.35]],
};

/** @type {AudioContext | undefined} */
let audio;

addEventListener("pointerup", () => {
  if ("AudioContext" in window) audio ??= new AudioContext();
  audio?.resume().catch(() => {});
});

/** @param {keyof typeof SCORES} name */
export function sound(name) {
  if (audio?.state !== "running" || kept().isMuted) return;
  for (const [start, pitch, length, loudness] of SCORES[name]) {
    const from = audio.currentTime + start;
    const [tone, fade] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.value = pitch;
    fade.gain.setValueAtTime(loudness, from);
    fade.gain.exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

export function announceTurn() {
  sound("turn");
  // Before the first tap a browser refuses, and complains.
  if (audio) navigator.vibrate?.(80);
}
