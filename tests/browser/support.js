// A server, and phones that play on it by touch. `SIGUO` names the program, and `SIGUO_SHOTS` a folder for screenshots.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

assert(Object.keys(networkInterfaces()).every((name) => name === "lo" || name.startsWith("lab")), "run this in a network namespace of its own");

export const scratch = mkdtempSync(join(tmpdir(), "siguo-browser-"));
const children = [];
process.on("exit", () => {
  for (const child of children) child.kill(child.spawnfile === "nginx" ? "SIGTERM" : "SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

/** `lines` yields its output, and `ended` its exit code with all that it wrote. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, options);
  children.push(child);
  const written = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (written[stream] += text));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, written, lines, ended: once(child, "close").then(([code]) => ({ code, ...written })) };
}

export const siguo = (home, ...args) => start(process.env.SIGUO, ["--lang", "en", ...args], { env: { ...process.env, SIGUO_HOME: join(scratch, home) } });

export async function serve(home, ...flags) {
  const server = siguo(home, "serve", "--listen", "127.0.0.1", ...(flags.includes("--web") ? flags : ["--web", "127.0.0.1", ...flags]));
  const [invitation, link] = [(await server.lines.next()).value, (await server.lines.next()).value];
  assert(link, server.written.stderr);
  const kill = () => (server.child.kill("SIGKILL"), server.ended);
  return { ...server, invitation, link, kill };
}

/** The last block of code in that language on a page of `docs/reference`. */
export function documented(page, language) {
  const text = readFileSync(new URL(`../../docs/reference/${page}`, import.meta.url), "utf8");
  return text.split(`\`\`\`${language}\n`).pop().split("```")[0];
}

export const launch = (...args) =>
  chromium.launch({ executablePath: execFileSync("which", ["chromium"]).toString().trim(), args: ["--no-proxy-server", ...args] });

export class Phone {
  static async open(browser, link, { locale = "zh-CN", width = 360, height = 640, ...rest } = {}) {
    const deviceScaleFactor = process.env.SIGUO_SHOTS ? 2 : 1;
    const context = await browser.newContext({ locale, viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor, ...rest });
    context.setDefaultTimeout(60_000);
    return new Phone(await context.newPage()).visit(link);
  }

  constructor(page) {
    this.page = page;
    this.faults = [];
    this.requests = [];
    this.heard = [];
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.heard.push(JSON.parse(payload))));
  }

  async visit(link) {
    await this.page.goto(link);
    return this;
  }

  async giveName(name) {
    await this.page.locator("input").fill(name);
    await this.page.locator("form button").tap();
    return this;
  }

  async press(...labels) {
    for (const label of labels) {
      const within = (await this.page.locator("#sheet").isVisible()) ? "#sheet" : "#screen";
      await this.page.locator(within).getByRole("button", { name: label }).first().tap();
    }
  }

  async sees(text) {
    try {
      await this.page.getByText(text).filter({ visible: true }).first().waitFor();
    } catch (error) {
      throw new Error(`no "${text}" in: ${await this.page.locator("body").innerText()}\n${this.faults}`, { cause: error });
    }
  }

  state() {
    return this.page.evaluate(async () => (await import("./phone/state.js")).state);
  }

  async until(isSo) {
    for (const started = Date.now(); !isSo(await this.state()); await this.page.waitForTimeout(40)) {
      assert(Date.now() - started < 60_000, `waited in vain for ${isSo}\n${this.faults}`);
    }
  }

  /** A piece goes by the point on which it began. */
  piece(id) {
    return this.page.locator(`[data-piece="${id}"]`);
  }

  async touch(locator, [right, down] = [0, 0]) {
    await this.page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
    // The board may be drawn anew between finding an element and measuring it.
    const { x, y, width, height } = (await locator.boundingBox()) ?? (await locator.boundingBox());
    await this.page.touchscreen.tap(x + width / 2 + right, y + height / 2 + down);
  }

  /** Taps a piece and then its target, and confirms if the page asks. */
  async move(id, to) {
    await this.touch(this.piece(id));
    await this.touch(this.page.locator(`[data-point="${to}"]`).first());
    await this.page.locator(".confirm, .board:not(:has(.selected))").first().waitFor();
    if (await this.page.locator(".confirm").isVisible()) await this.page.locator(".confirm").tap();
  }

  async awaitTurn() {
    await this.until(({ game }) => game?.turn);
    const { game } = await this.state();
    const last = game.steps.findLast((step) => step.move)?.move;
    if (last) await this.page.locator(`.moved[data-piece="${last.piece}"]`).waitFor({ state: "attached" });
    return game;
  }

  /** One of the moves that the host has listed. */
  async playAnyMove() {
    const game = await this.awaitTurn();
    const [from, to] = game.turn.moves[game.steps.length % game.turn.moves.length].split("-");
    const arrival = game.steps.findLast(({ move }) => move?.route.at(-1) === from && (move.fight?.outcome ?? "won") === "won");
    await this.move(arrival?.move.piece ?? from, to);
    await this.until((state) => state.game.steps.length > game.steps.length);
  }

  async shot(name) {
    if (!process.env.SIGUO_SHOTS) return;
    await this.page.waitForTimeout(700);
    await this.page.screenshot({ path: join(process.env.SIGUO_SHOTS, `${name}.png`) });
  }
}

/** An army whose commander stands front left, and whose flag lies behind its weakest pieces on the right. */
export const RAIDER = "司军旅师排\n师○团○排\n旅炸○炸连\n团○营○连\n雷雷营连排\n雷兵兵旗兵";
