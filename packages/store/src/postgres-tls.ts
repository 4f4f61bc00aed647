// The driver reads `sslmode` in a way of its own, and even its libpq mode lacks `allow` and the fallback of `prefer`.
// So the TLS parameters are taken out of the URL, and read here as https://www.postgresql.org/docs/current/libpq-ssl.html says.
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { ConnectionOptions } from 'node:tls'
import pg from 'pg'

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']

/** Each file's parameter, its variable, and its name in libpq's own folder. */
const FILES = {
  ca: ['sslrootcert', 'PGSSLROOTCERT', 'root.crt'],
  crl: ['sslcrl', 'PGSSLCRL', 'root.crl'],
  cert: ['sslcert', 'PGSSLCERT', 'postgresql.crt'],
  key: ['sslkey', 'PGSSLKEY', 'postgresql.key'],
} as const

const TLS_PARAMETER = /^(ssl|sslmode|sslrootcert|sslcrl|sslcert|sslkey|sslpassword|uselibpqcompat)=/

function namedFile(given: URLSearchParams, file: keyof typeof FILES): string | undefined {
  const [parameter, variable] = FILES[file]
  return given.get(parameter) || process.env[variable] || undefined
}

/** A file that is named must be there, where libpq would go on without it. */
function contentOf(given: URLSearchParams, file: keyof typeof FILES): Buffer | undefined {
  const folder = process.env.APPDATA ? join(process.env.APPDATA, 'postgresql') : join(homedir(), '.postgresql')
  const usual = join(folder, FILES[file][2])
  const path = namedFile(given, file) ?? (existsSync(usual) ? usual : undefined)
  return path === undefined ? undefined : readFileSync(path)
}

/** Release 0.1.0 verified a URL that asked for TLS without naming a mode, and such a URL stays as safe as it was. */
function modeOf(given: URLSearchParams): string {
  const ssl = given.get('ssl')
  if (ssl !== null && !given.has('sslmode'))
    return ['0', 'false'].includes(ssl) ? 'disable' : ssl === 'no-verify' ? ssl : 'verify-full'
  const namesFile = Object.values(FILES).some(([parameter]) => given.has(parameter))
  const unnamed = namesFile || namedFile(given, 'ca') === 'system' ? 'verify-full' : 'prefer'
  return given.getAll('sslmode').at(-1) || process.env.PGSSLMODE || unnamed
}

function tlsFor(mode: string, given: URLSearchParams): ConnectionOptions {
  const own = {
    cert: contentOf(given, 'cert'),
    key: contentOf(given, 'key'),
    passphrase: given.get('sslpassword') ?? undefined,
  }
  if (mode === 'no-verify') return { ...own, rejectUnauthorized: false }
  const trustsSystem = namedFile(given, 'ca') === 'system'
  if (trustsSystem && mode !== 'verify-full') throw new Error('sslrootcert=system needs sslmode=verify-full')
  const ca = trustsSystem ? undefined : contentOf(given, 'ca')
  const verifying = { ...own, ca, crl: contentOf(given, 'crl'), rejectUnauthorized: true }
  if (mode === 'verify-full') return verifying
  if (ca) return { ...verifying, checkServerIdentity: () => undefined }
  if (mode === 'verify-ca') throw new Error('sslmode=verify-ca needs the authority’s certificate: add sslrootcert=FILE')
  return { ...own, rejectUnauthorized: false }
}

/** The driver's settings for each way in which a URL allows connecting, in the order to try them. */
export function waysToConnect(url: string): pg.ClientConfig[] {
  const [address, ...query] = url.split('?')
  const pairs = query.join('?').split('&')
  const given = new URLSearchParams(pairs.filter((pair) => TLS_PARAMETER.test(pair)).join('&'))
  const connectionString = `${address}?${pairs.filter((pair) => !TLS_PARAMETER.test(pair)).join('&')}`
  const mode = modeOf(given)
  // `no-verify` is the driver's own word, which URLs written for 0.1.0 may hold.
  if (![...MODES, 'no-verify'].includes(mode)) throw new Error(`sslmode must be one of ${MODES.join(', ')}`)

  const plain = { connectionString, ssl: false }
  const isLocalSocket = new pg.Client({ connectionString, ssl: true }).host.startsWith('/')
  if (mode === 'disable' || isLocalSocket) return [plain]
  const secure = { connectionString, ssl: tlsFor(mode, given) }
  return mode === 'allow' ? [plain, secure] : mode === 'prefer' ? [secure, plain] : [secure]
}
