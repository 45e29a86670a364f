import { parseDuration } from "./duration.mjs";

/** The waits between attempts, in milliseconds. Each is twice the last. */
export function retryDelays(config) {
  const first = parseDuration(config.retryDelay) * 1000;
  return Array.from({ length: config.retries }, (_, attempt) => first * 2 ** attempt);
}

/** The time, in epoch milliseconds, after which a request is given up. */
export function deadline(config, startedAt) {
  return startedAt + parseDuration(config.requestTimeout) * 1000;
}
