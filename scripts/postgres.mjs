import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'

const DEBIAN = '/usr/lib/postgresql'

/** The folder of PostgreSQL's server programs: on the PATH, or where Debian keeps them. @returns {string | undefined} */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : []
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), ...versions.map((name) => join(DEBIAN, name, 'bin'))]
  return folders.find((folder) => ['initdb', 'pg_ctl', 'psql'].every((name) => existsSync(join(folder, name))))
}

/** Debian keeps it where only root's PATH leads. @returns {string | undefined} */
export function findPgBouncer() {
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), '/usr/sbin']
  return folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync)
}

/** A throwaway PostgreSQL. Unless it is told otherwise, it listens only on a socket in its own temporary folder. */
export class Postgres {
  #folder = mkdtempSync(join(tmpdir(), 'leyline-pg-'))
  #data = join(this.#folder, 'data')
  #databases = 0

  constructor() {
    if (process.getuid?.() === 0) execFileSync('chown', ['postgres', this.#folder])
    chmodSync(this.#folder, 0o700)
    this.#run('initdb', '-D', this.#data, '-A', 'trust', '-U', 'postgres', '-E', 'UTF8', '--locale=C', '--no-sync')
    this.start()
  }

  /** Where its socket is. */
  get folder() {
    return this.#folder
  }

  /** Puts a file among its data, for it alone to read. @param {string} name @param {string | Buffer} content */
  write(name, content) {
    writeFileSync(join(this.#data, name), content, { mode: 0o600 })
    if (process.getuid?.() === 0) execFileSync('chown', ['postgres', join(this.#data, name)])
  }

  /** @param {Record<string, string | number>} settings */
  start(settings = {}) {
    const flags = Object.entries({ listen_addresses: '', ...settings }).map(([name, value]) => `-c ${name}=${value}`)
    const options = `-k ${this.#folder} ${flags.join(' ')}`
    this.#run('pg_ctl', 'start', '-D', this.#data, '-l', join(this.#folder, 'log'), '-o', options)
  }

  /** `immediate` is a crash, from which the next start recovers. @param {'fast' | 'immediate'} mode */
  stop(mode = 'fast') {
    this.#run('pg_ctl', 'stop', '-D', this.#data, '-m', mode)
  }

  dispose() {
    if (existsSync(join(this.#data, 'postmaster.pid'))) this.stop('immediate')
    rmSync(this.#folder, { recursive: true, force: true })
  }

  /** Makes an empty database. @returns {string} its URL */
  newDatabase() {
    const name = `leyline_${++this.#databases}`
    this.sql(this.#urlOf('postgres'), `create database ${name}`)
    return this.#urlOf(name)
  }

  /** @param {string} url @param {string} text @returns {string} a line for each row */
  sql(url, text) {
    return this.#run('psql', '-XAtq', '-c', text, url).trim()
  }

  /** @param {string} name */
  #urlOf(name) {
    return `postgres://postgres@localhost/${name}?host=${this.#folder}`
  }

  /** PostgreSQL will not run as root. @param {string} program @param {string[]} args */
  #run(program, ...args) {
    const path = join(findPostgres() ?? '', program)
    const options = /** @type {const} */ ({ cwd: this.#folder, encoding: 'utf8' })
    return process.getuid?.() === 0
      ? execFileSync('runuser', ['-u', 'postgres', '--', path, ...args], options)
      : execFileSync(path, args, options)
  }
}
