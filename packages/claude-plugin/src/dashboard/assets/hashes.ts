// What the page's Content Security Policy allows. After editing the script or the styles, write
// this file again with `pnpm --filter @codex-cc/claude-plugin test hashes --update`.
export const SCRIPT_HASH = "sha256-B+NMQSAaEmGHCpwXIS/u3xIredBZo/taKG4LfnEzdvo=";
export const STYLES_HASH = "sha256-VSDye2pMJCdgYft/2DZQUhE7kFjuPm54TtKOtMX4GS8=";
