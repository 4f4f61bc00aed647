// What `npm start`, `npm test` and `npm run` do. It has no dependencies, since it is what installs them.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { findChromium, findFirefox } from './browsers.mjs'
import { conclusionOf, readPlaywright, readTurbo, readVitest } from './outcome.mjs'
import { findPgBouncer, findPostgres } from './postgres.mjs'

const REPORTS = 'node_modules/.cache/reports'
const TURBO_RUNS = '.turbo/runs'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
process.env.TURBO_TELEMETRY_DISABLED = '1'
process.env.TURBO_NO_UPDATE_NOTIFIER = '1'

/** @type {(command: string, args: string[], env?: Record<string, string>) => boolean} */
function run(command, args, env = {}) {
  const shell = process.platform === 'win32'
  return spawnSync(command, args, { stdio: 'inherit', shell, env: { ...process.env, ...env } }).status === 0
}

/** @type {(args: string[], env?: Record<string, string>) => boolean} */
function pnpm(args, env) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'))
  return run('npx', ['--yes', '--prefer-offline', packageManager, ...args], env)
}

/** @type {(...tasks: string[]) => boolean} */
function turbo(...tasks) {
  return pnpm([
    'exec',
    'turbo',
    'run',
    ...tasks,
    '--continue=dependencies-successful',
    '--concurrency=2',
    '--output-logs=errors-only',
  ])
}

/** @returns {boolean} */
function install() {
  return pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'])
}

/** @returns {boolean} */
function build() {
  return install() && turbo('bundle')
}

/** Only root can install it, as on a build machine. Anyone else is told how. @returns {boolean} */
function provideChromium() {
  if (!findChromium() && process.getuid?.() === 0) {
    run('apt-get', ['update', '-qq'])
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  }
  if (findChromium()) return true
  console.error('The browser tests need Chromium. Install it (apt-get install chromium), or set CHROMIUM to its path.')
  return false
}

/** @type {(name: string) => object} */
function report(name) {
  return existsSync(`${REPORTS}/${name}`) ? JSON.parse(readFileSync(`${REPORTS}/${name}`, 'utf8')) : {}
}

/** @typedef {import('./outcome.mjs').Stage} Stage */

/** @type {(...options: string[]) => Stage} */
function unitTests(...options) {
  const ok = pnpm([
    'exec',
    'vitest',
    'run',
    ...options,
    '--reporter=default',
    '--reporter=json',
    `--outputFile=${REPORTS}/unit.json`,
  ])
  return { name: 'unit tests', ok, ...readVitest(report('unit.json')) }
}

/** @returns {Stage} */
function browserTests() {
  const env = { PLAYWRIGHT_JSON_OUTPUT_FILE: `${REPORTS}/browser.json` }
  const ok = provideChromium() && pnpm(['exec', 'playwright', 'test', '--reporter=list,json'], env)
  return { name: 'browser tests', ok, ...readPlaywright(report('browser.json')) }
}

/** @returns {Stage} */
function checks() {
  rmSync(TURBO_RUNS, { recursive: true, force: true })
  const ok = turbo('lint', 'typecheck', 'typecheck:scripts', '--summarize=true')
  const [summary] = existsSync(TURBO_RUNS) ? readdirSync(TURBO_RUNS) : []
  const failures = summary ? readTurbo(JSON.parse(readFileSync(`${TURBO_RUNS}/${summary}`, 'utf8'))) : []
  return { name: 'lint and types', ok, failures }
}

/** @type {(stages: Stage[]) => boolean} */
function conclude(stages) {
  console.log(conclusionOf(stages))
  return stages.every(({ ok }) => ok)
}

/** @returns {void} */
function clearReports() {
  rmSync(REPORTS, { recursive: true, force: true })
  mkdirSync(REPORTS, { recursive: true })
}

/** @returns {boolean} */
function test() {
  if (!build()) return conclude([{ name: 'build', ok: false }])
  clearReports()
  const stages = [checks(), unitTests(), browserTests()]
  if (!findPostgres()) console.log('The PostgreSQL tests were skipped. To run them: apt-get install postgresql')
  if (!findPgBouncer()) console.log('The PgBouncer tests were skipped. To run them: apt-get install pgbouncer')
  if (!findFirefox()) console.log('The Firefox test was skipped. To run it: apt-get install firefox-esr')
  return conclude(stages)
}

/** For use between commits. The server's types take in those of the packages that it uses. @returns {Promise<boolean>} */
async function quickTest() {
  if (!install()) return conclude([{ name: 'install', ok: false }])
  clearReports()
  const cached = ['--incremental', '--tsBuildInfoFile', 'node_modules/.cache/quick.tsbuildinfo']
  const compiler = spawn(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'apps/server', ...cached], {
    stdio: 'inherit',
  })
  const compiled = once(compiler, 'close')
  const tests = unitTests('--config', 'vitest.quick.config.ts')
  const [status] = await compiled
  return conclude([{ name: 'types', ok: status === 0 }, tests])
}

/** The server runs in this process, so that signals reach it. @returns {Promise<boolean>} */
async function start() {
  const shell = process.ppid
  if (!build()) return false
  // npm passes a signal to the shell between us, which may die without passing it on.
  setInterval(() => process.ppid === shell || process.emit('SIGTERM'), 500).unref()
  process.argv.splice(2, 1, 'serve', '--demo')
  await import(new URL('../dist/leyline.mjs', import.meta.url).href)
  return true
}

/** The peers are installed here alone, outside the workspace. @returns {boolean} */
function bench() {
  const quietly = ['--no-package-lock', '--no-audit', '--no-fund', '--ignore-scripts', '--loglevel=error']
  return (
    build() &&
    provideChromium() &&
    run('npm', ['install', '--prefix', 'bench/peers', '--prefer-offline', ...quietly]) &&
    pnpm(['exec', 'tsdown', '--config', 'bench/tsdown.config.ts']) &&
    run('node', ['bench/dist/main.mjs', ...process.argv.slice(3)])
  )
}

/** The long fault run. `FAULT_SEED` repeats an earlier one. @returns {boolean} */
function faults() {
  return build() && pnpm(['exec', 'vitest', 'run', 'tests/faults', '--no-file-parallelism'], { FAULTS: 'long' })
}

const task = new Map(Object.entries({ bench, build, faults, start, test, 'test:quick': quickTest })).get(
  process.argv[2] ?? '',
)
if (!task) console.error('Usage: node scripts/task.mjs bench | build | faults | start | test | test:quick')
if (!(await task?.())) process.exitCode = 1
