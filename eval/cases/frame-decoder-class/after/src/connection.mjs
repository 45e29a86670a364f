import { encodeFrame, FrameDecoder } from "./frames.mjs";

/** Answers each frame from an untrusted peer. Any error ends the connection for good. */
export function createConnection(peer, respond) {
  const decoder = new FrameDecoder();
  let closed = false;
  return function onData(chunk) {
    if (closed) return;
    try {
      for (const payload of decoder.push(chunk)) peer.write(encodeFrame(respond(payload)));
    } catch (error) {
      closed = true;
      peer.close(error);
    }
  };
}
