// A server's list of tables.

import { element } from "../dom.js";
import { enter, send } from "./connection.js";
import { USUAL_OPTIONS, chooseOptions, clockName, tableTitle } from "./options.js";
import { t } from "./setup.js";
import { nameOf, state } from "./state.js";
import { button, fill } from "./widgets.js";

const REFRESH_MS = 3000;

setInterval(() => state.stage === "lobby" && !state.trouble && send({ type: "list" }), REFRESH_MS);

/** @param {import("./state.js").Listing} listing */
function row({ table, leader, rules, free_seats: count, playing, locked }) {
  const status = locked ? t("lobby-locked") : playing ? t("lobby-playing") : count ? t("lobby-free", { count }) : t("lobby-full");
  const about = rules ? `${tableTitle(rules)} · ${clockName(rules.move_seconds)}` : t("lobby-newer");
  const label = element("span", "grow", element("b", "", t("join-table", { name: nameOf({ name: leader }) })), element("small", "hint", about));
  const made = button([label, element("span", count && !playing ? "good" : "hint", status)], () => enter({ to: "table", table }), "entry");
  made.dataset.table = table;
  return made;
}

function openTable() {
  const open = (/** @type {boolean} */ listed) => (/** @type {object} */ options) => enter({ to: "new_table", options, listed });
  chooseOptions(t("lobby-new"), USUAL_OPTIONS, [[t("phone-private"), open(false)], [t("host-start"), open(true)]]);
}

export function lobbyScreen() {
  const list = element("div", "body");
  const foot = element("footer", "", button(t("lobby-new"), openTable, "primary"));
  const update = () => fill(list, state.tables.length === 0 && element("p", "hint", t("lobby-empty")), ...state.tables.map(row));
  return { root: element("div", "list-screen", element("header", "", element("h2", "", t("lobby-title"))), list, foot), update };
}
