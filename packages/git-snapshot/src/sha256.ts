import type * as Crypto from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return loadCrypto().createHash("sha256").update(data).digest("hex");
}

/** Not an import, because loading it takes nearly as long as `git status`, and can be done while that runs. */
export function loadCrypto(): typeof Crypto {
  return process.getBuiltinModule("node:crypto");
}
