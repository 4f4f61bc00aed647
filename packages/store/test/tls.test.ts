import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sql } from 'kysely'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { findPostgres } from '../../../scripts/postgres.mjs'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { freePort } from '../../../tests/proxies.ts'
import { openStore } from '../src/index.ts'
import { connectPostgres } from '../src/postgres.ts'

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']
const [TLS, PLAIN, NONE] = ['tls', 'plain', 'refused']
const HOW = `select case when ssl then '${TLS}' else '${PLAIN}' end as how from pg_stat_ssl where pid = pg_backend_pid()`
const ACCESS = `
  local     all         all              trust
  host      either      all 127.0.0.1/32 trust
  hostssl   tls_only    all 127.0.0.1/32 trust
  hostnossl plain_only  all 127.0.0.1/32 trust
  hostssl   certified   all 127.0.0.1/32 cert
`

const postgres = usePostgres()
const folder = mkdtempSync(join(tmpdir(), 'leyline-tls-'))
afterAll(() => rmSync(folder, { recursive: true }))
const at = (name) => join(folder, name)
let port

/** A key and a certificate, which is an authority's own unless `signer` names one. */
function certify(name, subject, signer) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`]
  const signing = signer ? ['-CA', `${signer}.crt`, '-CAkey', `${signer}.key`] : []
  const names = ['-subj', `/CN=${subject}`, '-addext', `subjectAltName=DNS:${subject}`]
  execFileSync('openssl', ['req', '-x509', ...key, ...signing, ...names, '-out', `${name}.crt`], {
    cwd: folder,
    stdio: 'ignore',
  })
}

async function restart(settings) {
  postgres().stop()
  port = await freePort()
  postgres().start({ listen_addresses: '127.0.0.1', port, ...settings })
}

function urlOf(query, database = 'either', host = 'localhost') {
  return `postgres://postgres@${host}:${port}/${database}?${query}`
}

async function ours(url) {
  let connection
  try {
    connection = connectPostgres(url)
    return (await sql.raw(HOW).execute(connection.db)).rows[0].how
  } catch {
    return NONE
  } finally {
    await connection?.close()
  }
}

function libpqs(url) {
  return spawnSync(join(findPostgres(), 'psql'), ['-XAtqw', '-c', HOW, url], { encoding: 'utf8' }).stdout.trim() || NONE
}

/** What each mode comes to, which must be the same for us as for PostgreSQL's own client. */
async function byMode(query, ...where) {
  const urls = MODES.map((mode) => urlOf(`sslmode=${mode}${query}`, ...where))
  const outcomes = await Promise.all(urls.map(ours))
  expect(outcomes).toEqual(urls.map(libpqs))
  return outcomes
}

describe.skipIf(!HAS_POSTGRES)('sslmode', () => {
  const [trusted, stranger] = ['authority', 'stranger'].map((name) => `&sslrootcert=${at(`${name}.crt`)}`)

  beforeAll(async () => {
    certify('authority', 'authority')
    certify('stranger', 'stranger')
    certify('server', 'localhost', 'authority')
    certify('client', 'postgres', 'authority')
    const first = postgres().newDatabase()
    for (const name of ['either', 'tls_only', 'plain_only', 'certified'])
      postgres().sql(first, `create database ${name}`)
    for (const name of ['server.crt', 'server.key', 'authority.crt']) postgres().write(name, readFileSync(at(name)))
    postgres().write('pg_hba.conf', ACCESS)
    await restart({ ssl: 'on', ssl_ca_file: 'authority.crt' })
  })
  beforeEach(() => vi.stubEnv('HOME', folder))
  afterEach(() => vi.unstubAllEnvs())

  test('with a certificate that no known authority signed, as hosted databases have', async () => {
    expect(await byMode('')).toEqual([PLAIN, PLAIN, TLS, TLS, NONE, NONE])
    expect(await byMode('', 'tls_only')).toEqual([NONE, TLS, TLS, TLS, NONE, NONE])
    expect(await byMode('', 'plain_only')).toEqual([PLAIN, PLAIN, PLAIN, NONE, NONE, NONE])
    expect([await ours(urlOf('')), libpqs(urlOf(''))]).toEqual([TLS, TLS])
  })

  test('with an authority named, for the right host, the wrong host and the wrong authority', async () => {
    expect(await byMode(trusted)).toEqual([PLAIN, PLAIN, TLS, TLS, TLS, TLS])
    expect(await byMode(trusted, 'either', '127.0.0.1')).toEqual([PLAIN, PLAIN, TLS, TLS, TLS, NONE])
    expect(await byMode(stranger)).toEqual([PLAIN, PLAIN, PLAIN, NONE, NONE, NONE])
  })

  test('with a certificate of the client’s own', async () => {
    const own = `&sslcert=${at('client.crt')}&sslkey=${at('client.key')}`
    expect(await byMode(trusted + own, 'certified')).toEqual([NONE, TLS, TLS, TLS, TLS, TLS])
    expect(await ours(urlOf('sslmode=require', 'certified'))).toBe(NONE)
  })

  test('from libpq’s variables and its folder, which the URL overrides', async () => {
    vi.stubEnv('PGSSLMODE', 'verify-full')
    expect([await ours(urlOf('')), await ours(urlOf('sslmode=require'))]).toEqual([NONE, TLS])
    mkdirSync(at('home/.postgresql'), { recursive: true })
    writeFileSync(at('home/.postgresql/root.crt'), readFileSync(at('authority.crt')))
    vi.stubEnv('HOME', at('home'))
    expect(await ours(urlOf(''))).toBe(TLS)
    vi.stubEnv('PGSSLROOTCERT', at('stranger.crt'))
    expect(await ours(urlOf(''))).toBe(NONE)
  })

  test('a URL written for 0.1.0 with no mode of libpq’s is verified as it was', async () => {
    const queries = ['ssl=true', `ssl=true${trusted}`, stranger, 'sslmode=no-verify', 'ssl=0']
    expect(await Promise.all(queries.map((query) => ours(urlOf(query))))).toEqual([NONE, TLS, NONE, TLS, PLAIN])
  })

  test('a whole store opens over TLS, and a refusal says why', async () => {
    await (await openStore(urlOf('sslmode=require', 'tls_only'))).close()
    for (const [query, reason] of [
      ['sslmode=required', /sslmode must be one of disable, allow/],
      ['sslmode=verify-ca', /add sslrootcert=FILE/],
      ['sslmode=verify-full', /certificate/],
      ['sslmode=require&sslrootcert=system', /needs sslmode=verify-full/],
      ['sslmode=require&sslrootcert=mistyped.crt', /no such file.*mistyped\.crt/],
    ])
      await expect(openStore(urlOf(query))).rejects.toThrow(reason)
  })

  test('over a local socket, and with a server that has no TLS', async () => {
    expect(await byMode(`&host=${postgres().folder}`)).toEqual(MODES.map(() => PLAIN))
    await restart({ ssl: 'off' })
    expect(await byMode(trusted)).toEqual([PLAIN, PLAIN, PLAIN, NONE, NONE, NONE])
    await expect(openStore(urlOf('', 'tls_only'))).rejects.toThrow(/no pg_hba\.conf entry/)
  })
})
