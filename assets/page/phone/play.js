// A game: the board with its cards, a line that says how things stand, and the buttons under the thumb.

import { element } from "../dom.js";
import { pieceAt } from "../position.js";
import { LAST_SECONDS, playerCards } from "./cards.js";
import { chatTool, isFresh } from "./chat.js";
import { openCalls, openMenu, pressingMatter } from "./controls.js";
import { openLists } from "./lists.js";
import { notesOf } from "./marks.js";
import { Mover } from "./moving.js";
import { Playback } from "./playback.js";
import { openSettlement } from "./settlement.js";
import { t } from "./setup.js";
import { announceTurn, sound } from "./sound.js";
import { Stage } from "./stage.js";
import { changed, playerName, seatsOf, secondsLeft, state } from "./state.js";
import { tray } from "./tray.js";
import { button, fill, iconButton, tool } from "./widgets.js";

/** @typedef {import("./state.js").Game} Game */

const ZOOM = 2;
/** The quiet draw is announced when it is this many moves away. */
const QUIET_WARNING = 30;
/** So that the last fight can be seen before the settlement covers it. */
const SETTLEMENT_DELAY_MS = 1200;

/**
 * Calls `action` whenever the value that it is given changes to a true one.
 * @param {() => void} action
 */
function whenNew(action) {
  /** @type {unknown} */
  let known;
  return (/** @type {unknown} */ value) => {
    if (value && value !== known) action();
    known = value;
  };
}

