import { signedHeaders } from "./sign.mjs";

/** send resolves to { status }, with status 0 when there was no response. It never rejects. */
export async function deliver(send, endpoint, event) {
  const body = JSON.stringify(event);
  const headers = signedHeaders(endpoint.secret, event.id, body);
  const { status } = await send(endpoint.url, { headers, body });
  return { ok: status >= 200 && status < 300, status };
}
