export type Sources = Record<string, string>;

/** They sort before and after the cases' files, so that the defect lies in the middle of the diff. */
const FOLDERS = ["src/account-api", "src/workspace-api"];

const RESOURCES = `Alert Attachment Badge Board Bookmark Calendar Channel Comment Contact Contract
  Dashboard Device Document Draft Event Export Filter Folder Form Goal Group Label Meeting Member
  Milestone Note Page Project Reminder Report Review Schedule Snippet Sprint Survey Tag Task Team
  Template Widget`.split(/\s+/);

type WriteBody = (request: string, result: string) => string;

/**
 * A refactoring of 80 API client modules from `.then()` to `await`. Its diff is larger than one
 * part of a review, and many times what Codex shows a model of one command's output.
 */
export function createHarmlessChange(): { before: Sources; after: Sources } {
  return {
    before: writeModules(
      (request, result) =>
        `return ${request}.then((reply) => {\n    return reply.${result};\n  });`,
    ),
    after: writeModules(
      (request, result) => `const response = await ${request};\n  return response.${result};`,
    ),
  };
}

function writeModules(writeBody: WriteBody): Sources {
  return Object.fromEntries(
    FOLDERS.flatMap((folder) =>
      RESOURCES.map((name) => [
        `${folder}/${name.toLowerCase()}s.mjs`,
        writeModule(name, writeBody),
      ]),
    ),
  );
}

function writeModule(name: string, writeBody: WriteBody): string {
  const all = `"/${name.toLowerCase()}s"`;
  const one = (rest = "") => `\`/${name.toLowerCase()}s/\${encodeURIComponent(id)}${rest}\``;
  const functions: [signature: string, request: string, result: string][] = [
    [`list${name}s(client, query)`, `get(${all}, { query })`, "body.items"],
    [`count${name}s(client, query)`, `get(${all}, { query })`, "body.total"],
    [`get${name}(client, id)`, `get(${one()})`, "body"],
    [`get${name}History(client, id)`, `get(${one("/history")})`, "body.items"],
    [`create${name}(client, body)`, `post(${all}, { body })`, "body.id"],
    [`update${name}(client, id, body)`, `patch(${one()}, { body })`, "body"],
    [`archive${name}(client, id)`, `post(${one("/archive")})`, "body"],
    [`restore${name}(client, id)`, `post(${one("/restore")})`, "body"],
    [`delete${name}(client, id)`, `delete(${one()})`, "status === 204"],
  ];
  return functions
    .map(([signature, request, result]) => {
      const body = writeBody(`client.${request}`, result);
      return `export async function ${signature} {\n  ${body}\n}\n`;
    })
    .join("\n");
}