export function playScreen() {
  const playback = new Playback();
  const game = () => /** @type {Game} */ (state.game);
  const look = (/** @type {number} */ step) => playback.look(game().steps, step);
  const isLive = () => !playback.isLooking && !game().progress.ending && game().steps.length > 0;
  const stage = new Stage({
    tap: (at) => (isLive() ? mover.tap(game(), at) : !game().progress.ending && look(Infinity)),
    drag: (from, to) => isLive() && mover.drag(game(), from, to),
    hold: (at) => isLive() && mover.mark(game(), at),
    zoomed: changed,
  });
  /** @type {Mover} */
  const mover = new Mover(stage);
  const [head, cards, tools] = ["head", "cards", "tools"].map((name) => element("div", name));
  stage.content.append(cards);

  const noteTurn = whenNew(announceTurn);
  const noteHurry = whenNew(() => sound("tick"));
  const noteCall = whenNew(() => sound("call"));
  const noteEnd = whenNew(() => {
    const { seat, progress } = game();
    sound(seat && !progress.ending?.winners?.includes(seat) ? "defeat" : "victory");
    setTimeout(() => root.isConnected && openSettlement(look), SETTLEMENT_DELAY_MS);
  });

  function headline() {
    const { progress, settlement, turn, seat } = game();
    if (playback.isLooking) return t("look-back", { moves: game().steps[playback.step].moves });
    if (progress.ending) return settlement?.verdict ?? "";
    return turn && seat === progress.turn ? t("play-your-turn") : t("play-turn", { seat: playerName(game(), progress.turn) });
  }

  /**
   * In the championship whoever makes the last of these moves loses.
   * @param {number} moves
   */
  function quietWarning(moves) {
    const { rules, progress } = game();
    const loser = seatsOf(rules).find((seat) => (seat === progress.turn) === (moves % 2 === 1));
    return rules.contest && loser ? t("play-must-attack", { moves, seat: playerName(game(), loser) }) : t("play-quiet", { moves });
  }

  function subline() {
    const { steps, rules, progress } = game();
    const { text, remarks = [] } = steps[playback.step];
    if (mover.queued) return t("queue-waits");
    const moves = (rules.quiet_draw ?? Infinity) - progress.quiet_moves;
    const quiet = moves <= QUIET_WARNING && isLive() && progress.quiet_moves > 0 ? [quietWarning(moves)] : [];
    const how = rules.mode === "flip" ? "flip-phone-how" : "phone-move-how";
    return [text, ...remarks, ...quiet].filter(Boolean).join(" · ") || t(game().seat ? how : "play-watching");
  }

  function updateHead() {
    const [matter, ...answers] = pressingMatter(game()) ?? [];
    const seconds = game().turn && !matter ? secondsLeft(game()) : undefined;
    const lines = matter ? [element("span", "accent wraps", matter)] : [element("b", "", headline()), element("small", "hint", subline())];
    const clock = seconds !== undefined && element("span", seconds <= LAST_SECONDS ? "countdown bad" : "countdown", String(seconds));
    const result = game().settlement && button(t("settlement"), () => openSettlement(look), "small primary");
    head.classList.toggle("my-turn", Boolean(game().turn));
    fill(head, element("span", "grow", ...lines), ...answers, clock, result);
    noteHurry(seconds !== undefined && seconds <= LAST_SECONDS && seconds);
  }

  function toggleZoom() {
    const route = game().steps[playback.step].move?.route ?? [];
    const point = mover.aim.selected ?? route[route.length - 1];
    stage.gestures.zoom(stage.gestures.scale > 1 ? 1 : ZOOM, point ? stage.drawing.cell(point) : stage.drawing.middle);
  }

  /** @param {import("../position.js").Position} position */
  function buttons(position) {
    const { aim } = mover;
    const cancel = button(t("cancel"), () => (aim.clear(), (mover.pointing = undefined), changed()));
    if (mover.pointing) return [element("span", "grow hint wraps", t(`shout-${mover.pointing}-point`)), cancel];
    if (aim.aimed) {
      const key = !game().turn ? "phone-confirm-queue" : pieceAt(position, aim.aimed) ? "phone-confirm-attack" : "phone-confirm-move";
      return [cancel, button(t(key), () => mover.play(game(), aim.confirm()), "primary confirm")];
    }
    const lists = tool("list", t("tab-moves"), () => openLists(look));
    const more = tool("more", t("phone-more"), openMenu);
    if (!isLive()) {
      const steps = [
        iconButton("first", t("page-first"), () => look(0)),
        iconButton("back", t("page-back"), () => look(playback.step - 1)),
        iconButton("forward", t("page-forward"), () => look(playback.step + 1)),
        iconButton("last", t(game().progress.ending ? "page-last" : "look-back-end"), () => look(Infinity)),
      ];
      return [lists, element("div", "transport", ...steps), chatTool()];
    }
    const isZoomed = stage.gestures.scale > 1;
    const calls = game().calls.length > 0 && tool("call", t("shout"), () => openCalls((word) => ((mover.pointing = word), aim.clear(), changed())));
    return [lists, tool(isZoomed ? "unzoom" : "zoom", t(isZoomed ? "phone-unzoom" : "phone-zoom"), toggleZoom), calls, chatTool(), more];
  }

  let drawn = "";

  function update() {
    const { id, steps, rules, seat, turn, progress, settlement, lastCall } = game();
    if (steps.length === 0) return;
    mover.follow(game());
    const position = playback.advance(steps);
    const notes = notesOf(id);
    const wanted = JSON.stringify([playback.step, notes, Boolean(settlement)]);
    if (stage.fit(rules.board, seat ?? "south") || wanted !== drawn) stage.drawing.show(position, { notes, slides: playback.slides });
    drawn = wanted;
    playback.slides = false;
    const called = lastCall && isFresh(lastCall) ? lastCall.signal.split(" ").filter((word) => stage.drawing.cells.has(word)) : [];
    const pointers = isLive() ? mover.pointers(game()) : {};
    stage.drawing.point({ ...pointers, attacks: [...(pointers.attacks ?? []), ...called] });
    fill(cards, ...playerCards(game(), position), rules.mode === "flip" && tray(position));
    fill(tools, ...buttons(position));
    updateHead();
    noteTurn(turn && `${progress.moves} ${progress.started}`);
    noteCall(lastCall);
    noteEnd(Boolean(settlement) && (playback.isLooking || playback.step === steps.length - 1));
  }

  const root = element("div", "table-screen play", head, stage.root, tools);
  return { root, update };
}
