import { describeStatus } from "../features/gate/index.ts";
import { type Host, sessionOf } from "../runtime/host.ts";

export async function formatStatus(asJson: boolean, host: Host): Promise<string> {
  const { json, text } = await describeStatus({
    ...host,
    cwd: host.cwd(),
    session: sessionOf(host.env),
  });
  const line = asJson ? JSON.stringify(json, null, 2) : text;
  return line && `${line}\n`;
}
