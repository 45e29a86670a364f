import * as z from "zod/mini";
import { openAppServer } from "../app-server.ts";
import type { ProcessOptions } from "../types.ts";
import type { Grant } from "./access.ts";
import type { ConfigurationScan } from "./configuration.ts";

/** What an administrator allows. A list that is absent allows everything. */
export interface Requirements {
  allowedSandboxModes?: unknown[] | null | undefined;
  allowedApprovalPolicies?: unknown[] | null | undefined;
  allowedApprovalsReviewers?: unknown[] | null | undefined;
  allowedPermissionProfiles?: Record<string, boolean> | null | undefined;
}

const list = z.nullish(z.array(z.unknown()));
const answerSchema = z.object({
  requirements: z.nullish(
    z.object({
      allowedSandboxModes: list,
      allowedApprovalPolicies: list,
      allowedApprovalsReviewers: list,
      allowedPermissionProfiles: z.nullish(z.record(z.string(), z.boolean())),
    }),
  ),
});

/** An answer of unknown shape counts as no requirements. `findDifference` and `assertAccessKept` still catch their effects. */
export async function readRequirements(options: ProcessOptions): Promise<Requirements> {
  await using server = await openAppServer(options);
  const answer = await server.request("configRequirements/read", undefined);
  return answerSchema.safeParse(answer).data?.requirements ?? {};
}

/** Why the requirements rule a grant out, whichever way it is asked for. */
export function findConflict(
  { sandbox }: Grant,
  requirements: Requirements,
  { denyingProfile, hasApprovalHook }: ConfigurationScan,
): string | undefined {
  const { allowedSandboxModes, allowedApprovalPolicies, allowedApprovalsReviewers } = requirements;
  const subject = "Your administrator's requirements for Codex";
  if (!allows(allowedSandboxModes, sandbox))
    return `${subject} allow only ${allowedSandboxModes?.join(" and ")}. Run it that way, or ask the administrator to add "${sandbox}" to allowed_sandbox_modes.`;
  const { allowedPermissionProfiles: profiles } = requirements;
  if (denyingProfile !== undefined && profiles && !profiles[denyingProfile])
    return `${subject} do not allow your permission profile "${denyingProfile}", so the files that it denies could be read. Choose an allowed one as default_permissions, or ask the administrator to allow yours.`;
  if (sandbox === "danger-full-access" || allows(allowedApprovalPolicies, "never"))
    return undefined;
  const approver = allows(allowedApprovalsReviewers, "user")
    ? hasApprovalHook && "a PermissionRequest hook"
    : "its automatic reviewer";
  return approver
    ? `${subject} keep approvals on, so ${approver} could let a command out of the sandbox. Ask the administrator to add "never" to allowed_approval_policies.`
    : undefined;
}

function allows(allowed: unknown[] | null | undefined, value: string): boolean {
  return allowed?.includes(value) ?? true;
}
