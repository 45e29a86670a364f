import { onTestFinished } from "vitest";
import { Machine, type MachineOptions } from "./machine.ts";
import { createScratch, removeScratch } from "./scratch.ts";

/** Starts a machine that lasts until the current test ends. */
export async function useMachine(options?: MachineOptions): Promise<Machine> {
  const machine = await Machine.start(options);
  onTestFinished(() => machine.close());
  return machine;
}

/** Makes a folder that lasts until the current test ends. */
export function useScratch(): string {
  const path = createScratch();
  onTestFinished(() => removeScratch(path));
  return path;
}
