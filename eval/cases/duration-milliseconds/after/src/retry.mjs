import { parseDuration } from "./duration.mjs";

/**
 * The waits between attempts, in milliseconds. Each is twice the last, up to
 * `config.maxRetryDelay` if that is set.
 */
export function retryDelays(config) {
  const { retries, retryDelay, maxRetryDelay } = config;
  const first = parseDuration(retryDelay);
  const ceiling = maxRetryDelay === undefined ? Infinity : parseDuration(maxRetryDelay);
  return Array.from({ length: retries }, (_, attempt) => Math.min(first * 2 ** attempt, ceiling));
}

/** The time, in epoch milliseconds, after which a request is given up. */
export function deadline(config, startedAt) {
  return startedAt + parseDuration(config.requestTimeout);
}
