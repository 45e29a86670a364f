import { TASK_FIELDS } from "./schema.mjs";

export function createTask(input) {
  const task = { title: "", done: false, ...input };
  for (const [field, value] of Object.entries(task)) {
    if (!Object.hasOwn(TASK_FIELDS, field) || !TASK_FIELDS[field](value)) {
      throw new TypeError(`Invalid ${field}`);
    }
  }
  return task;
}

export function openTasks(tasks) {
  return tasks.filter((task) => !task.done);
}
