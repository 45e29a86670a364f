// A frame is a 32-bit big-endian length followed by that many bytes.
const HEADER_BYTES = 4;
const MAX_PAYLOAD_BYTES = 64 * 1024;

export function encodeFrame(payload) {
  if (payload.length > MAX_PAYLOAD_BYTES) throw new RangeError("Frame too large");
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(payload.length);
  return Buffer.concat([header, payload]);
}

/**
 * Reassembles frames from a byte stream. Use one for each connection, and
 * discard it once it has thrown.
 */
export class FrameDecoder {
  #buffered = Buffer.alloc(0);

  /** Returns the payloads that `chunk` completes. */
  push(chunk) {
    this.#buffered = Buffer.concat([this.#buffered, chunk]);
    const payloads = [];
    for (let payload = this.#next(); payload !== null; payload = this.#next()) {
      payloads.push(payload);
    }
    return payloads;
  }

  #next() {
    if (this.#buffered.length < HEADER_BYTES) return null;
    const length = this.#buffered.readUInt32BE(0);
    if (length > MAX_PAYLOAD_BYTES) throw new RangeError("Frame too large");
    const end = HEADER_BYTES + length;
    if (this.#buffered.length < end) return null;
    const payload = this.#buffered.subarray(HEADER_BYTES, end);
    this.#buffered = this.#buffered.subarray(end);
    return payload;
  }
}
