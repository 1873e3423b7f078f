// The two ways to the internet that docs/reference/network.md shows: a certificate of the server's own, and nginx in front of it.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { X509Certificate, createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Phone, documented, launch, scratch, serve, start } from "./support.js";

execSync("ip address add 203.0.113.1/32 dev lo");
process.chdir(scratch);
const subject = "-subj /CN=club.example -addext subjectAltName=DNS:club.example";
execSync(`openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject} -keyout privkey.pem -out fullchain.pem`, { stdio: "ignore" });
const publicKey = new X509Certificate(readFileSync("fullchain.pem")).publicKey.export({ type: "spki", format: "der" });
const trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`;
const browser = await launch("--host-resolver-rules=MAP club.example 203.0.113.1", trust);
const commands = documented("network.md", "sh").trim().split("\n").filter((line) => line.startsWith("siguo serve"));
assert.equal(commands.length, 2);

for (const command of commands) {
  const server = await serve("server", ...command.split(" ").slice(2));
  assert.match(server.link, /^https:\/\/club\.example\/\w{16}\/$/);
  if (!command.includes("--web-cert")) {
    const site = documented("network.md", "nginx").replaceAll("/etc/ssl/club", scratch);
    writeFileSync("nginx.conf", `daemon off; pid ${scratch}/nginx.pid; events {} http { access_log off; ${site} }`);
    start("nginx", ["-e", "stderr", "-c", `${scratch}/nginx.conf`]);
    while (!execSync("ss -Hltn").includes(":443 ")) await sleep(50);
  }
  const phone = await (await Phone.open(browser, server.link)).giveName(`第${commands.indexOf(command)}位`);
  await phone.press("新开一桌", "两人", /^开桌/, "空位", "加电脑", "新兵", "完成布阵");
  await phone.playAnyMove();
  await phone.awaitTurn();
  assert.deepEqual(phone.faults, []);
  await phone.page.evaluate(async () => {
    const socket = new WebSocket(new URL("socket", location.href), "siguo-2");
    socket.onopen = () => socket.send("{");
    await new Promise((closed) => (socket.onclose = closed));
  });
  assert.match(server.written.stderr, /from=203\.0\.113\.1/, "the guest's own address is known");
  await phone.page.context().close();
  await server.kill();
}
await browser.close();
process.exit();
