// Holds credit for a piece of work and captures what it cost, with retries that are safe.
// The types come from `npm run generate`, which reads $SPENDONCE_URL/openapi.json.

import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./spendonce.js";

type ApiResult<T> = { data?: T; error?: components["schemas"]["Problem"]; response: Response };

/** Retries `send` with one idempotency key until it gets a final response. */
async function sendWithRetry<T>(
  send: (header: { "Idempotency-Key": string }) => Promise<ApiResult<T>>,
): Promise<T> {
  const key = crypto.randomUUID();
  for (const delayMs of [100, 500, 2000, 5000, 10_000]) {
    // A request without a response may have committed. The key makes the retry safe.
    const result = await send({ "Idempotency-Key": key }).catch(() => undefined);
    if (result?.data) return result.data;
    if (result && result.response.status < 500 && result.error?.code !== "request_in_progress") {
      throw new Error(result.error?.detail);
    }
    await sleep(delayMs);
  }
  throw new Error(`no final response; retry later with Idempotency-Key ${key}`);
}

const client = createClient<paths>({
  baseUrl: process.env.SPENDONCE_URL,
  headers: { Authorization: `Bearer ${process.env.SPENDONCE_API_KEY}` },
});
const customer = "team-typescript";

await sendWithRetry((header) =>
  client.POST("/v1/customers/{customer}/grants", {
    params: { path: { customer }, header },
    body: { amount: 100 },
  }),
);
const hold = await sendWithRetry((header) =>
  client.POST("/v1/customers/{customer}/holds", {
    params: { path: { customer }, header },
    body: { amount: 40 },
  }),
);
// The work is done here, and turns out to cost 25.
const spend = await sendWithRetry((header) =>
  client.POST("/v1/customers/{customer}/holds/{id}/capture", {
    params: { path: { customer, id: hold.id }, header },
    body: { amount: 25 },
  }),
);
console.log(`spent ${spend.amount}, ${spend.available} left`);
