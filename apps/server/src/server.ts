import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { createAdaptorServer } from '@hono/node-server'
import type { Store } from '@leyline/store'
import type { Logger } from 'pino'
import { discordLoginIn, type SignInOptions } from './accounts/options.ts'
import { SignIn } from './accounts/sign-in.ts'
import { BackupScheduler, type BackupPlan } from './backup/scheduler.ts'
import { CampaignRegistry } from './campaign/registry.ts'
import { DeadlineScheduler } from './campaign/deadline-scheduler.ts'
import { WriterThreads } from './campaign/threads/threads.ts'
import { DiscordBot } from './discord/bot.ts'
import { discordApplicationOf, type DiscordOptions } from './discord/flags.ts'
import { JobRunner } from './founding/job-runner.ts'
import { originOf } from './http/addresses.ts'
import { createApp } from './http/app.ts'
import { createSocketServer } from './http/sockets.ts'
import { Throttle } from './http/throttle.ts'
import type { Meter } from './metrics/meter.ts'
import { mailerFor, transportsFor, type NoticeOptions } from './notices/transports.ts'
import { NoticeSender } from './notices/sender.ts'
import { noticeHook } from './notices/commit-hook.ts'
import type { Services } from './services.ts'
import { Directory } from './showcase/cards.ts'
import { Press } from './showcase/press.ts'

/** How long connections get to finish when the server stops. */
const GRACE_MS = 3000

export interface ServerOptions extends NoticeOptions, SignInOptions, DiscordOptions {
  readonly store: Store
  readonly log: Logger
  readonly meter?: Meter | undefined
  readonly host: string
  /** 0 takes any that is free. */
  readonly port: number
  readonly rateLimit: boolean
  readonly publicUrl?: URL | undefined
  readonly backupPlan?: BackupPlan | undefined
  /** The folder of the built product, which holds the web client and the workers. */
  readonly dist: URL
  /** The clock that deadlines and delays go by. */
  readonly now?: () => number
}

export interface RunningServer {
  readonly port: number
  readonly services: Services
  countSockets(): number
  /** Answers the commands already taken, then closes every connection. The store is left open. */
  stop(): Promise<void>
}

export async function startServer({
  store,
  log,
  meter,
  host,
  port,
  rateLimit,
  publicUrl,
  backupPlan,
  dist,
  now = Date.now,
  ...notices
}: ServerOptions): Promise<RunningServer> {
  const jobs = new JobRunner(new URL('founding-worker.mjs', dist))
  const settings = { database: store.location, publicUrl: publicUrl?.href }
  // No other connection could reach a database in memory.
  const threads =
    store.file === ':memory:' ? undefined : new WriterThreads(new URL('campaign-worker.mjs', dist), settings, now)
  const campaigns = new CampaignRegistry({ store, log, now, commitHook: noticeHook(now, publicUrl) }, threads)
  const scheduler = new DeadlineScheduler(store, campaigns, log, now)
  const backups = backupPlan && new BackupScheduler(backupPlan, store, log, now)
  const mailer = mailerFor(notices)
  const site = (): URL => publicUrl ?? new URL(originOf(host, (http.address() as AddressInfo).port))
  if (mailer && !publicUrl) log.warn('links in e-mail will lead to this machine alone; set --public-url')
  const noticeSender = new NoticeSender(store, transportsFor(notices, mailer, site, now), log, now)
  const [throttle, press] = [new Throttle(rateLimit), new Press(store, jobs)]
  const application = discordApplicationOf(notices)
  const discord =
    application && publicUrl && new DiscordBot(application, { store, log, now, campaigns, press, throttle, publicUrl })
  const services = {
    store,
    log,
    meter,
    now,
    publicUrl,
    jobs,
    campaigns,
    scheduler,
    backups,
    noticeSender,
    mailer,
    signIn: new SignIn({ store, log, mailer, discord: discordLoginIn(notices) }, publicUrl),
    throttle,
    press,
    directory: new Directory({ store, log, now }, campaigns),
    discord,
  }
  const app = createApp(services, fileURLToPath(new URL('web', dist)))
  const sockets = createSocketServer()
  const http: Server = createAdaptorServer({ fetch: app.fetch, websocket: { server: sockets } }) as Server
  await scheduler.start()
  await once(http.listen(port, host), 'listening').catch(async (error: unknown) => {
    await scheduler.stop()
    await campaigns.close()
    throw error
  })
  noticeSender.start()
  backups?.start()
  discord?.start()

  async function stop(): Promise<void> {
    const closed = once(http.close(), 'close')
    await Promise.all([scheduler.stop(), discord?.stop()])
    await Promise.all([campaigns.close(), noticeSender.stop(), backups?.stop()])
    const idle = setInterval(() => http.closeIdleConnections(), 50)
    const timeout = setTimeout(() => {
      http.closeAllConnections()
      for (const socket of sockets.clients) socket.terminate()
    }, GRACE_MS)
    await closed
    clearInterval(idle)
    clearTimeout(timeout)
  }

  return { port: (http.address() as AddressInfo).port, services, countSockets: () => sockets.clients.size, stop }
}
