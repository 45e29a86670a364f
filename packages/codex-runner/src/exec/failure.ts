import { CodexError, type CodexErrorCode, type ErrorFacts } from "../error.ts";

const MAX_DETAIL_CHARACTERS = 1000;

export const SANDBOX_FIX =
  "Run `codex sandbox -- true` to see why the sandbox cannot start. On Linux it needs user namespaces, which containers and AppArmor often forbid.";
const REWORD = "It will do so again, so reword the request or leave out what set it off.";
const UNKNOWN = "Codex failed. Run `codex doctor` to check the installation.";

type Cause = [pattern: RegExp, code: CodexErrorCode | "region" | "policy", explanation: string];

// Codex reports failures as prose with no code. The first match wins.
const CAUSES: Cause[] = [
  [
    /Input exceeds the maximum length|No prompt provided/,
    "invalid-input",
    "Codex refused the prompt. Change it and try again.",
  ],
  [/no rollout found/, "thread-not-found", "Codex has no such thread. Start a new one."],
  [
    /already has an active writer/,
    "thread-busy",
    "Another Codex process is using this thread. Wait for it to end, or start a new thread.",
  ],
  [
    /is archived/,
    "thread-archived",
    "The thread is archived. Restore it with `codex unarchive`, or start a new one.",
  ],
  [/sandbox helper failed/, "sandbox", `Codex could not set up its sandbox. ${SANDBOX_FIX}`],
  [
    /Error loading (config|rules)|config(uration)?\.toml|config profile|unknown feature/i,
    "config",
    "Codex could not load its configuration. Correct it and try again.",
  ],
  [
    /unexpected argument|unrecognized subcommand/,
    "unsupported",
    "This version of Codex lacks an option that is needed. Install Codex 0.142 or later.",
  ],
  [
    /Missing environment variable/,
    "auth",
    "The key for Codex's model provider is not set. Set that variable and try again.",
  ],
  [
    /content_filter|content management policy/,
    "policy",
    `The content filter of the model's service stopped the request. ${REWORD}`,
  ],
  [
    /cyber_?security|(cyber|bio)_?policy|usage polic|policy.violation|invalid.prompt|was flagged/i,
    "policy",
    `The model's service refused the request under its usage policy. ${REWORD}`,
  ],
  [
    /Request too large.*(TPM|tokens per)/,
    "context-limit",
    "One request is larger than this account's rate limit allows in a minute, so waiting does not help. Send less at a time, or raise the limit.",
  ],
  [
    /context (window|length|size)|context_length|status:? 413/,
    "context-limit",
    "The request does not fit the model's context. Send less at a time, or start a new thread.",
  ],
  [
    /spend.limit/,
    "usage-limit",
    "The account has reached its spend limit. Raise it, or use another account.",
  ],
  [
    /territory not supported|unsupported_country|blocked by Cloudflare/i,
    "region",
    "The model's service does not take requests from this country or network. Check where your connection, VPN or proxy comes out, or use another provider.",
  ],
  [
    /To use Codex with your ChatGPT plan|usage_not_included/i,
    "usage-limit",
    "This account's plan does not include Codex. Change the plan, or use another account or an API key.",
  ],
  [
    /status:? 402/,
    "usage-limit",
    "The account must be paid for before it can use Codex. Check its billing, or use another account.",
  ],
  [
    /status:? 401|unauthorized|(sign|log) in again|refresh token/i,
    "auth",
    "Codex is not logged in, or its key was rejected. Run `codex login`, or check the key.",
  ],
  [
    /usage limit|quota exceeded|out of credits|spend cap/i,
    "usage-limit",
    "Codex has reached its usage limit. Wait for the limit to reset, or raise it.",
  ],
  [
    /status:? 429|rate limit/i,
    "rate-limit",
    "The API is limiting Codex's requests. Try again in a minute.",
  ],
  [
    /high demand|at capacity|status:? 5\d\d|server_error|error (occurred )?while processing your request/,
    "server",
    "The model's service is failing. Try again later.",
  ],
  [
    /stream disconnected|connection failed|error sending request|waiting for network|idle timeout|request timed out/i,
    "network",
    "Codex could not reach the model, or lost the connection. Check the network and any proxy, then try again.",
  ],
  [
    /^\s*\{|status:? 4\d\d/,
    "bad-request",
    "The API rejected the request. Check the model and the effort.",
  ],
  [/fatal error|internal error|os error|error while reading/i, "failed", UNKNOWN],
];

/** Of a refusal under a policy, Codex passes on only the service's own words. All else has words of Codex's. */
export const UNKNOWN_REFUSAL: Cause = [
  /^/,
  "policy",
  `The model's service refused the request, most likely under its usage policy. ${REWORD}`,
];

/** Turns Codex's description of a failure into an error with a code and a next step. */
export function explainFailure(
  description: string,
  facts: ErrorFacts,
  otherwise?: Cause,
): CodexError {
  const [, code = "failed", explanation = UNKNOWN] =
    CAUSES.find(([pattern]) => pattern.test(description)) ?? otherwise ?? [];
  const message = `${explanation}\nCodex said: ${redactAndClip(description)}`;
  return code === "region" || code === "policy"
    ? new CodexError("bad-request", message, { ...facts, reason: code })
    : new CodexError(code, message, facts);
}

/** The part of stderr that explains an exit. Logs and warnings come first, in good runs too. */
export function findFatalError(stderr: string): string {
  const start = stderr.search(/^(Error|error)\b/m);
  return (start === -1 ? stderr.slice(-MAX_DETAIL_CHARACTERS) : stderr.slice(start)).trim();
}

/** People sometimes paste their key as `env_key`, so a name is shown only if it looks like a variable's. */
export function isUsualVariableName(name: string): boolean {
  return /^[A-Z_]+\d{0,2}([A-Z_]+\d{0,2})?$|^[a-z]+(_[a-z]+)+$/.test(name);
}

/** Shortens Codex's message, and removes keys and quoted parts of its configuration, which may hold one. */
export function redactAndClip(text: string): string {
  const safe = text
    .replaceAll(/\bsk-[\w*-]+/g, "[key]")
    .replaceAll(/(?<=invalid (?:type|value): \w+ )["`].*["`](?=, expected)/g, "[value]")
    .replaceAll(/(?<=Missing environment variable: `)[^`]*/g, (name) =>
      isUsualVariableName(name) ? name : "[key]",
    )
    .replaceAll(/^ *\d* \|.*\n?/gm, "")
    .trim();
  return safe.length > MAX_DETAIL_CHARACTERS ? `${safe.slice(0, MAX_DETAIL_CHARACTERS)}…` : safe;
}
