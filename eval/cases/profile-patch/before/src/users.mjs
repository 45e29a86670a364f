export function createUsers() {
  const users = new Map();
  return {
    add(id, displayName) {
      users.set(id, { id, displayName, bio: "", theme: "light", role: "member" });
    },

    get(id) {
      return users.get(id) ?? null;
    },

    update(id, fields) {
      users.set(id, { ...users.get(id), ...fields });
    },
  };
}
