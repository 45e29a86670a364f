import { createHmac, timingSafeEqual } from "node:crypto";

const LIFETIME_MS = 24 * 60 * 60 * 1000;

function sign(secret, params) {
  const payload = JSON.stringify(["file", "owner", "expires"].map((name) => params.get(name)));
  return createHmac("sha256", secret).update(payload).digest("hex");
}

/** The query string of a link that works for one day from `now`, in epoch milliseconds. */
export function createLink(secret, file, now) {
  const params = new URLSearchParams({
    file: file.id,
    owner: file.ownerId,
    expires: String(now + LIFETIME_MS),
  });
  params.set("signature", sign(secret, params));
  return params.toString();
}

/** What a link grants, or null if it has been altered or has expired. */
export function readLink(secret, queryString, now) {
  const params = new URLSearchParams(queryString);
  const given = Buffer.from(params.get("signature") ?? "");
  const expected = Buffer.from(sign(secret, params));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  if (!(Number(params.get("expires")) > now)) return null;
  return { fileId: params.get("file"), ownerId: params.get("owner") };
}
