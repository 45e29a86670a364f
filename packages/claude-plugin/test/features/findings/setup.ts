import { type Files, reviewAnswer, type RunOptions } from "@codex-cc/testkit";
import { setUp } from "../../setup.ts";

/** "line 1" to "line 40", with `changes` by line number. An empty change removes its line. */
export const lines = (changes: Record<number, string> = {}) =>
  Array.from({ length: 40 }, (_, at) => changes[at + 1] ?? `line ${at + 1}`)
    .flatMap((line) => (line ? `${line}\n` : []))
    .join("");

export const at = (line: number, more: object = {}) => ({
  line_start: line,
  line_end: line,
  ...more,
});

export async function setUpFindings(files: Files = { "a.txt": lines() }) {
  const world = await setUp(files);
  /** An adversarial review in which Codex reports `findings`. */
  const review = (findings: object[] = [], args: string[] = [], more?: RunOptions) => {
    world.model.queue(reviewAnswer(findings));
    return world.json(["adversarial-review", ...args], more);
  };
  /** Edits line 5 of a.txt, and returns the id of a finding on it. */
  const findBug = async (more: object = {}): Promise<string> => {
    world.repo.write({ "a.txt": lines({ 5: "bug" }) });
    return (await review([at(5, more)])).findings[0].id;
  };
  const statuses = async (more?: RunOptions) =>
    (await world.json(["findings", "--all"], more)).findings.map(({ status }: any) => status);
  return { ...world, review, findBug, statuses };
}
