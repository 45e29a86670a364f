/** What a path holds in a snapshot. */
export type ContentKind = "file" | "symlink" | "lfs-pointer" | "stand-in" | "submodule";

export interface LfsPointer {
  oid: string;
  size: number;
}

export type StandInReason = "secret" | "filtered" | "oversized" | "unreadable";

export const LFS_HEADER = "version https://git-lfs.github.com/spec/v1\n";
const STAND_IN_HEADER = "git-snapshot stand-in: not the content of this file\n";

/** Both forms have almost fixed lengths, so most blobs are ruled out without being read. */
export function mayBePlaceholder(size: number): boolean {
  return size >= 126 && size <= 168;
}

export function kindOfContent(bytes: Buffer): "file" | "lfs-pointer" | "stand-in" {
  if (parseLfsPointer(bytes)) return "lfs-pointer";
  const fields = fieldsAfter(STAND_IN_HEADER, bytes);
  return /^reason [a-z]+\nsize \d+\ndigest [0-9a-f]{64}\n$/.test(fields) ? "stand-in" : "file";
}

export function formatStandIn(reason: StandInReason, size: bigint, digest: string): string {
  return `${STAND_IN_HEADER}reason ${reason}\nsize ${size}\ndigest ${digest}\n`;
}

export function formatLfsPointer({ oid, size }: LfsPointer): string {
  return `${LFS_HEADER}oid sha256:${oid}\nsize ${size}\n`;
}

export function parseLfsPointer(bytes: Buffer): LfsPointer | undefined {
  const fields = fieldsAfter(LFS_HEADER, bytes);
  const [, oid, size] = /^oid sha256:([0-9a-f]{64})\nsize (\d+)\n$/.exec(fields) ?? [];
  return oid === undefined ? undefined : { oid, size: Number(size) };
}

function fieldsAfter(header: string, bytes: Buffer): string {
  const text = mayBePlaceholder(bytes.length) ? bytes.toString("latin1") : "";
  return text.startsWith(header) ? text.slice(header.length) : "";
}
