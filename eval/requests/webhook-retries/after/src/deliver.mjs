import { setTimeout as sleep } from "node:timers/promises";
import { signedHeaders } from "./sign.mjs";

const DELAYS_MS = [500, 2000, 8000];

const isTransient = (status) => status === 0 || status >= 500;

/** send resolves to { status }, with status 0 when there was no response. It never rejects. */
export async function deliver(send, endpoint, event, wait = sleep) {
  const body = JSON.stringify(event);
  const headers = signedHeaders(endpoint.secret, event.id, body);
  for (let attempts = 1; ; attempts++) {
    const { status } = await send(endpoint.url, { headers, body });
    if (!isTransient(status) || attempts > DELAYS_MS.length) {
      return { ok: status >= 200 && status < 300, status, attempts };
    }
    await wait(DELAYS_MS[attempts - 1]);
  }
}
