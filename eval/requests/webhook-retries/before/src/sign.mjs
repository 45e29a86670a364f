import { createHmac } from "node:crypto";

/** Receivers check the signature over every x- header and the body, and drop repeated event ids. */
export function signedHeaders(secret, eventId, body) {
  const signature = createHmac("sha256", secret)
    .update(`x-event-id:${eventId}\n${body}`)
    .digest("hex");
  return {
    "content-type": "application/json",
    "x-event-id": eventId,
    signature,
  };
}
