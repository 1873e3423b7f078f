// Other ways to an army than swapping: the library, pasted text, and the last game's.

import { element } from "../dom.js";
import { send } from "./connection.js";
import { fetchJson, language, setup, t } from "./setup.js";
import { kept } from "./storage.js";
import { button, chip, choice, item, openSheet, toast, updateSheet } from "./widgets.js";

/** @typedef {{name: string, style: string, about: string, score: number | null, army: string[]}} Entry */

/** @type {Entry[]} */
let library = [];

/** @param {string} letter */
export const rankOfLetter = (letter) => setup.ranks.find((about) => about.letter === letter)?.rank;

/**
 * @param {Omit<Entry, "style">} entry
 * @param {import("../position.js").Seat} seat
 */
function row({ name, about, score, army }, seat) {
  const cell = (/** @type {string} */ letter) => (rankOfLetter(letter) ? chip({ paint: seat, rank: rankOfLetter(letter) }) : element("span", "camp"));
  const label = element("span", "grow", element("b", "", name), score !== null && element("small", "good", `${t("order-lab")} ${score}%`), element("small", "hint wraps", about));
  return item([element("span", "miniature", ...[...army.join("")].map(cell)), label], () => send({ type: "deploy", army }), "entry");
}

function paste() {
  const area = Object.assign(element("textarea", ""), { rows: 7, placeholder: t("phone-paste-about") });
  openSheet(t("phone-paste"), () => [], { foot: [area, item(t("done"), () => send({ type: "paste", text: area.value }), "primary")] });
  area.focus();
}

/** @param {import("../position.js").Seat} seat */
export function chooseLayout(seat) {
  let style = "";
  const content = () => {
    const styles = [...new Set(library.map((entry) => entry.style))];
    style ||= styles[0] ?? "";
    const tabs = choice(styles.map((name) => [name, name]), style, (chosen) => ((style = chosen), updateSheet()));
    return [tabs, ...library.filter((entry) => entry.style === style).map((entry) => row(entry, seat))];
  };
  const army = kept().lastArmy;
  const others = [button(t("phone-paste"), paste), army && item(t("phone-last-layout"), () => send({ type: "deploy", army }))];
  openSheet(t("deploy-pick"), content, { foot: [element("div", "row", ...others)], classes: "tall" });
  if (library.length > 0) return;
  fetchJson(`library-${language}.json`).then((all) => ((library = all), updateSheet()), () => toast(t("net-reconnecting")));
}
