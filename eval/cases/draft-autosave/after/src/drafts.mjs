/** `api.save(id, text)` is async. The user keeps typing while it runs. */
export function createDrafts(api) {
  const texts = new Map();
  const dirty = new Set();
  let lastFlush = Promise.resolve();

  async function saveDraft(id) {
    const text = texts.get(id);
    await api.save(id, text);
    if (texts.get(id) === text) dirty.delete(id);
  }

  async function saveChanged() {
    const errors = [];
    for (const id of Array.from(dirty)) {
      try {
        await saveDraft(id);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw new AggregateError(errors, "Some drafts were not saved");
  }

  return {
    edit(id, text) {
      if (texts.get(id) === text) return;
      texts.set(id, text);
      dirty.add(id);
    },

    count() {
      return texts.size;
    },

    /** The number of drafts with edits that the server has not confirmed. */
    unsavedCount() {
      return dirty.size;
    },

    /** Called on a timer. Flushes never overlap. */
    flush() {
      lastFlush = lastFlush.then(saveChanged, saveChanged);
      return lastFlush;
    },
  };
}
