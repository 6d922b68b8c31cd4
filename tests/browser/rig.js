// A first run of the real program, on its private PostgreSQL, and a browser to look at it with.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

export const PASSWORD = "a long enough password";
const BINARY = process.env.SPENDONCE ?? join(import.meta.dirname, "../../target/debug/spendonce");

export async function start() {
  const directory = mkdtempSync(join(tmpdir(), "spendonce-browser-"));
  // Under root, PostgreSQL runs as another user.
  chmodSync(directory, 0o711);
  // Stands in for Stripe, and always says to come back, so a sync runs until it is cancelled.
  const stripe = createServer((_, response) => response.writeHead(429).end());
  await once(stripe.listen(0, "127.0.0.1"), "listening");
  const env = {
    PATH: process.env.PATH,
    SPENDONCE_DATA_DIR: join(directory, "data"),
    SPENDONCE_LOG: "warn",
    SPENDONCE_ALLOW_NETWORKS: "127.0.0.1/32",
    SPENDONCE_STRIPE_URL: `http://127.0.0.1:${stripe.address().port}`,
  };
  const server = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");

  let key;
  let link;
  for await (const line of createInterface(server.stdout)) {
    key ??= line.match(/so_live_\w+/)?.[0];
    link = line.match(/http:\S+welcome\S+/)?.[0];
    if (link) break;
  }
  assert.ok(link, "the first run prints a link");
  server.stdout.resume();
  const { origin } = new URL(link);

  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  /** Script errors, breaches of the content policy, and requests to anywhere else. */
  const faults = [];

  return {
    link,
    origin,
    faults,

    async run(...args) {
      return (await promisify(execFile)(BINARY, [...args, "--url", origin], { env })).stdout;
    },

    async api(method, path, body) {
      const headers = { authorization: `Bearer ${key}`, "idempotency-key": crypto.randomUUID() };
      const response = await fetch(`${origin}/v1/${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      const reply = await response.json();
      assert.ok(response.ok, JSON.stringify(reply));
      return reply;
    },

    async newPage(options) {
      const context = await browser.newContext({
        baseURL: origin,
        viewport: { width: 1280, height: 800 },
        ...options,
      });
      context.setDefaultTimeout(60_000);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) => /Content Security/.test(message.text()) && faults.push(message.text()),
      );
      page.on(
        "request",
        (request) => request.url().startsWith(origin) || faults.push(request.url()),
      );
      return page;
    },

    async stop() {
      await browser.close();
      server.kill();
      await exited;
      stripe.close();
      rmSync(directory, { recursive: true });
    },
  };
}

export async function choosePassword(page, link) {
  await page.goto(link);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Overview" }).waitFor();
}

/** Opens a button's dialog and fills it in. Returns the button that sends it. */
export async function fill(page, button, fields = {}) {
  await page.getByRole("button", { name: button, exact: true }).first().click();
  const dialog = page.getByRole("dialog");
  for (const [name, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(new RegExp(`^${RegExp.escape(name)}`)).first();
    const isChoice = await field.evaluate((element) => element.matches("select"));
    await (isChoice ? field.selectOption(value) : field.fill(value));
  }
  return dialog.locator("footer button").first();
}

export async function done(page, message) {
  await page.getByRole("status").getByText(message).waitFor();
}

export async function act(page, button, fields, message) {
  await (await fill(page, button, fields)).click();
  await done(page, message);
}

/** Sends a form whose answer is shown once, and returns that. */
export async function reveal(page, button, fields) {
  await (await fill(page, button, fields)).click();
  const secret = await page.locator("pre.secret").textContent();
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Done" }).click()]);
  return secret;
}
