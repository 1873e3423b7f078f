// A club's hall: its tables, who is there, and its chat.

import { element } from "../dom.js";
import { actionButton, ask, closePage, lookAtHall, openPage, pageParts } from "./club.js";
import { enter } from "./connection.js";
import { USUAL_OPTIONS, chooseOptions, clockName, tableTitle } from "./options.js";
import { setup, t } from "./setup.js";
import { changed, computerName, nameOf, seatsOf, state } from "./state.js";
import { button, choice, emblem, fill, lineForm, openSheet, tool } from "./widgets.js";

/** @type {Record<string, object | undefined>} */
const PAGES = { ladder: { name: "ladder", kind: "four_dark" }, tournaments: { name: "tournaments" }, me: { name: "settings" } };

/** @param {import("./state.js").Listing} listing */
function tableCard({ table, leader, rules, free_seats: count, playing, locked, seats = {}, moves }) {
  const status = locked ? t("lobby-locked") : playing ? t("hall-move", { number: moves ?? 0 }) : count ? t("lobby-free", { count }) : t("lobby-full");
  const about = rules ? `${tableTitle(rules)} · ${clockName(rules.move_seconds)}` : t("lobby-newer");
  const sitter = (/** @type {import("../position.js").Seat} */ seat) => {
    const { name = "", computer } = seats[seat] ?? {};
    const label = seats[seat] ? (computer ? computerName(computer) : nameOf({ name, seat })) : t("net-free");
    return element("span", seats[seat] ? "sitter" : "sitter hint", emblem(seat), element("span", "grow", element("span", "", label)));
  };
  const head = element("span", "line", element("span", "grow", element("small", "hint", about)), element("small", count && !playing ? "good" : "hint", status));
  const made = button([head, ...(rules ? seatsOf(rules) : []).map(sitter)], () => enter({ to: "table", table }), "table-card");
  made.dataset.table = table;
  made.setAttribute("aria-label", t("join-table", { name: nameOf({ name: leader }) }));
  return made;
}

/** @param {import("./club.js").Person} person */
function personRow({ id, name, title, computer, doing }) {
  const rank = setup.ranks.find((about) => about.rank === title)?.name ?? "";
  const label = element("span", "grow", element("b", "", computer ? t("club-computer", { name }) : name));
  const parts = [label, element("small", "accent", rank), element("small", doing === "seeking" ? "good" : "hint", t(`doing-${doing}`))];
  return button(parts, () => openPage({ name: "member", person: id }), "entry");
}

function openTable() {
  const open = (/** @type {boolean} */ listed) => (/** @type {object} */ options) => enter({ to: "new_table", options, listed });
  chooseOptions(t("lobby-new"), USUAL_OPTIONS, [[t("phone-private"), open(false)], [t("host-start"), open(true)]]);
}

function openChat() {
  const content = () => (state.hall?.chat ?? []).map(({ name, text }) => element("p", "said", element("b", "", name), text));
  const field = lineForm({ placeholder: t("chat-type"), limit: setup.limits.chat, label: t("phone-send") }, (text) => text !== "" && ask({ do: "say" }, text));
  openSheet(t("phone-chat"), content, { foot: [field], sticksToEnd: true, classes: "tall" });
}

export function hallScreen() {
  let tab = "tables";
  const [head, tabs, notes, list, foot] = [element("header", ""), element("div", "tabs"), element("div", "notes"), element("div", "body"), element("footer", "")];

  /** @param {string} chosen */
  function turnTo(chosen) {
    tab = chosen;
    const page = PAGES[chosen];
    if (page) openPage(page);
    else closePage();
  }

  /** @param {import("./club.js").Hall} hall */
  function inHall({ notice, tables, people, people_count, table_count, chat }) {
    const find = (/** @type {string} */ text) => ((state.search = text), lookAtHall(), changed(), false);
    const isCrowded = state.search !== "" || people_count > people.length || table_count > tables.length;
    const search = isCrowded && lineForm({ placeholder: t("hall-search"), limit: setup.limits.name, label: t("hall-find"), value: state.search }, find);
    if (tab === "people") return [search, ...people.map(personRow)];
    const said = chat.slice(-2).map(({ name, text }) => element("p", "said", element("b", "", name), text));
    const empty = tables.length === 0 && element("p", "hint", t("lobby-empty"));
    return [notice !== "" && element("p", "notice", notice), search, empty, ...tables.map(tableCard), ...said];
  }

  function update() {
    const { hall, page } = state;
    if (!hall) return;
    if (!page && !state.wantsPage && PAGES[tab]) tab = "tables";
    fill(head, element("span", "grow", element("h2", "", hall.name)), tool("chat", t("phone-chat"), openChat));
    /** @type {[string, string][]} */
    const labels = [["tables", t("hall-tables")], ["people", t("hall-people", { count: hall.people_count })], ["ladder", t("hall-ladder")], ["tournaments", t("hall-tournaments")], ["me", t("hall-me")]];
    fill(tabs, choice(labels, tab, turnTo));
    const note = (/** @type {typeof hall.notes[number]} */ { text, actions }) => element("div", "notice", text, element("div", "actions", ...actions.map(actionButton)));
    fill(notes, state.trouble !== "" && element("p", "bad", state.trouble), ...hall.notes.map(note));
    fill(list, ...(page ? pageParts(page) : inHall(hall)));
    const starts = [button(t("lobby-new"), openTable), button(t("hall-quick"), () => openPage({ name: "quick_seat" }), "primary")];
    fill(foot, page ? button(t("back"), () => turnTo("tables")) : element("div", "row", ...starts));
  }

  return { root: element("div", "list-screen", head, tabs, notes, list, foot), update };
}
