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

const PRIVATE_KEY =
  /(?<=-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[^]){1,20000}/g;
const MIN_KEY_LINE_CHARACTERS = 40;

const URL_PASSWORD = /(:\/\/([^\s/:@]*):)(?!\d+[?#])([^\s/\\'"`<>{}]+)(?=@(?!sha\d+:))/g;
const PLACEHOLDER =
  /^(\$|%(?![\da-f]{2})|(\w*password|pass|pwd?|secret|token|changeme|x+|[*.]+)$)/i;

export const MASK_START = "[secret: ";

/** It keeps every line end, so line numbers hold. `path` is the file that `text` is the whole of, if it is one. */
export async function maskSecrets(text: string, path: string = ""): Promise<string> {
  return (await maskTokens(text, path))
    .replaceAll(PRIVATE_KEY, maskKeyLines)
    .replaceAll(URL_PASSWORD, (whole, start: string, user: string, password: string) =>
      password === user || PLACEHOLDER.test(password) ? whole : start + maskOf("password"),
    );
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
export async function maskPatch({
  path,
  patch,
  sides,
}: {
  path: string;
  patch: string;
  sides: string[];
}): Promise<string> {
  const masks = new Map<string, string>();
  for (const side of sides) {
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

async function maskTokens(content: string, filePath: string): Promise<string> {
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
  // With no path, the rules take the text for every kind of file.
  const source = { content, filePath: filePath || "text", contentType: "text" } as const;
  const { messages } = await lintSource({ source, options: { config: { rules } } });

  let [masked, done] = ["", 0];
  for (const { ruleId, range, data } of messages.toSorted((a, b) => a.range[0] - b.range[0])) {
    // Some rules' ranges begin at the name before the value, so the value is looked up.
    const value = String(Object.values(data ?? {})[0]);
    const start = content.indexOf(value, range[0]);
    if (start < done) continue;
    masked += content.slice(done, start) + value.replaceAll(/.+/g, maskOf(KINDS.get(ruleId)));
    done = start + value.length;
  }
  return masked + content.slice(done);
}

/** Masks a key's long lines and its short last one, and leaves the quotes and code around them. */
function maskKeyLines(body: string): string {
  let previous = "";
  return body.replaceAll(/\\[nr]|[a-z\d][a-z\d+/=]*/gi, (word) => {
    if (word.startsWith("\\")) return word;
    const isKey = Math.max(word.length, previous.length) >= MIN_KEY_LINE_CHARACTERS;
    previous = word;
    return isKey ? maskOf("private key") : word;
  });
}

function maskOf(kind: string = "key"): string {
  return `${MASK_START}${kind}]`;
}
