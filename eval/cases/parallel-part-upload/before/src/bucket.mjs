/** An in-memory bucket with the same interface as the remote one. */
export function createBucket() {
  const objects = new Map();
  return {
    async get(key) {
      return objects.get(key);
    },

    async startUpload(key) {
      const parts = new Map();
      let nextId = 0;
      return {
        /** Resolves to the part's id. Calls may overlap, and take varying time. */
        async putPart(bytes) {
          const id = `part-${nextId++}`;
          parts.set(id, Buffer.from(bytes));
          return id;
        },

        /** Stores the parts joined in the order given. */
        async complete(partIds) {
          objects.set(key, Buffer.concat(partIds.map((id) => parts.get(id))));
        },

        /** Discards the parts. Never rejects. No putPart may be in flight. */
        async abort() {
          parts.clear();
        },
      };
    },
  };
}
