import type { KeyObject } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { RECRUITING_LIMITS } from '@leyline/protocol'
import { rejectIf, Rejection } from '../errors.ts'
import { Repeating } from '../repeating.ts'
import { DiscordApi, NO_MENTIONS, type DiscordApplication, type DiscordMessage } from './api.ts'
import { SLASH_COMMANDS } from './commands.ts'
import type { BotContext } from './context.ts'
import { Herald } from './herald.ts'
import { COMMAND, PING, publicKeyFrom, type Interaction } from './interaction.ts'

const RESPONSE = { pong: 1, message: 4, deferred: 5 } as const
const EPHEMERAL = 1 << 6
/** View channel, send messages, embed links, attach files, and send messages in threads. */
const PERMISSIONS = [10n, 11n, 14n, 15n, 38n].reduce((bits, place) => bits | (1n << place), 0n)

/** Discord gives up on an answer after three seconds. */
const PATIENCE_MS = 1500
const ROUND_MS = 5000
const REGISTER_AGAIN_MS = 600_000

/** Answers Discord's slash commands, and posts gazettes. It keeps no connection open: Discord calls the server. */
export class DiscordBot {
  readonly publicKey: KeyObject
  readonly herald: Herald
  /** Where a referee adds the bot to a Discord server. */
  readonly invitation: string
  readonly #context: BotContext
  readonly #api: DiscordApi
  readonly #stopping = new AbortController()
  readonly #tasks = new Set<Promise<void>>()
  readonly #registering = new Repeating(
    () => this.#register(),
    (err) => this.#warn(err, 'the commands could not be registered with Discord'),
  )
  readonly #posting = new Repeating(
    () => this.herald.round(),
    (err) => this.#warn(err, 'gazettes could not be posted to Discord'),
  )

  constructor(application: DiscordApplication, context: BotContext) {
    const query = { client_id: application.id, scope: 'bot applications.commands', permissions: String(PERMISSIONS) }
    this.invitation = new URL(`/oauth2/authorize?${new URLSearchParams(query)}`, application.url).href
    this.publicKey = publicKeyFrom(application.publicKey)
    this.#context = context
    this.#api = new DiscordApi(application, this.#stopping.signal)
    this.herald = new Herald(context, this.#api)
  }

  /** The server does not wait for Discord, and runs without it. */
  start(): void {
    this.#registering.start(REGISTER_AGAIN_MS)
    this.#posting.start(ROUND_MS)
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    await Promise.all([this.#registering.stop(), this.#posting.stop(), ...this.#tasks])
  }

  /** The response to a signed interaction. An answer that is slow, or holds a file, is deferred and follows by itself. */
  async respond(interaction: Interaction): Promise<object> {
    if (interaction.type === PING) return { type: RESPONSE.pong }
    if (interaction.type !== COMMAND) throw new Rejection('malformed', 'This bot takes only slash commands.')
    const answering = this.#answer(interaction)
    const prompt = await Promise.race([answering, setTimeout(PATIENCE_MS, undefined, { ref: false })])
    if (prompt && !prompt.map) return { type: RESPONSE.message, data: { ...prompt, ...NO_MENTIONS, flags: EPHEMERAL } }
    const completing = answering.then((message) => this.#api.complete(interaction.token, message))
    this.#track(completing.catch((err: unknown) => this.#warn(err, 'an answer did not reach Discord')))
    return { type: RESPONSE.deferred, data: { flags: EPHEMERAL } }
  }

  /** Never rejects. */
  async #answer(interaction: Interaction): Promise<DiscordMessage> {
    try {
      const user = interaction.member?.user ?? interaction.user
      const command = SLASH_COMMANDS.find(({ definition }) => definition.name === interaction.data?.name)
      if (!user || !command) return { content: 'This bot has no such command.' }
      rejectIf(this.#context.throttle.stranger('commands', RECRUITING_LIMITS.discordRate, user.id))
      return await command.answer(this.#context, { user: { id: user.id, name: user.username }, interaction })
    } catch (err) {
      if (err instanceof Rejection) return { content: err.message }
      this.#context.log.error({ err }, 'a Discord command failed')
      return { content: 'The server could not answer this. Try again shortly.' }
    }
  }

  async #register(): Promise<void> {
    await this.#api.register(SLASH_COMMANDS.map(({ definition }) => definition))
    void this.#registering.stop()
  }

  #warn(err: unknown, failure: string): void {
    if (!this.#stopping.signal.aborted) this.#context.log.warn({ err }, failure)
  }

  #track(task: Promise<void>): void {
    this.#tasks.add(task)
    void task.then(() => this.#tasks.delete(task))
  }
}
