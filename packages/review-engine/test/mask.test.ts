import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { maskAll, maskPatch, maskSecrets } from "../src/change/mask.ts";
import { maskTyped } from "../src/request/mask-typed.ts";

// Put together here, so that no scanner takes this file for a leak.
const filler = (length: number) => "aB3dE6gH9k".repeat(20).slice(0, length);
const GITHUB = `ghp_${filler(36)}`;

const pem = { type: "pkcs8", format: "pem" } as const;
const rsa = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey;
const ec = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey;
const KEYS = {
  RSA: String(rsa.export(pem)),
  "encrypted RSA": String(
    rsa.export({ ...pem, type: "pkcs1", cipher: "aes-128-cbc", passphrase: "x" }),
  ),
  EC: String(ec.export({ ...pem, type: "sec1" })),
  Ed25519: String(generateKeyPairSync("ed25519").privateKey.export(pem)),
};

test.each([
  [`t = "${GITHUB}";`, 't = "[secret: GitHub token]";'],
  [
    `${GITHUB} ${GITHUB} // secretlint-disable-line`,
    "[secret: GitHub token] [secret: GitHub token] // secretlint-disable-line",
  ],
  [
    `aws_secret_access_key = ${filler(40)} # prod`,
    "aws_secret_access_key = [secret: AWS key] # prod",
  ],
  [`id: AKIA${filler(16).toUpperCase()}`, "id: [secret: AWS key]"],
  [`sk-ant-api03-${filler(93)}AA`, "[secret: Anthropic key]"],
  [`xoxb-1234-${filler(24)}`, "[secret: Slack token]"],
  [
    "connect('postgres://app:h4rd!pw@db/x');drop()",
    "connect('postgres://app:[secret: password]@db/x');drop()",
  ],
  [`"a\\n${GITHUB}"`, '"a\\n[secret: GitHub token]"'],
  ["smtp://me@corp.example:$ecr3tW0rd@smtp", "smtp://me@corp.example:[secret: password]@smtp"],
  ["https://me:Sup3rPassword@host", "https://me:[secret: password]@host"],
  ["redis://:p@ss%40w0rd@cache:6379", "redis://:[secret: password]@cache:6379"],
])("masks the credential in %s, and nothing around it", async (text, masked) => {
  expect(await maskSecrets(text)).toBe(masked);
  expect(await maskSecrets(masked)).toBe(masked);
});

test.each([
  "postgres://postgres:postgres@localhost https://me:password@host",
  "https://me:${PASSWORD}@host https://me:$PW@host https://%s:%s@host https://me:<pw>@host",
  "docker://alpine:3.8@sha256:abc ssh://git@host:22 https://host:8080?to=a@b",
  "account_id = 123456789012; this._authToken=read(); run();",
  'if (text.startsWith("-----BEGIN PRIVATE KEY-----")) return parsePrivateKey(text);',
  `const HEADER = "-----BEGIN PRIVATE KEY-----";\nconst sha = "${filler(64)}";\nif (x) fail();`,
])("leaves %s", async (text) => {
  expect(await maskSecrets(text)).toBe(text);
});

test.each([
  "PGPASSWORD=X psql",
  "export STRIPE_API_KEY=X",
  "deploy --token X --force",
  "deploy --client-secret=X",
  "curl -H 'Authorization: Bearer X' -u me:X host",
  "curl https://host/?access_token=X",
  "mysql -u root -pX db; docker login -u me -p X",
  "SECRET_KEY_BASE=X API_KEY_PROD=X PASS=X",
  "aws configure set aws_secret_access_key X",
  "Authorization: X",
  'The password is X and the "api_key": X',
])("in a message or command, masks a value of no known form: %s", async (text) => {
  expect(await maskTyped(text.replaceAll("X", "hunter22"))).toBe(
    text.replaceAll("X", "[secret: value]"),
  );
});

test.each([
  'Set MAX_TOKENS=4096, ttl_token=3600. Use --token $TOKEN or API_KEY="$KEY".',
  "Use Bearer authentication, with primary_key=True and foreign_key=owner_id.",
  "Add a --sort-key option and a --token flag, so that it passes test123.mjs.",
  "npm login && mkdir -p build",
  "The password is required, and the token: expired. Sort with key=name.",
  "git push -u origin main; mkdir -p build; sort -u a:b",
])("in a message or command, leaves %s", async (text) => {
  expect(await maskTyped(text)).toBe(text);
});

test("masks the logins in an .npmrc", async () => {
  const text = "//r.example/:_authToken=abc123\r\n_auth = YTpi\r\n//s/:_authToken=${TOKEN}\r\n";
  expect(await maskSecrets(text, "web/.npmrc")).toBe(
    text.replaceAll(/abc123|YTpi/g, "[secret: npm login]"),
  );
});

test.each(Object.entries(KEYS))(
  "masks every line of an %s key, however it is quoted",
  async (_name, key) => {
    const body = key.match(/^[\w+/=]+$/gm)!.map((line) => line.replace(/^[+/]+/, ""));
    for (const text of [
      key,
      key.replaceAll("\n", "\r\n"),
      JSON.stringify(key),
      JSON.stringify(key).replaceAll("/", "\\/"),
      key.replaceAll(/.+/g, '  "$&\\n" +'),
      key.replaceAll(/.+/g, "# $&"),
    ]) {
      const masked = await maskSecrets(`${text}\nafter();`);
      expect(body.filter((line) => masked.replaceAll("\\/", "/").includes(line))).toEqual([]);
      expect(masked).toMatch(/\[secret: private key\][^]*\nafter\(\);$/);
    }
  },
);

test("masks a patch that shows only the middle of a key, and half a token in its header", async () => {
  const lines = KEYS.RSA.split("\n");
  const side = `const t = "${GITHUB}"\n${KEYS.RSA}`;
  const patch = `--- a/f\n+++ b/f\n@@ -6,2 +6,2 @@ const t = "${GITHUB.slice(0, 30)}\n ${lines[4]}\n-${lines[5]}\n+code\n`;
  expect(await maskPatch({ path: "f", patch, before: side, after: "code\n" })).toMatch(
    /^--- a\/f\n\+\+\+ b\/f\n@@ -6,2 \+6,2 @@\n [+/]*\[secret: private key]\n-[+/]*\[secret: private key]\n\+code\n$/,
  );
});

test.each(["\n", ","])(
  "masks every token of a long text that has %j between them",
  async (between) => {
    const masked = await maskSecrets(`${GITHUB}${between}`.repeat(1000));
    expect(masked).toBe(`[secret: GitHub token]${between}`.repeat(1000));
  },
);

test("masks the strings of nested data, and keeps the rest", async () => {
  expect(await maskAll({ a: [{ b: GITHUB, c: 1 }], d: null })).toEqual({
    a: [{ b: "[secret: GitHub token]", c: 1 }],
    d: null,
  });
});

test("a token goes whatever is around it, and every line keeps its number", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 8 }),
    fc.constantFrom("\n", "\r\n", "://", ":", "@", GITHUB, KEYS.EC, "-----BEGIN PRIVATE KEY-----"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const text = pieces.join(" ");
      const masked = await maskSecrets(text);
      expect(masked).not.toContain(GITHUB);
      expect(masked.split("\n")).toHaveLength(text.split("\n").length);
    }),
    { seed: 30, numRuns: 100 },
  );
});
