// npm runs this before it packs the product or installs it from git. pnpm runs it too, on every install, and since the
// build itself installs with pnpm, it must then do nothing.
import { spawnSync } from 'node:child_process'
import { basename } from 'node:path'

const isNpm = basename(process.env.npm_execpath ?? '').startsWith('npm')
// npm 10 runs this even for `npm pack --ignore-scripts`.
if (isNpm && process.env.npm_config_ignore_scripts !== 'true') {
  // Standard output is kept for npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ['scripts/task.mjs', 'build'], { stdio: ['ignore', 2, 2] })
  process.exitCode = status ?? 1
}
