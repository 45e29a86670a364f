export const TASK_FIELDS = {
  title: (value) => typeof value === "string" && value.trim() !== "",
  done: (value) => typeof value === "boolean",
  dueAt: (value) => Number.isSafeInteger(value),
};
