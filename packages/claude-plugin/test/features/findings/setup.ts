import { at, type Files, lines, reviewAnswer, type RunOptions } from "@codex-cc/testkit";
import { setUp } from "../../setup.ts";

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
