import type { ValueReader } from "./table.ts";

export function oneOf<Choice extends string>(...choices: Choice[]): ValueReader<Choice> {
  return {
    description: `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`,
    read: (text) => choices.find((choice) => choice === text),
  };
}

export function textMatching(pattern: RegExp, description: string): ValueReader<string> {
  return { description, read: (text) => (pattern.test(text) ? text : undefined) };
}

export function numberMatching(pattern: RegExp, description: string): ValueReader<number> {
  return { description, read: (text) => (pattern.test(text) ? Number(text) : undefined) };
}
