// The screens before and after a table: giving a name, waiting for the host, and the end.

import { element } from "../dom.js";
import { connect } from "./connection.js";
import { setup, t } from "./setup.js";
import { state } from "./state.js";
import { keep, kept } from "./storage.js";
import { button, chip, fill, lineForm } from "./widgets.js";

const LONGEST_CODE = 24;

/** @param {import("../dom.js").Child[]} children */
function titlePage(...children) {
  /** @type {{paint: import("../position.js").Seat, rank: string}[]} */
  const pieces = [{ paint: "west", rank: "bomb" }, { paint: "south", rank: "commander" }, { paint: "north", rank: "general" }, { paint: "east", rank: "engineer" }];
  const heading = [element("h1", "brand", "四国军棋"), element("p", "hint", t("home-subtitle"))];
  return element("div", "page", element("div", "parade", ...pieces.map(chip)), ...heading, ...children);
}

export function welcomeScreen() {
  const field = { placeholder: t(setup.isServer ? "hall-name-or-code" : "net-name"), limit: setup.isServer ? LONGEST_CODE : setup.limits.name, label: t("phone-enter"), value: kept().name };
  const form = lineForm(field, (name) => {
    if (!name.startsWith("#")) keep({ name });
    state.typed = name;
    connect();
    return false;
  });
  return { root: titlePage(form, element("p", "hint", t(setup.isServer ? "hall-join-about" : "net-name-about"))), update() {} };
}

export function waitingScreen() {
  const message = element("div", "message");
  const update = () => {
    const again = state.stage === "ended" && button(t(state.isReplaced ? "phone-play-here" : "phone-try-again"), connect, "primary");
    fill(message, element("p", "", state.trouble || t("net-connecting")), again);
  };
  return { root: titlePage(message), update };
}
