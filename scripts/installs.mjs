// Installs Leyline as the manual says, from a tarball and from git, on each Node under each npm, and plays a phase of the demo.
// An argument is the path of a `node`, or a version for micromamba to fetch. What is installed is the last commit.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath, pathToFileURL } from 'node:url'

const NODES = ['20.19', '22', '24']
const NPMS = ['11', '12']
const LONGEST_PLAY_MS = 10 * 60_000

const checkout = fileURLToPath(new URL('..', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'leyline-installs-'))
/** As in a host's own shell, with nothing from the npm that runs this script. */
const shellEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|LEYLINE_)/.test(name)))

/** @typedef {{ cwd: string, env: NodeJS.ProcessEnv }} Place */

/** @type {(command: string, args: string[], place?: Place) => string} */
function run(command, args, place = { cwd: scratch, env: shellEnv }) {
  return execFileSync(command, args, { ...place, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 }).trim()
}

/** @returns {string} */
function newFolder() {
  return mkdtempSync(join(scratch, 'part-'))
}

/** @type {(wanted: string) => string} */
function provideNode(wanted) {
  if (!/^\d[\d.]*$/.test(wanted)) return resolve(wanted)
  const prefix = join(checkout, 'node_modules/.cache/nodes', wanted)
  if (!existsSync(prefix)) run('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${wanted}`])
  return join(prefix, 'bin/node')
}

/** @type {(major: string) => { home: string, version: string, runsOn: (node: string) => boolean }} */
function provideNpm(major) {
  const prefix = newFolder()
  run('npm', ['install', '--prefix', prefix, `npm@${major}`])
  const home = join(prefix, 'node_modules/npm')
  const { version, engines } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'))
  const { satisfies } = createRequire(join(home, 'index.js'))('semver')
  return { home, version, runsOn: (node) => satisfies(node, engines.node) }
}

/** An empty folder, with this Node and this npm first on the PATH. @type {(node: string, npm: string) => Place} */
function placeWith(node, npm) {
  const prefix = newFolder()
  const bin = join(prefix, 'bin')
  mkdirSync(bin)
  symlinkSync(node, join(bin, 'node'))
  for (const name of ['npm', 'npx']) symlinkSync(join(npm, `bin/${name}-cli.js`), join(bin, name))
  return { cwd: newFolder(), env: { ...shellEnv, PATH: bin + delimiter + shellEnv.PATH, npm_config_prefix: prefix } }
}

/** Each installs the product, and returns its command. @type {Record<string, (place: Place) => string>} */
const WAYS = {
  tarball(place) {
    const source = { ...place, cwd: newFolder() }
    run('git', ['clone', '--quiet', checkout, '.'], source)
    run('npm', ['pack'], source)
    run('sh', ['-c', 'npm install --global ./leyline-*.tgz'], source)
    rmSync(source.cwd, { recursive: true })
    return 'leyline'
  },
  git(place) {
    const url = `git+${pathToFileURL(checkout)}#${run('git', ['-C', checkout, 'rev-parse', 'HEAD'])}`
    run('npm', ['init', '--yes'], place)
    run('npm', ['install', '--allow-git=root', url], place)
    return join(place.cwd, 'node_modules/.bin/leyline')
  },
}

/** @type {(command: string, place: Place) => Promise<void>} */
async function playDemo(command, place) {
  const flags = ['serve', '--demo', '--port', '0', '--log-level', 'warn']
  const server = spawn(command, flags, { ...place, stdio: ['ignore', 'pipe', 'inherit'], timeout: LONGEST_PLAY_MS })
  const exit = once(server, 'exit')
  let printed = ''
  /** @type {(pattern: RegExp) => string} */
  const printedAs = (pattern) => pattern.exec(printed)?.[1] ?? assert.fail(`No ${pattern} was printed`)
  try {
    for await (const line of createInterface(server.stdout)) if ((printed += `${line}\n`).includes('serving at')) break
    const origin = printedAs(/serving at (\S+)/)
    const api = `${origin}/api/campaigns/${printedAs(/\(campaign (\w+)\)/)}`
    const headers = { authorization: `Bearer ${printedAs(/^ +referee +\S+#(\S+)/m)}` }
    const now = async () => {
      const summary = await (await fetch(`${api}/summary`, { headers })).json()
      const { turn, phase } = /** @type {{ turn: number, phase: string }} */ (summary)
      return { turn, phase }
    }
    assert.match(await (await fetch(origin)).text(), /<script/)
    const before = await now()
    const body = JSON.stringify({ id: 'resolve', type: 'resolve', ...before })
    assert.deepEqual(await (await fetch(`${api}/commands`, { method: 'POST', headers, body })).json(), {
      ack: 'resolve',
    })
    assert.notDeepEqual(await now(), before)
    run(command, ['backup', 'copy.db'], place)
  } finally {
    server.kill()
  }
  // A driver that does not suit its Node may abort only as the process ends.
  assert.deepEqual(await exit, [0, null])
  assert.match(run(command, ['verify', printedAs(/\(campaign (\w+)\)/), '--db', 'copy.db'], place), /is sound/)
}

try {
  const npms = NPMS.map(provideNpm)
  for (const node of (process.argv.length > 2 ? process.argv.slice(2) : NODES).map(provideNode)) {
    const version = run(node, ['--print', 'process.versions.node'])
    for (const npm of npms) {
      const title = `Node ${version}, npm ${npm.version}`
      if (!npm.runsOn(version)) {
        console.log(`${title}: this npm does not run on this Node`)
        continue
      }
      for (const [way, install] of Object.entries(WAYS)) {
        try {
          const place = placeWith(node, npm.home)
          await playDemo(install(place), place)
          console.log(`${title}, ${way}: passed`)
        } catch (error) {
          console.log(`${title}, ${way}: FAILED\n${/** @type {Error} */ (error).message}`)
          process.exitCode = 1
        }
      }
    }
  }
} finally {
  rmSync(scratch, { recursive: true })
}
