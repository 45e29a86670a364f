import { describeStatus } from "../features/gate/index.ts";
import { type Host, sessionOf } from "../runtime/host.ts";

export function printStatus(asJson: boolean, host: Host): number {
  const { json, text } = describeStatus({ ...host, cwd: host.cwd(), session: sessionOf(host.env) });
  const line = asJson ? JSON.stringify(json, null, 2) : text;
  if (line) host.stdout.write(`${line}\n`);
  return 0;
}
