import { setTimeout } from 'node:timers/promises'
import { DISCORD } from '../notices/hook-formats.ts'
import { waitAskedBy } from '../notices/webhook.ts'

const TIMEOUT_MS = 15_000
/** An edit can reach Discord before the deferral that it follows, and is then told that there is nothing to edit. */
const EDIT_PAUSES_MS = [500, 2000]

/** What the host has from Discord's developer portal. */
export interface DiscordApplication {
  readonly id: string
  /** In hexadecimal. */
  readonly publicKey: string
  readonly botToken: string
  /** Where Discord is. */
  readonly url: string
}

export interface DiscordMessage {
  readonly content?: string
  readonly embeds?: readonly object[]
  /** A PNG, which an embed shows as `MAP_ATTACHMENT`. */
  readonly map?: Uint8Array<ArrayBuffer> | undefined
}

const MAP_FILE = 'map.png'
export const MAP_ATTACHMENT = `attachment://${MAP_FILE}`
/** No message of the bot's calls on anyone, whatever names it holds. */
export const NO_MENTIONS = { allowed_mentions: { parse: [] } } as const

/** Discord said no. */
export class DiscordRefusal extends Error {
  readonly status: number
  /** How long it asked to be left alone. */
  readonly waitMs: number

  constructor({ status, headers }: Response) {
    super(`Discord answered ${status}`)
    this.status = status
    this.waitMs = waitAskedBy(Object.fromEntries(headers), Date.now())
  }
}

function json(value: unknown): Blob {
  return new Blob([JSON.stringify(value)], { type: 'application/json' })
}

function bodyOf({ map, ...message }: DiscordMessage, more: object = {}): Blob | FormData {
  const payload = { ...message, ...NO_MENTIONS, ...more }
  if (!map) return json(payload)
  const form = new FormData()
  form.set('payload_json', JSON.stringify({ ...payload, attachments: [{ id: 0, filename: MAP_FILE }] }))
  form.set('files[0]', new Blob([map], { type: 'image/png' }), MAP_FILE)
  return form
}

/** The calls that the bot makes to Discord. Each throws a `DiscordRefusal` if it is refused. */
export class DiscordApi {
  readonly #application: DiscordApplication
  readonly #stopping: AbortSignal

  constructor(application: DiscordApplication, stopping: AbortSignal) {
    this.#application = application
    this.#stopping = stopping
  }

  /** Replaces all the application's commands. */
  register(commands: readonly object[]): Promise<void> {
    return this.#call('PUT', `/applications/${this.#application.id}/commands`, json(commands))
  }

  /** Discord drops a message whose `nonce`, of at most 25 characters, it has seen in the last few minutes. */
  post(channel: string, message: DiscordMessage, nonce: string): Promise<void> {
    return this.#call('POST', `/channels/${channel}/messages`, bodyOf(message, { nonce, enforce_nonce: true }))
  }

  /** Fills in an answer that was deferred. */
  async complete(token: string, message: DiscordMessage): Promise<void> {
    const path = `/webhooks/${this.#application.id}/${encodeURIComponent(token)}/messages/@original`
    for (const pause of [...EDIT_PAUSES_MS, undefined]) {
      try {
        return await this.#call('PATCH', path, bodyOf(message))
      } catch (error) {
        if (pause === undefined || !(error instanceof DiscordRefusal)) throw error
        await setTimeout(Math.max(pause, error.waitMs), undefined, { signal: this.#stopping })
      }
    }
  }

  async #call(method: string, path: string, body: Blob | FormData): Promise<void> {
    const { url, botToken } = this.#application
    const response = await fetch(new URL(`/api/v10${path}`, url), {
      method,
      body,
      headers: { authorization: `Bot ${botToken}`, 'user-agent': DISCORD.userAgent ?? '' },
      signal: AbortSignal.any([this.#stopping, AbortSignal.timeout(TIMEOUT_MS)]),
    })
    await response.body?.cancel()
    if (!response.ok) throw new DiscordRefusal(response)
  }
}
