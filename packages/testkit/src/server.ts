import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Server {
  url: string;
  close(): Promise<void>;
}

export type Handler = (
  request: IncomingMessage,
  body: string,
  response: ServerResponse,
) => void | Promise<void>;

/** Listens on loopback. As a proxy it refuses everything, so that no test reaches further. */
export async function startServer(handle: Handler): Promise<Server> {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith("/")) return void response.writeHead(403).end();
    text(request)
      .then((body) => handle(request, body, response))
      .catch((error: unknown) => {
        if (!response.headersSent) response.writeHead(400);
        response.end(`The scripted server failed: ${String(error)}`);
      });
  });
  for (const [event, status] of [
    ["connect", "403 Forbidden"],
    // Codex's built-in provider tries a WebSocket first, and takes 426 as "use plain HTTP".
    ["upgrade", "426 Upgrade Required"],
  ] as const) {
    server.on(event, (_request, socket) => {
      socket.on("error", () => {}).end(`HTTP/1.1 ${status}\r\ncontent-length: 0\r\n\r\n`);
    });
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

export function sendEvents(
  response: ServerResponse,
  events: { type: string; [key: string]: unknown }[],
): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(
    events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
  );
}
