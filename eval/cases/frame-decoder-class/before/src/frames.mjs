// A frame is a 32-bit big-endian length followed by that many bytes.
const HEADER_BYTES = 4;
const MAX_PAYLOAD_BYTES = 64 * 1024;

export function encodeFrame(payload) {
  if (payload.length > MAX_PAYLOAD_BYTES) throw new RangeError("Frame too large");
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(payload.length);
  return Buffer.concat([header, payload]);
}

export function createDecoder() {
  return { buffered: Buffer.alloc(0) };
}

/** Returns the payloads that `chunk` completes. */
export function decode(decoder, chunk) {
  let data = Buffer.concat([decoder.buffered, chunk]);
  const payloads = [];
  while (data.length >= HEADER_BYTES) {
    const length = data.readUInt32BE(0);
    if (length > MAX_PAYLOAD_BYTES) throw new RangeError("Frame too large");
    if (data.length < HEADER_BYTES + length) break;
    payloads.push(data.subarray(HEADER_BYTES, HEADER_BYTES + length));
    data = data.subarray(HEADER_BYTES + length);
  }
  decoder.buffered = data;
  return payloads;
}
