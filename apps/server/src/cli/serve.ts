import type { AddressInfo } from 'node:net'
import { setFlagsFromString } from 'node:v8'
import type { Store } from '@leyline/store'
import { Command, Option } from 'commander'
import type { Level } from 'pino'
import { addSignInFlags } from '../accounts/options.ts'
import type { BackupPlan } from '../backup/scheduler.ts'
import { originOf, publicAddress } from '../http/addresses.ts'
import { addDiscordFlags } from '../discord/flags.ts'
import { LOG_LEVELS, openLog } from '../metrics/log.ts'
import { addNoticeFlags } from '../notices/flags.ts'
import { startServer } from '../server.ts'
import { VERSION } from '../version.ts'
import { BACKUP_OPTIONS, backupPlanOf } from './backup.ts'
import { withStore } from './database.ts'
import { reasonOf } from './files.ts'
import { databaseOption, DEFAULT_PORT, publicUrlOption, readSwitches, wholeNumber } from './options.ts'
import { welcome, type Welcome } from './welcome.ts'

interface Options extends Welcome {
  port: number
  host: string
  db: string
  publicUrl?: URL
  rateLimit: boolean
  links: boolean
  logLevel: Level
  metricsPort?: number
  metricsHost: string
  backupPlan?: BackupPlan | undefined
}

function cannotListen(host: string, port: number | undefined): (cause: unknown) => never {
  return (cause) => {
    throw new Error(`Cannot listen on ${host} port ${port}: ${reasonOf(cause)}`, { cause })
  }
}

async function serveUntil(signalled: Promise<string>, store: Store, options: Options): Promise<void> {
  const { host, port, publicUrl, metricsHost, metricsPort } = options
  const meter = metricsPort === undefined ? undefined : new (await import('../metrics/prometheus.ts')).Prometheus()
  const log = openLog(options.logLevel, () => meter?.error())
  // In the built product this file is part of dist/leyline.mjs.
  const dist = new URL('.', import.meta.url)
  const server = await startServer({ ...options, store, log, meter, dist }).catch(cannotListen(host, port))
  let metrics
  try {
    metrics = await meter?.listen(server, metricsHost, metricsPort ?? 0).catch(cannotListen(metricsHost, metricsPort))
    const origin = publicUrl ? publicAddress(publicUrl) : originOf(host, server.port)
    // Of several servers that start together, one alone makes the first links.
    if (options.links) await store.peers.hold('welcome', () => welcome(server.services, origin, options))
    const ports = { port: server.port, metricsPort: (metrics?.address() as AddressInfo | undefined)?.port }
    log.info({ version: VERSION, host, ...ports }, 'serving')
    console.log(`Leyline is serving at ${origin}`)
    log.info({ signal: await signalled }, 'stopping')
  } finally {
    metrics?.close().closeAllConnections()
    await server.stop()
  }
  log.info('stopped')
}

function serve(flags: Options, command: Command): Promise<void> {
  const options = { ...flags, backupPlan: backupPlanOf(command) }
  if (!options.links && (options.demo || options.newHostLink))
    throw new Error('--demo and --new-host-link print links, which --no-links forbids')
  // On a large machine V8 lets the heap grow fourfold between collections, filled with campaigns that have left memory.
  setFlagsFromString('--heap-growing-percent=60')
  const signalled = new Promise<string>((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
  return withStore(options.db, (store) => serveUntil(signalled, store, options))
}

const OPTIONS = [
  new Option('--port <number>', 'the port; 0 takes any that is free')
    .env('LEYLINE_PORT')
    .argParser(wholeNumber(0, 65_535))
    .default(DEFAULT_PORT),
  new Option('--host <address>', 'the address to listen on').env('LEYLINE_HOST').default('127.0.0.1'),
  databaseOption(),
  publicUrlOption(),
  ...BACKUP_OPTIONS,
  new Option('--log-level <level>', 'the least that is logged')
    .env('LEYLINE_LOG_LEVEL')
    .choices(LOG_LEVELS)
    .default('info'),
  new Option('--metrics-port <number>', 'serve Prometheus metrics on this port')
    .env('LEYLINE_METRICS_PORT')
    .argParser(wholeNumber(0, 65_535)),
  new Option('--metrics-host <address>', 'the address for metrics').env('LEYLINE_METRICS_HOST').default('127.0.0.1'),
  new Option('--no-rate-limit', 'lift the limits on each seat’s rate and sockets').env('LEYLINE_NO_RATE_LIMIT'),
  new Option('--no-links', 'print no links, where output goes to a log; use `leyline host-link`').env(
    'LEYLINE_NO_LINKS',
  ),
  new Option('--demo', 'found the demo campaign, if there is no campaign yet').env('LEYLINE_DEMO'),
  new Option('--demo-dice <secret>', 'roll the demo’s dice from this, so that it is the same every time').env(
    'LEYLINE_DEMO_DICE',
  ),
  new Option('--new-host-link', 'print a new link for the host, and end the old one').env('LEYLINE_NEW_HOST_LINK'),
]

export const serveCommand = new Command('serve')
  .description('serve the API and the web client')
  .hook('preAction', readSwitches)
  .action(serve)

addNoticeFlags(serveCommand)
addSignInFlags(serveCommand)
addDiscordFlags(serveCommand)
for (const option of OPTIONS) serveCommand.addOption(option)
