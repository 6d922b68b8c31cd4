// The console's main flows in headless Chromium. SCREENSHOTS=DIR keeps a picture of every page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, afterEach, before, test } from "node:test";
import axe from "axe-core";
import { act, choosePassword, done, fill, PASSWORD, reveal, start } from "./rig.js";

/** Goes in every field that takes free text. If it ever became markup, it would leave an element. */
const MARKUP = `"'></textarea><img src=x data-injected><script>alert(1)</script>`;
const TEAM = `customers/${encodeURIComponent(MARKUP)}`;
const TEAM_PAGE = `/console/customers/view?id=${encodeURIComponent(MARKUP)}`;

let rig;
let page;

before(async () => {
  rig = await start();
  page = await rig.newPage();
  await choosePassword(page, rig.link);
});
after(() => rig.stop());
afterEach(() => assert.deepEqual(rig.faults, []));

async function showsMarkupAsText(where = page) {
  assert.ok((await where.locator("main").innerText()).includes(MARKUP), where.url());
  assert.equal(await where.locator("[data-injected]").count(), 0, where.url());
}

/** For a field that takes no free text. The refusal may quote it, but only as text. */
async function refusesMarkup(button, field, others = {}) {
  await (await fill(page, button, { ...others, [field]: MARKUP })).click();
  await page.getByRole("dialog").getByRole("alert").waitFor();
  assert.equal(await page.locator("[data-injected]").count(), 0, field);
  await page.reload();
}

const wallet = () => rig.api("GET", `${TEAM}/wallets/credits`);

