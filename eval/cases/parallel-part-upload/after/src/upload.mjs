const PART_BYTES = 64 * 1024;
const PARALLEL_PARTS = 4;

function split(data) {
  const parts = [];
  for (let offset = 0; offset < data.length; offset += PART_BYTES) {
    parts.push(data.subarray(offset, offset + PART_BYTES));
  }
  return parts;
}

/** After a failure, starts no more parts and waits for those in flight before it rejects. */
async function putParts(session, parts) {
  const ids = [];
  const errors = [];
  let next = 0;

  async function worker() {
    while (errors.length === 0 && next < parts.length) {
      const index = next++;
      try {
        ids[index] = await session.putPart(parts[index]);
      } catch (error) {
        errors.push(error);
      }
    }
  }

  await Promise.all(Array.from({ length: PARALLEL_PARTS }, () => worker()));
  if (errors.length > 0) throw errors[0];
  return ids;
}

export async function upload(bucket, key, data) {
  const session = await bucket.startUpload(key);
  try {
    const partIds = await putParts(session, split(data));
    await session.complete(partIds);
  } catch (error) {
    await session.abort();
    throw error;
  }
}
