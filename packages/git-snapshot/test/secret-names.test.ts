import { expect, test } from "vitest";
import { isSecretName } from "../src/secret-names.ts";

test.each([
  ".env",
  "web/.env.local",
  ".ENV.Production",
  ".env-staging",
  "deploy/prod.env",
  ".env.local.swp",
  "examples/.env",
  "id_rsa",
  "keys/id_ed25519_work",
  "id_rsa.bak",
  "tls/server.key",
  "privkey.pem",
  "ca-key.pem",
  "certs/ca.key",
  "server-cert.key",
  ".dev.vars.production",
  "release.jks",
  "my signing é.p12",
  ".netrc",
  ".aws/credentials",
])("%s holds credentials", (path) => {
  expect(isSecretName(path)).toBe(true);
});

test.each([
  ".env.example",
  ".env.local.sample",
  ".env.template",
  ".env.dist",
  "example.env",
  ".env/lib/site.py",
  "src/env.ts",
  ".environment.md",
  "id_rsa.pub",
  "id_rsa_test.go",
  "public.pem",
  "rootCA.pem",
  ".env.d.ts",
  "tls/fullchain.pem",
  "server-cert.pem",
  "src/key.ts",
  "credentials",
])("%s does not", (path) => {
  expect(isSecretName(path)).toBe(false);
});
