import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'
import type { RunningServer } from '../server.ts'
import type { Meter } from './meter.ts'

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

/** Totals for a whole server. Even those hint at who is busy, so they have a port of their own, for the operator. */
export class Prometheus implements Meter {
  readonly #registry = new Registry()
  readonly #requests = new Histogram({
    name: 'leyline_request_seconds',
    help: 'Time to answer an HTTP request',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.#registry],
  })
  readonly #commands = new Histogram({
    name: 'leyline_command_seconds',
    help: 'Time to decide a command and store what it led to',
    labelNames: ['outcome'],
    buckets: SECONDS,
    registers: [this.#registry],
  })
  readonly #errors = new Counter({
    name: 'leyline_errors_total',
    help: 'Errors written to the log',
    registers: [this.#registry],
  })

  request(method: string, route: string, status: number, seconds: number): void {
    this.#requests.observe({ method, route, status }, seconds)
  }

  command(outcome: string, seconds: number): void {
    this.#commands.observe({ outcome }, seconds)
  }

  error(): void {
    this.#errors.inc()
  }

  /** Serves `/metrics` until the server that it returns is closed. */
  async listen({ services, countSockets }: RunningServer, host: string, port: number): Promise<Server> {
    const { campaigns, store, now } = services
    collectDefaultMetrics({ register: this.#registry })
    this.#gauge('leyline_campaigns_loaded', 'Campaigns in memory', () => campaigns.ids().length)
    this.#gauge('leyline_sockets', 'Open WebSockets', countSockets)
    this.#gauge('leyline_alarms_overdue', 'Campaigns whose clock is over a minute late; NaN with no database', () =>
      store.schedule.due(now() - 60_000).then(
        (due) => due.length,
        () => NaN,
      ),
    )
    const http = createServer((request, response) => {
      if (request.url !== '/metrics') return void response.writeHead(404).end()
      this.#registry.metrics().then(
        (text) => response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      )
    })
    await once(http.listen(port, host), 'listening')
    return http
  }

  #gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.#registry],
      async collect(): Promise<void> {
        this.set(await read())
      },
    })
  }
}
