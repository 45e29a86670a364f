import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWork, type TimedItem } from "../src/work.ts";

const at = (time: number, payload: object) => ({
  timestamp: new Date(time).toISOString(),
  payload,
});
const workOf = (records: unknown[], items: TimedItem[] | undefined, platform = "darwin") =>
  describeWork(records, items, platform);
const START = at(1, { type: "task_started" });
const call = (time: number, name: string, input = {}) =>
  at(time, { type: "function_call", name, call_id: `${time}`, arguments: JSON.stringify(input) });
const output = (time: number, of: number, text = "") =>
  at(time, { type: "function_call_output", call_id: `${of}`, output: text });
const YIELDED = "Script running with cell ID 5\n";

test("a script that outlives its call runs until a call that waits for it sees its end", () => {
  const records = [
    START,
    [call(10, "exec"), output(11, 10, YIELDED)],
    [call(20, "wait", { cell_id: "5" }), output(21, 20, YIELDED)],
    [call(30, "wait", { cell_id: "5" }), output(31, 30, "Script completed")],
  ].flat();
  expect(workOf(records, []).commands).toEqual([
    { from: 10, to: 31 },
    { from: 20, to: 21 },
    { from: 30, to: 31 },
  ]);
});

test("a call without an answer, and an agent, go on until the turn ends", () => {
  const records = [START, call(10, "spawn_agent"), output(11, 10), call(20, "new_tool")];
  expect(workOf([...records, at(50, { type: "task_complete" })], [])).toMatchObject({
    commands: [
      { from: 10, to: 11 },
      { from: 20, to: 50 },
    ],
    unknown: [{ from: 10, to: 50 }],
  });
});

test("without its events, the end of a command that was left running is unknown", () => {
  const records = [
    START,
    call(10, "exec_command"),
    output(11, 10, "Process running with session ID 7"),
  ];
  expect(workOf(records, undefined).unknown).toEqual([{ from: 11, to: Infinity }]);
  expect(workOf(records, []).unknown).toEqual([]);
});

test.each([
  ["npm start &", true],
  ["bash -c '(sleep 1; touch x) &'", true],
  ["nohup serve", true],
  ["serve& curl x", true],
  ["make && make test 2>&1 &>log", false],
])("%s leaves something running: %s", (command, isLeft) => {
  const item = {
    id: "0",
    type: "command_execution",
    command,
    aggregated_output: "",
    status: "",
  } as const;
  const { unknown } = workOf([START, call(10, "exec_command")], [{ item, from: 11, to: 12 }]);
  expect(unknown).toEqual(isLeft ? [{ from: 10, to: Infinity }] : []);
  const onLinux = workOf([START, call(10, "exec_command")], [{ item, from: 11, to: 12 }], "linux");
  expect(onLinux.unknown).toHaveLength(command.includes("nohup") ? 1 : 0);
});

test("records of no known shape leave the whole run unknown", () => {
  const record = fc.oneof(
    fc.jsonValue(),
    fc.object().map((payload) => at(5, payload)),
  );
  const property = fc.property(fc.array(record), (records) => {
    expect(workOf(records, []).unknown).toEqual([{ from: 0, to: Infinity }]);
  });
  fc.assert(property, { seed: 20_260_119 });
});
