import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export interface Usage {
  readonly cpuMs: number
  readonly megabytes: number
}

const folders = new Map<string, string>()
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })))
let files = 0

/** A path that is free, and whose file is removed when the benchmark ends. */
export function newFile(within = tmpdir()): string {
  const folder = folders.get(within) ?? mkdtempSync(join(within, 'leyline-bench-'))
  folders.set(within, folder)
  return join(folder, `${++files}`)
}

/** A server in a process of its own, on loopback. It says where by printing `serving at ORIGIN`. */
export class Server {
  readonly origin: string
  readonly #child: ChildProcess

  private constructor(child: ChildProcess, origin: string) {
    this.#child = child
    this.origin = origin
  }

  static start(script: string, ...args: string[]): Promise<Server> {
    // With BENCH_PROFILE set to a folder, each server leaves a CPU profile there.
    const profile = process.env.BENCH_PROFILE ? ['--cpu-prof', '--cpu-prof-dir', process.env.BENCH_PROFILE] : []
    const child = fork(script, args, {
      execArgv: ['--import', resolve('bench/probe.mjs'), ...profile],
      env: { ...process.env, NODE_ENV: 'production' },
      silent: true,
    })
    let printed = ''
    return new Promise((resolve, reject) => {
      child.on('close', () => reject(new Error(`${script} did not start:\n${printed}`)))
      child.stderr?.on('data', (data: Buffer) => (printed = (printed + String(data)).slice(-4000)))
      child.stdout?.on('data', (data: Buffer) => {
        const origin = /serving at (\S+)\n/.exec((printed += String(data)))?.[1]
        if (origin) resolve(new Server(child, origin))
      })
    })
  }

  static leyline(db: string): Promise<Server> {
    return Server.start('dist/leyline.mjs', 'serve', '--port', '0', '--db', db, '--no-rate-limit')
  }

  async usage(): Promise<Usage> {
    this.#child.send('usage')
    return (await once(this.#child, 'message'))[0] as Usage
  }

  /** A signal lets it finish what it is doing, and leave its database in one file. */
  async stop(signal?: 'SIGTERM'): Promise<void> {
    if (signal) this.#child.kill(signal)
    else this.#child.disconnect()
    await once(this.#child, 'exit')
  }
}
