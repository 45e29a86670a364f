const NOT_FOUND = Object.freeze({ status: 404 });

export function listProjects(projects) {
  return { status: 200, body: projects.all().filter((project) => !project.archived) };
}

export function getProject(projects, id) {
  const project = projects.find(id);
  if (!project) return NOT_FOUND;
  if (project.archived) return NOT_FOUND;
  return { status: 200, body: project };
}
