// A phone opens a flip table, and plays a desktop guest by touch to the end.

import assert from "node:assert/strict";
import { Phone, launch, serve, siguo } from "./support.js";

const server = await serve("server");
const browser = await launch();
const phone = await (await Phone.open(browser, server.link, { reducedMotion: "reduce" })).giveName("老王");
await phone.press("新开一桌", "翻棋", "首翻定色", "不限时");
await phone.shot("flip-options");
await phone.press(/^开桌/);
await phone.sees("不用布阵");
const guest = siguo("guest", "join", server.invitation, "--computer", "officer");
await phone.sees("officer");
await phone.shot("flip-table");
await phone.press(/^准备/);

/** Flips while it can. Returns whether the game goes on. */
async function playTurn() {
  await phone.until(({ game }) => game?.turn || game?.progress.ending);
  const { game } = await phone.state();
  if (game.progress.ending) return false;
  // The board shows one step after another, and may still be behind.
  await phone.sees(game.steps.at(-1).text ?? "点一枚");
  const [from, to] = game.turn.moves[0].split("-");
  if (from !== to) return phone.playAnyMove().then(() => true);
  await phone.touch(phone.piece(from));
  await phone.until((state) => state.game.steps.length > game.steps.length);
  return true;
}

for (let turn = 0; turn < 6; turn++) await playTurn();
const { steps } = await phone.awaitTurn();
const flips = steps.filter(({ move }) => move?.route.length === 1).length;
assert.equal(await phone.page.locator(".piece.back").count(), 50 - flips);
const counts = await phone.page.locator(".tray > span").evaluateAll((cells) => cells.map((cell) => Number(cell.lastChild.textContent)));
assert.equal(counts.reduce((sum, count) => sum + count), 50 - flips);
assert(!JSON.stringify(phone.heard).includes("shuffle"));
await phone.shot("flip-game");

while (await playTurn());
await phone.sees("胜负手");
assert(JSON.stringify(phone.heard).includes("shuffle"));
await phone.shot("flip-settlement");
assert.equal((await guest.ended).code, 0);
assert.deepEqual(phone.faults, []);
await browser.close();
process.exit();