test("a customer is found and given credit by keyboard alone", async () => {
  await rig.api("PUT", TEAM, { name: MARKUP, email: "<b>x</b>@example.com" });
  await page.goto("/console/customers");
  await page.keyboard.press("/");
  await page.keyboard.type(MARKUP);
  await page.keyboard.press("Enter");
  await page.waitForURL(/customers\/view/);
  for (
    let tabs = 0;
    (await page.evaluate(() => document.activeElement.textContent)) !== "Grant credit";
    tabs++
  ) {
    assert.ok(tabs < 30, "the button can be reached");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.keyboard.type("100");
  await page.getByRole("dialog").getByLabel("Reason").pressSequentially(MARKUP);
  await page.keyboard.press("Enter");
  await done(page, "Credit granted");
  assert.equal((await wallet()).balance, 100);
  await showsMarkupAsText();
});

test("a double click acts once, and so does a retry after a lost answer", async () => {
  await page.goto(TEAM_PAGE);
  await (await fill(page, "Grant credit", { Amount: "10", Reason: "twice" })).dblclick();
  await done(page, "Credit granted");

  await page.goto(TEAM_PAGE);
  await page.route("**/act", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const send = await fill(page, "Grant credit", { Amount: "10", Reason: "lost" });
  await send.click();
  await page.getByRole("alert").getByText("No answer came").waitFor();
  await send.click();
  await done(page, "Credit granted");
  assert.equal((await wallet()).balance, 120);
});

test("a refused refund is corrected in place; a hold is released; the wallet is frozen", async () => {
  const words = {
    member: MARKUP,
    reference: MARKUP,
    reason: MARKUP,
    metadata: { [MARKUP]: MARKUP },
  };
  await rig.api("POST", `${TEAM}/spends`, { amount: 30, ...words });
  await rig.api("POST", `${TEAM}/holds`, { amount: 5, ...words });
  await page.goto(TEAM_PAGE);
  const send = await fill(page, "Refund", { Amount: "31", Reason: MARKUP });
  await send.click();
  const alert = page.getByRole("dialog").getByRole("alert");
  await alert.getByText("30 credits of this spend").waitFor();
  await page.getByRole("dialog").getByLabel("Amount").fill("20");
  await send.click();
  await done(page, "Spend refunded");
  await showsMarkupAsText();
  await act(page, "Release", { Reason: MARKUP }, "Hold released");
  await act(page, "Freeze", {}, "Wallet frozen");
  const { available, frozen } = await wallet();
  assert.deepEqual({ available, frozen }, { available: 110, frozen: true });
  await page.getByRole("button", { name: "Unfreeze" }).click();
  await done(page, "Wallet unfrozen");
});

test("a grant is voided", async () => {
  await page.goto(TEAM_PAGE);
  await act(page, "Void", { Reason: MARKUP }, "Grant voided");
  await showsMarkupAsText();
  assert.equal((await wallet()).balance, 20);
});

test("a coupon is made, given codes, used and paused", async () => {
  await page.goto("/console/coupons");
  await act(page, "New percent off", { Code: MARKUP, Percent: "12.5" }, "Coupon created");
  await page.getByText("12.5% off").waitFor();
  await showsMarkupAsText();
  await page.goto("/console/coupons");
  await showsMarkupAsText();
  await act(page, "New amount off", { Amount: "3", "What it is for": MARKUP }, "Coupon created");
  await page.getByText("3 credits off").waitFor();
  await page.goto("/console/coupons");
  await act(
    page,
    "New credit coupon",
    { Amount: "5", "Uses in all": "2", "What it is for": MARKUP },
    "Coupon created",
  );
  await refusesMarkup("Generate codes", "Prefix");
  const codes = (await reveal(page, "Generate codes", { "How many": "3" })).split("\n");
  assert.equal(codes.length, 3);
  await rig.api("POST", `${TEAM}/redemptions`, { code: codes[0] });
  await page.getByRole("button", { name: "Pause" }).click();
  await done(page, "Coupon paused");
  await page.getByText("1 of 2").waitFor();
  await showsMarkupAsText();
  await act(page, "Change cap", { "Uses in all": "9" }, "Cap changed");
  await page.getByRole("button", { name: "Resume" }).click();
  await done(page, "Coupon resumed");
  await page.getByText("1 of 9").waitFor();
});

test("a gift card is issued, found by its code, topped up and voided", async () => {
  await page.goto("/console/gift-cards");
  const code = await reveal(page, "Issue card", { Amount: "50", "What it is for": MARKUP });
  await showsMarkupAsText();
  await refusesMarkup("Find by code", "Code");
  await act(page, "Find by code", { Code: code }, "Card found");
  await act(page, "Top up", { Amount: "7", Reason: MARKUP }, "Card topped up");
  await showsMarkupAsText();
  const claim = await rig.api("POST", `${TEAM}/gift-card-claims`, { code, amount: 7 });
  assert.equal(claim.remaining, 50);
  await act(page, "Void", { Reason: MARKUP }, "Card voided");
  assert.equal((await rig.api("GET", `gift-cards/${claim.gift_card}`)).status, "voided");
});

test("a plan is made, saved unchanged and retired", async () => {
  await page.goto("/console/plans");
  const terms = {
    Name: "pro",
    Amount: "100",
    Limit: "exports",
    Kind: "soft",
    Maximum: "9",
    Period: "day",
  };
  await refusesMarkup("Create plan", "Name");
  await refusesMarkup("Create plan", "Limit", { Name: "pro" });
  await act(page, "Create plan", terms, "Plan created");
  const plan = await rig.api("GET", "plans/pro");
  assert.deepEqual(plan.limits, {
    exports: { type: "metered", max: 9, period: "day", soft: true },
  });
  assert.equal(plan.allowances[0].amount, 100);
  await act(page, "Edit", {}, "Plan saved");
  assert.deepEqual(await rig.api("GET", "plans/pro"), plan);
  await act(page, "Retire", {}, "Plan retired");
  assert.equal((await rig.api("GET", "plans/pro")).retired, true);
});

test("a key is made and revoked", async () => {
  await page.goto("/console/keys");
  const headers = { authorization: `Bearer ${await reveal(page, "Create key", { Name: MARKUP })}` };
  const status = async () => (await fetch(`${rig.origin}/v1/assets`, { headers })).status;
  await showsMarkupAsText();
  assert.equal(await status(), 200);
  await (await fill(page.getByRole("row").last(), "Revoke")).click();
  await done(page, "Key revoked");
  assert.equal(await status(), 401);
});

test("further payments are reviewed from the overview", async () => {
  await page.goto("/console/payments");
  await act(page, "Add source", { Name: MARKUP, "Signing secret": "whsec_test" }, "Source added");
  const source = (await rig.api("GET", "webhook-sources")).data[0].id;
  const order = await rig.api("POST", `${TEAM}/orders`, {
    source,
    amount: 1,
    price: { amount: 1, currency: "usd" },
  });
  for (const payment of ["pi_first", "pi_second", MARKUP]) {
    await rig.api("POST", `${TEAM}/orders/${order.id}/fulfil`, { payment });
  }
  await page.goto("/console");
  await page.getByRole("link", { name: "2 payments to review" }).click();
  await showsMarkupAsText();
  await act(page, "Dismiss", { Reason: MARKUP }, "Payment dismissed");
  await act(page, "Credit", { Reason: MARKUP }, "Payment credited");
  const statuses = (await rig.api("GET", "payments")).data.map(({ status }) => status);
  assert.deepEqual(statuses.sort(), ["credited", "credited", "dismissed"]);
});

test("a failing endpoint needs attention, and its delivery is replayed", async (t) => {
  let status = 500;
  const receiver = createServer((_, response) => response.writeHead(status).end());
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  t.after(() => receiver.close());
  const reloadUntil = async (text) => {
    while (!(await page.locator("main .badge").getByText(text).count())) await page.reload();
  };

  await page.goto("/console/webhooks");
  const URL = `http://127.0.0.1:${receiver.address().port}/?${encodeURI(MARKUP)}`;
  assert.match(await reveal(page, "Add endpoint", { URL, "Event types": "wallet.low" }), /^whsec_/);
  await page.getByRole("cell").getByRole("link").click();
  await page.getByRole("button", { name: "Send a test event" }).click();
  await done(page, "Test event queued");
  await page.goto("/console");
  await reloadUntil("Failing");
  await page.getByRole("link", { name: /127.0.0.1/ }).click();
  status = 204;
  await page.getByRole("button", { name: "Replay", exact: true }).click();
  await done(page, "Queued");
  await reloadUntil("Succeeded");

  assert.match(await reveal(page, "Rotate secret"), /^whsec_/);
  await refusesMarkup("Edit", "Event types");
  await act(page, "Edit", { Sending: "false" }, "Endpoint saved");
  assert.equal((await rig.api("GET", "webhook-endpoints")).data[0].status, "disabled");
});

test("a file is imported, and an export is followed to its end and downloaded", async () => {
  await page.goto("/console/jobs");
  const send = await fill(page, "Import");
  const buffer = Buffer.from("customer,amount,category,reference\nimported,42,paid,row-1\n");
  await page
    .getByLabel(/^File/)
    .setInputFiles({ name: `${MARKUP}.csv`, mimeType: "text/csv", buffer });
  await send.click();
  await page.getByText("Completed", { exact: true }).waitFor();
  assert.equal((await rig.api("GET", "customers/imported/wallets/credits")).balance, 42);

  await page.goto("/console/jobs");
  await (await fill(page, "Export", { What: "balances" })).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the result").click(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /imported,credits,42/);
});

test("markup in a file and its options is harmless, and a failed job can be resumed", async () => {
  await page.goto("/console/jobs");
  const send = await fill(page, "Import", { What: "codes" });
  const buffer = Buffer.from(`code,coupon,"${MARKUP.replaceAll('"', '""')}"\nA,B,C\n`);
  await page.getByLabel(/^File/).setInputFiles({ name: "codes.csv", mimeType: "text/csv", buffer });
  await page.getByText("If the file leaves something open").click();
  for (const option of [/^Sheet/, /^Coupon's id/]) await page.getByLabel(option).fill(MARKUP);
  await page.getByLabel(/^Columns to ignore/).fill(`not ${MARKUP}`);
  await send.click();
  await page.getByRole("button", { name: "Resume" }).click();
  await page.getByText("Attempts").waitFor();
  await page.getByText("Failed", { exact: true }).waitFor();
  assert.equal(await page.locator("[data-injected]").count(), 0);
});

test("a source's missed events are fetched by a job, which is cancelled", async () => {
  const secrets = { secrets: ["whsec_test"], api_key: "rk_test_example" };
  const { id } = await rig.api("POST", "webhook-sources", { provider: "stripe", ...secrets });
  await page.goto(`/console/payments/sources/${id}`);
  await page.getByRole("button", { name: "Fetch missed events" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByText("Cancelled", { exact: true }).waitFor();
});

test("support is invited, and works without JavaScript", async () => {
  await page.goto("/console/operators");
  const link = await reveal(page, "Add operator", { Name: MARKUP, "Daily cap": "5" });
  await showsMarkupAsText();
  const support = await rig.newPage({ javaScriptEnabled: false });
  await choosePassword(support, link);
  await support.getByRole("button", { name: "Sign out" }).click();
  await support.waitForURL(/login/);
  await support.goto(TEAM_PAGE);
  await support.getByLabel("Name or e-mail").fill(MARKUP);
  await support.getByLabel("Password").fill(PASSWORD);
  await support.getByRole("button", { name: "Sign in" }).click();
  await act(support, "Grant credit", { Amount: "5", Reason: MARKUP }, "Credit granted");
  await (await fill(support, "Grant credit", { Amount: "1", Reason: "more" })).click();
  await support.getByRole("alert").getByText("5 credits a day").waitFor();
  await page.goto("/console/audit");
  await showsMarkupAsText();

  await page.goto("/console/operators");
  await act(page, "Change", { Role: "viewer" }, "Access changed");
  await support.goto(TEAM_PAGE);
  assert.equal(await support.getByRole("button", { name: "Grant credit" }).count(), 0);
});

test("every page of the demo fits a desktop and a phone, and passes axe", async () => {
  const demo = await rig.newPage();
  await choosePassword(demo, (await rig.run("demo")).match(/http:\S+/)[0]);
  while (await demo.getByText("No credit has moved").count()) await demo.reload();

  const addresses = await demo
    .locator(".side nav a")
    .evaluateAll((links) => links.map((link) => link.pathname));
  for (const list of ["coupons", "gift-cards", "payments/sources", "webhooks", "jobs"]) {
    await demo.goto(`/console/${list.split("/")[0]}`);
    addresses.push(
      await demo.locator(`main a[href^="/console/${list}/"]`).first().getAttribute("href"),
    );
  }
  addresses.push("/console/customers/view?id=team-1", "/console/missing", "/console/login");
  const screens = { desktop: [1280, 800, "light"], phone: [375, 700, "dark"] };
  for (const [screen, [width, height, colorScheme]] of Object.entries(screens)) {
    await demo.setViewportSize({ width, height });
    await demo.emulateMedia({ colorScheme });
    for (const address of addresses) {
      await demo.goto(address);
      const name = `${screen}${address.replace(/[0-9a-f-]{36}|view\?.*/, "one").replaceAll("/", "-")}`;
      if (process.env.SCREENSHOTS)
        await demo.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
      if ((await demo.evaluate(() => document.documentElement.scrollWidth)) > width)
        rig.faults.push(`${name} overflows`);
      await demo.evaluate(axe.source);
      const { violations } = await demo.evaluate("axe.run()");
      rig.faults.push(...violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`));
    }
  }
  assert.deepEqual(rig.faults, []);
});
