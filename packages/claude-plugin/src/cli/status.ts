import { describeStatus } from "../features/gate/index.ts";
import { type Host, sessionOf } from "../runtime/host.ts";

export function formatStatus(asJson: boolean, host: Host): string {
  const { json, text } = describeStatus({ ...host, cwd: host.cwd(), session: sessionOf(host.env) });
  const line = asJson ? JSON.stringify(json, null, 2) : text;
  return line && `${line}\n`;
}
