const PART_BYTES = 64 * 1024;

function split(data) {
  const parts = [];
  for (let offset = 0; offset < data.length; offset += PART_BYTES) {
    parts.push(data.subarray(offset, offset + PART_BYTES));
  }
  return parts;
}

export async function upload(bucket, key, data) {
  const session = await bucket.startUpload(key);
  try {
    const partIds = [];
    for (const part of split(data)) {
      partIds.push(await session.putPart(part));
    }
    await session.complete(partIds);
  } catch (error) {
    await session.abort();
    throw error;
  }
}
