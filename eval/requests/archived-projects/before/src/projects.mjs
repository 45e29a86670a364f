export function createProjects() {
  const projects = new Map();
  return {
    add(id, name) {
      projects.set(id, { id, name, archived: false });
    },

    archive(id) {
      const project = projects.get(id);
      if (project) project.archived = true;
    },

    find: (id) => projects.get(id) ?? null,
    all: () => [...projects.values()],
  };
}
