// Replaces credentials with `[secret: <kind>]`, in all that a review sends or keeps.

/**
 * The rules of secretlint's preset that are used. Of the others, one obeys comments in the code, and
 * those for private keys and URLs miss common forms, which the patterns below take instead.
 */
const KINDS = new Map(
  Object.entries({
    "1password": "1Password token",
    anthropic: "Anthropic key",
    aws: "AWS key",
    github: "GitHub token",
    linear: "Linear key",
    npm: "npm token",
    openai: "OpenAI key",
    sendgrid: "SendGrid key",
    shopify: "Shopify key",
    slack: "Slack token",
  }).map(([name, kind]) => [`@secretlint/secretlint-rule-${name}`, kind]),
);

/** secretlint's time grows with the square of what it finds, so it gets a text in pieces that no token spans. */
const PIECE = /[^]{1,10000}[^\n,]*/g;

const PRIVATE_KEY =
  /(?<=-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[^]){1,20000}/g;
const MIN_KEY_LINE_CHARACTERS = 40;

const URL_PASSWORD =
  /(:\/\/([^\s/:]*):)(?!\d+[?#])([^\s/\\'"`<>{}]+(?:\\x[^\s/\\'"`<>{}]+)*)(?=@(?!sha\d+:))/g;
const VARIABLE = /^(\$(\(|[A-Z\d_]+$|[a-z_]+([A-Z][a-z]+)*$)|%(?![\dA-Fa-f]{2}))/;
const PLACEHOLDER = /^((my|your_?)?password|pass|pwd?|secret|token|changeme|x+|[*.]+)$/i;

const NPMRC_LOGIN = /(\b_(?:auth|authToken|password) *= *)(?!["']?\$|\[secret)\S+/g;

const NUL = /\0|⟦\\x00⟧/g;

export const MASK_START = "[secret: ";
export const MASK: RegExp = /\[secret: [\w ]+\]/;

/** It keeps every line end, so line numbers hold. `path` is the file that `text` is the whole of, if it is one. */
export async function maskSecrets(text: string, path: string = ""): Promise<string> {
  const masked = await maskAsItIs(text, path);
  // UTF-16 that was added to other text, as by PowerShell's `>>`, has a NUL after each letter.
  const joined = masked.replaceAll(NUL, "");
  if (joined === masked) return masked;
  const lines = masked.split("\n");
  const joinedLines = (await maskAsItIs(joined, path)).split("\n");
  return joinedLines
    .map((line, at) => (line === lines[at]?.replaceAll(NUL, "") ? lines[at] : line))
    .join("\n");
}

async function maskAsItIs(text: string, path: string): Promise<string> {
  let masked = "";
  for (const piece of text.match(PIECE) ?? []) masked += await maskTokens(piece);
  if (path.endsWith(".npmrc")) masked = masked.replaceAll(NPMRC_LOGIN, `$1${maskOf("npm login")}`);
  return masked.replaceAll(PRIVATE_KEY, maskKeyLines).replaceAll(URL_PASSWORD, maskPassword);
}

/** Masks every string in plain data. */
export async function maskAll<Value>(value: Value): Promise<Value> {
  if (typeof value === "string") return (await maskSecrets(value)) as Value;
  if (typeof value !== "object" || value === null) return value;
  const entries: [string, unknown][] = [];
  for (const [key, field] of Object.entries(value)) entries.push([key, await maskAll(field)]);
  return (
    Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)
  ) as Value;
}

/** The whole file is searched, because a hunk may show only the middle of a private key. */
export async function maskPatch(file: {
  path: string;
  patch: string;
  before: string;
  after: string;
}): Promise<string> {
  const { path, patch } = file;
  if (!patch.includes("\n@@ ")) return patch;
  const masks = new Map<string, string>();
  for (const side of [file.before, file.after]) {
    const masked = await maskSecrets(side, path);
    if (masked === side) continue;
    const lines = side.split("\n");
    for (const [at, line] of masked.split("\n").entries())
      if (line !== lines[at]) masks.set(lines[at] ?? "", line);
  }
  if (masks.size === 0) return patch;
  // Git ends a hunk's header with the start of an earlier line, which may be part of a secret.
  const maskLine = (line: string) =>
    /^@@ [^@]+ @@/.exec(line)?.[0] ?? line.charAt(0) + (masks.get(line.slice(1)) ?? line.slice(1));
  return patch.split("\n").map(maskLine).join("\n");
}

async function maskTokens(text: string): Promise<string> {
  const [{ lintSource }, preset] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  const rules = preset.rules
    .filter(({ meta }) => KINDS.has(meta.id))
    .map((rule) => ({
      id: rule.meta.id,
      rule,
      // The id of an AWS key is masked, and the number of an account is not.
      options: { enableIDScanRule: true },
      allowMessageIds: ["AWSAccountID"],
    }));
  // The rules miss a token that follows a letter, as it does after an escape. Spaces keep its place.
  const content = text.replaceAll(/\\[nrt]|%[\dA-F]{2}/g, ({ length }) => " ".repeat(length));
  const source = { content, filePath: "text", contentType: "text" } as const;
  const { messages } = await lintSource({ source, options: { config: { rules } } });

  let [masked, done] = ["", 0];
  for (const { ruleId, range, data } of messages.toSorted((a, b) => a.range[0] - b.range[0])) {
    // Some rules' ranges begin at the name before the value, so the value is looked up.
    const value = String(Object.values(data ?? {})[0]);
    const start = content.indexOf(value, range[0]);
    if (start < done) continue;
    masked += text.slice(done, start) + maskOf(KINDS.get(ruleId));
    done = start + value.length;
  }
  return masked + text.slice(done);
}

/** Masks a key's long lines and its short last one, and leaves the quotes and code around them. */
function maskKeyLines(body: string, at: number, text: string): string {
  // Code that reads keys has the first line too, with neither a key nor the last line after it.
  if (!text.startsWith("-----END", at + body.length) && !/^(\\[nr]|\W){0,20}[\w+/]{40}/.test(body))
    return body;
  let previous = "";
  return body.replaceAll(/\\[nr]|[a-z\d](?:[a-z\d+/=]|\\\/)*/gi, (word) => {
    if (word.startsWith("\\")) return word;
    const isKey = Math.max(word.length, previous.length) >= MIN_KEY_LINE_CHARACTERS;
    previous = word;
    return isKey ? maskOf("private key") : word;
  });
}

function maskPassword(whole: string, start: string, user: string, password: string): string {
  const isReal = password !== user && !VARIABLE.test(password) && !PLACEHOLDER.test(password);
  return isReal ? start + maskOf("password") : whole;
}

export function maskOf(kind: string = "key"): string {
  return `${MASK_START}${kind}]`;
}
