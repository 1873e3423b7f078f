// The page that a phone plays on. It shows the screen that goes with the state.

import { byId } from "../dom.js";
import { codeInLink, connect, listen } from "./connection.js";
import { deployScreen } from "./deploy.js";
import { hallScreen } from "./hall.js";
import { receive } from "./messages.js";
import { playScreen } from "./play.js";
import { language, loadSetup } from "./setup.js";
import { changed, state, watch } from "./state.js";
import { kept } from "./storage.js";
import { waitingScreen, welcomeScreen } from "./welcome.js";
import { closeSheet, updateSheet } from "./widgets.js";

/** @typedef {{root: HTMLElement, update: () => unknown}} Screen */

/** For the clocks. */
const TICK_MS = 500;

/** @type {{key: string, screen: Screen} | undefined} */
let current;

/** @returns {[string, () => Screen]} A key that changes when another screen is needed, and that screen's maker. */
function wanted() {
  if (state.game) return [state.game.id, playScreen];
  if (state.stage === "nameless") return ["welcome", welcomeScreen];
  if (state.stage === "lobby") return ["hall", hallScreen];
  if (state.stage === "table" && !state.roster?.playing) return ["deploy", deployScreen];
  return ["waiting", waitingScreen];
}

function render() {
  const [key, make] = wanted();
  // The roster of a new game comes a moment before the game.
  const isBetween = key === "waiting" && state.stage === "table" && current !== undefined;
  if (current?.key !== key && !isBetween) {
    closeSheet();
    current = { key, screen: make() };
    byId("screen").replaceChildren(current.screen.root);
  }
  if (!isBetween) current?.screen.update();
  updateSheet();
}

/** Browsers offer this only over HTTPS, and let go of it whenever the page is hidden. */
function keepScreenOn() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

loadSetup().then(() => {
  document.documentElement.lang = language;
  listen(receive);
  watch(render);
  setInterval(() => state.stage === "table" && changed(), TICK_MS);
  document.addEventListener("visibilitychange", keepScreenOn);
  keepScreenOn();
  // Whoever comes back to their table or their club is not asked their name again.
  if ([kept().place?.link, kept().club].includes(location.pathname) || codeInLink()) connect();
  render();
});
