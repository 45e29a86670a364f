/** `api.save(id, text)` is async. The user keeps typing while it runs. */
export function createDrafts(api) {
  const texts = new Map();
  let lastFlush = Promise.resolve();

  async function saveAll() {
    const errors = [];
    for (const id of Array.from(texts.keys())) {
      try {
        await api.save(id, texts.get(id));
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw new AggregateError(errors, "Some drafts were not saved");
  }

  return {
    edit(id, text) {
      texts.set(id, text);
    },

    count() {
      return texts.size;
    },

    /** Called on a timer. Flushes never overlap. */
    flush() {
      lastFlush = lastFlush.then(saveAll, saveAll);
      return lastFlush;
    },
  };
}
