// Whom the page is served to, and the limits of a WebSocket.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { on, once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { get } from "node:http";
import WebSocket from "ws";
import { Phone, launch, serve, siguo } from "./support.js";

execSync("ip address add 203.0.113.1/32 dev lo && ip address add 192.168.5.1/32 dev lo");
const server = await serve("server", "--web", "0.0.0.0:8080");
const { link } = server;

async function ask(url, options = {}) {
  const [response] = await once(get(url, { agent: false, ...options }), "response");
  return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join("") };
}

const page = await ask(link);
assert.equal(page.status, 200);
assert.match(page.headers["content-security-policy"], /^default-src 'none';.* frame-ancestors 'none'; script-src 'self';/);
assert.equal(page.headers["referrer-policy"], "no-referrer");
assert.equal(new URL((await ask(link.slice(0, -1))).headers.location, link.slice(0, -1)).href, link);
for (const [url, options, status, words] of [
  ["http://127.0.0.1:8080/", {}, 404, "no longer works"],
  [`${link.slice(0, -2)}/phone/main.js`, {}, 404, "no longer works"],
  [link, { headers: { host: "rebound.example:8080" } }, 403, "does not go by this address"],
  [link, { headers: { origin: "http://other.example" } }, 403, "does not go by this address"],
  [link, { localAddress: "203.0.113.1" }, 403, "own network"],
  [link, { localAddress: "203.0.113.1", headers: { "x-forwarded-for": "192.168.5.2" } }, 403, "own network"],
  [link, { localAddress: "192.168.5.1" }, 200, "phone/check.js"],
]) {
  const answer = await ask(url, options);
  assert(answer.status === status && answer.text.includes(words), `${url} ${JSON.stringify(options)}: ${answer.status}`);
}

// Every file is served, and every text that a script names has been found.
const folder = new URL("../../assets/page/phone/", import.meta.url);
const { texts } = JSON.parse((await ask(`${link}setup-en.json`)).text);
for (const name of readdirSync(folder)) {
  const source = readFileSync(new URL(name, folder), "utf8");
  assert.equal((await ask(`${link}phone/${name}`)).text, source);
  for (const [, key] of source.matchAll(/\bt\("([\w-]+)"/g)) assert(key in texts, `${name} names ${key}`);
}
assert.deepEqual([texts["lobby-free"], texts["lobby-free.count"]], ["{count} seats free", "1 seat free"]);

const open = (options) => new WebSocket(`${link.replace("http", "ws")}socket`, "siguo-2", options);

async function farewell(socket) {
  for await (const [data] of on(socket, "message", { close: ["close"] })) {
    const message = JSON.parse(data);
    if (message.type === "farewell") return message.reason;
  }
}

async function reasonFor(...frames) {
  const socket = open();
  await once(socket, "open");
  for (const frame of frames) socket.send(frame);
  return farewell(socket);
}

assert.match((await once(open({ origin: "http://other.example" }), "error"))[0].message, /403/);
assert.equal(await reasonFor("{"), "malformed");
assert.equal(await reasonFor(Buffer.from('{"type":"list"}')), "malformed");
assert.equal(await reasonFor(JSON.stringify({ type: "list", padding: "x".repeat(4096) })), "malformed");
assert.equal(await reasonFor(...Array(200).fill('{"type":"ping"}')), "too_fast");
for (let count = 0; count < 64; count++) {
  const socket = open({ localAddress: "192.168.5.1" });
  await once(socket, "open");
  socket.send('{"type":"list"}');
  await once(socket, "message");
}
assert.equal(await farewell(open({ localAddress: "192.168.5.1" })), "crowded");

for (const [flags, words] of [
  [["--web", "0.0.0.0:8080"], "Another program has TCP port 8080"],
  [["--web", "203.0.113.1:8081"], "needs HTTPS"],
  [["--web", ":8081", "--web-cert", "absent.pem", "--web-key", "absent.key"], '"absent.pem" cannot be used'],
]) {
  const { code, stdout, stderr } = await siguo("second", "serve", "--listen", "127.0.0.1", ...flags).ended;
  assert(code === 1 && stdout === "" && stderr.includes(words), stderr);
}
assert(!server.written.stderr.includes(new URL(link).pathname), "the log has the link's secret");

const browser = await launch();
const leader = await (await Phone.open(browser, link)).giveName("老王");
await leader.press("新开一桌", "开私人桌");
await leader.sees("点两枚棋子");
const table = new URL(leader.page.url()).hash.slice(1);
for (let number = 1; number < 24; number++) {
  const socket = open();
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "enter", goal: { to: "table", table }, ticket: String(number).padStart(32, "0") }));
}
await leader.until(({ roster }) => roster.members.length === 24);
await (await (await Phone.open(browser, leader.page.url())).giveName("晚到")).sees("这一桌已满 24 人");
await (await (await Phone.open(browser, `${link}#0123456789abcdef`)).giveName("更晚")).sees("这一桌已经散了");

const old = await Phone.open(browser, "about:blank");
await old.page.addInitScript(() => delete Element.prototype.replaceChildren);
await (await old.visit(link)).sees("这个浏览器太旧了");
await old.shot("too-old");
await browser.close();
process.exit();
