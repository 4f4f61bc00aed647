import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** Runs a built `leyline` without blocking, and gives what it printed. It rejects if the command fails. */
export async function run(program, ...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [program, ...args], {
    maxBuffer: 2 ** 28,
    timeout: 120_000,
  })
  return stdout
}
