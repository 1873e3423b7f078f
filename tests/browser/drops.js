// Two phones play beside a desktop guest, through a dead connection and a killed host.

import assert from "node:assert/strict";
import { connect, createServer } from "node:net";
import { Phone, launch, serve, siguo } from "./support.js";

let server = await serve("server");
const browser = await launch();

// North's way to the server. When it goes silent, neither end is told.
const cables = [];
const relay = createServer((near) => {
  const far = connect(new URL(server.link).port, "127.0.0.1");
  for (const [from, to] of [[near, far], [far, near]]) from.on("error", () => to.destroy()).pipe(to);
  cables.push(near, far);
}).listen(8000, "127.0.0.1");

const south = await (await Phone.open(browser, server.link)).giveName("老王");
await south.press("新开一桌", "QQ", "不限时", /^开桌/);
await south.sees("点两枚棋子");
const link = new URL(south.page.url());
const guest = siguo("guest", "join", server.invitation, "--computer", "soldier");
await south.sees("soldier");
link.port = relay.address().port;
const north = await (await Phone.open(browser, link.href)).giveName("阿珍");
await south.sees("阿珍");
await south.press("空位", "加电脑", "新兵");
await north.press("完成布阵");
await south.press("完成布阵");

const watcher = await (await Phone.open(browser, south.page.url(), { locale: "en" })).giveName("Ann");
await watcher.sees("You see what all seats see");
assert.equal(await watcher.page.locator(".piece:not(.back)").count(), 0);

async function playRounds(count) {
  for (let round = 0; round < count; round++) for (const phone of [south, north]) await phone.playAnyMove();
}

await playRounds(3);
for (const cable of cables.splice(0)) cable.unpipe().pause();
await south.playAnyMove();
await north.playAnyMove();

const { steps } = await south.awaitTurn();
await server.kill();
await south.sees("正在重连");
const again = await serve("server");
assert.equal(again.link, server.link);
server = again;
await south.until(({ trouble, roster }) => !trouble && !roster.stop);
assert.deepEqual((await south.awaitTurn()).steps, steps);
await playRounds(1);

await south.awaitTurn();
await south.press("更多", "跳过");
await north.sees("老王超时（1/5）");
await south.press("更多", "托管");
await north.sees("托管中");
await south.press("取消托管");
await north.playAnyMove();
await playRounds(1);
for (const phone of [south, north]) {
  const { seat, progress } = (await phone.state()).game;
  if (!progress.seats?.[seat]?.defeat) await phone.press("更多", "投降", "投降");
}
await Promise.all([south.sees("胜负手"), watcher.sees("The deciding moment")]);
const { code, stdout } = await guest.ended;
assert.deepEqual([code, stdout.trim()], [0, "east+west"]);

// Another host has taken the port.
await north.press("再来一局");
await server.kill();
await serve("other");
await north.sees("这个链接已经失效");
await north.page.reload();
await north.sees("Ask the host for a new one");
await north.shot("dead-link");
assert.deepEqual([south, north, watcher].flatMap((phone) => phone.faults), []);
await browser.close();
process.exit();
