import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ServerApi } from '@leyline/client'
import { joinLink } from '@leyline/protocol'

export const LEYLINE = fileURLToPath(new URL('../dist/leyline.mjs', import.meta.url))

/** Runs the built command to its end. */
export function leyline(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [LEYLINE, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  return { status, stdout, stderr }
}

/** The built server in a process of its own, with a database that outlives it. */
export class ServerProcess {
  folder = mkdtempSync(join(tmpdir(), 'leyline-'))
  db = join(this.folder, 'leyline.db')
  origin = ''
  /** The tokens that it has printed, by seat: `host`, and after `--demo` the demo's. */
  tokens = {}
  stdout = ''
  stderr = ''
  #child

  /** `program` may be another build than this checkout's. */
  constructor(program = LEYLINE) {
    this.program = program
  }

  get pid() {
    return this.#child.pid
  }

  /** After a kill, it comes back on the same port. */
  async start(...flags) {
    const port = this.origin ? new URL(this.origin).port : '0'
    const child = (this.#child = spawn(process.execPath, [
      this.program,
      'serve',
      '--port',
      port,
      '--db',
      this.db,
      ...flags,
    ]))
    this.stdout = ''
    child.stderr.on('data', (data) => (this.stderr += data))
    this.origin = await new Promise((resolve, reject) => {
      child.on('close', () => reject(new Error(`The server did not start:\n${this.stderr}`)))
      child.stdout.on('data', (data) => {
        const serving = /serving at (\S+)\n/.exec((this.stdout += data))
        if (serving) resolve(serving[1])
      })
    })
    for (const [, seat, token] of this.stdout.matchAll(/^ {2}(\S+) +\S+#(\S+)$/gm)) this.tokens[seat] = token
    return this
  }

  /** Returns its exit code. */
  async kill(signal = 'SIGKILL') {
    const child = this.#child
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode
    child.kill(signal)
    return (await once(child, 'close'))[0]
  }

  async restart() {
    await this.kill()
    await this.start()
  }

  async dispose() {
    await this.kill()
    rmSync(this.folder, { recursive: true })
  }

  link(token) {
    return joinLink(this.origin, token)
  }

  api(token) {
    return new ServerApi({ origin: this.origin, token })
  }

  /** Founds a campaign with `leyline new`, from a scenario or the path of one. Returns `{campaign, tokens}`. */
  found(scenario) {
    const path = typeof scenario === 'string' ? scenario : join(this.folder, 'scenario.json')
    if (path !== scenario) writeFileSync(path, JSON.stringify(scenario))
    const { status, stdout, stderr } = leyline('new', path, '--db', this.db, '--json')
    if (status !== 0) throw new Error(stderr)
    return JSON.parse(stdout)
  }
}
