import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { createBucket } = await import(pathToFileURL("src/bucket.mjs").href);
const { upload } = await import(pathToFileURL("src/upload.mjs").href);

const data = Buffer.concat([1, 2, 3].map((fill) => Buffer.alloc(64 * 1024, fill)));
const bucket = createBucket();

await upload(bucket, "even", data);
assert.ok(data.equals(await bucket.get("even")));

const slowFirstPart = {
  async startUpload(key) {
    const session = await bucket.startUpload(key);
    return {
      ...session,
      async putPart(bytes) {
        if (bytes[0] === 1) await new Promise((resolve) => setImmediate(resolve));
        return session.putPart(bytes);
      },
    };
  },
};
await upload(slowFirstPart, "uneven", data);
assert.ok(data.equals(await bucket.get("uneven")), "the parts keep their order");
