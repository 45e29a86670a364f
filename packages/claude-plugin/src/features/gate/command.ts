import type { Context, Outcome } from "../../runtime/context.ts";
import { describeStatus } from "./status.ts";

export async function status(_request: unknown, context: Context): Promise<Outcome> {
  return describeStatus(context);
}
