import { generateKeyPairSync, randomUUID, sign } from 'node:crypto'
import { once } from 'node:events'
import { serve } from '@hono/node-server'
import { Hono } from 'hono'
import { expect, onTestFinished } from 'vitest'

const APPLICATION = '100000000000000001'
const BOT_TOKEN = 'the.bot.token'
const EPHEMERAL = 64

/** What Discord's documentation asks of a message. Returns the first rule that it breaks. */
function faultOf({ content = '', embeds = [], attachments = [], nonce = '' }, files) {
  const texts = embeds.flatMap(({ title = '', description = '' }) => [title, description])
  const shown = embeds.flatMap(({ image }) => image?.url.match(/^attachment:\/\/(.*)/)?.[1] ?? [])
  return [
    content === '' && embeds.length === 0 && 'it is empty',
    content.length > 2000 && 'its content is too long',
    embeds.some(({ title = '', description = '' }) => title.length > 256 || description.length > 4096) && 'long embed',
    texts.join('').length > 6000 && 'its embeds are too long',
    nonce.length > 25 && 'its nonce is too long',
    attachments.some(({ id }) => !files[`files[${id}]`]) && 'an attachment has no file',
    shown.some((name) => !attachments.some(({ filename }) => filename === name)) && 'an image is not attached',
  ].find(Boolean)
}

async function messageIn({ req }) {
  if (req.header('content-type') === 'application/json') return { message: await req.json(), files: {} }
  const { payload_json, ...files } = await req.parseBody()
  return { message: JSON.parse(payload_json), files }
}

/** Discord, as far as the bot meets it: the three routes that it calls, and the signed interactions that it is sent. */
export async function standInForDiscord() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519')
  const discord = { commands: [], posts: [], edits: new Map(), refusals: [] }
  const invalid = (c, message) => c.json({ code: 50035, message }, 400)

  const app = new Hono().basePath('/api/v10')
  app.use(async (c, next) => {
    if (!/^DiscordBot \(.+, .+\)/.test(c.req.header('user-agent'))) return c.text('Blocked', 403)
    const needsToken = !c.req.path.includes('/webhooks/')
    if (needsToken && c.req.header('authorization') !== `Bot ${BOT_TOKEN}`) return c.json({ code: 0 }, 401)
    await next()
  })
  app.put(`/applications/${APPLICATION}/commands`, async (c) => {
    const commands = await c.req.json()
    const parts = commands.flatMap((command) => [command, ...(command.options ?? [])])
    if (!parts.every(({ name, description }) => /^[-_a-z0-9]{1,32}$/.test(name) && /^.{1,100}$/.test(description)))
      return invalid(c, 'a name or a description is wrong')
    return c.json((discord.commands = commands))
  })
  app.post('/channels/:channel/messages', async (c) => {
    const refusal = discord.refusals.shift()
    if (refusal) return c.json({ message: 'No' }, refusal.status, refusal.headers)
    const { message, files } = await messageIn(c)
    if (faultOf(message, files)) return invalid(c, faultOf(message, files))
    discord.posts.push({ channel: c.req.param('channel'), ...message, file: files['files[0]'] })
    return c.json({ id: '1' })
  })
  app.patch(`/webhooks/${APPLICATION}/:token/messages/@original`, async (c) => {
    const token = c.req.param('token')
    if (!discord.edits.has(token)) return c.json({ code: 10015, message: 'Unknown Webhook' }, 404)
    const { message, files } = await messageIn(c)
    if (faultOf(message, files)) return invalid(c, faultOf(message, files))
    discord.edits.get(token)({ ...message, file: files['files[0]'] })
    return c.json({ id: '1' })
  })
  const listener = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false })
  await once(listener, 'listening')
  onTestFinished(() => listener.close().closeAllConnections())

  function send(server, interaction, { at = server.services.now(), key = privateKey, alter = (body) => body } = {}) {
    const [body, timestamp] = [JSON.stringify(interaction), String(Math.floor(at / 1000))]
    const signature = sign(null, Buffer.from(timestamp + body), key).toString('hex')
    return fetch(`${server.origin}/api/discord/interactions`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'x-signature-ed25519': signature,
        'x-signature-timestamp': timestamp,
      },
      body: alter(body),
    })
  }

  return Object.assign(discord, {
    options: {
      discordUrl: `http://127.0.0.1:${listener.address().port}`,
      discordClientId: APPLICATION,
      discordBotToken: BOT_TOKEN,
      discordPublicKey: Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex'),
    },
    send,
    /** Types a command, in a channel or else in a direct message. Gives the answer, which must be private and ping nobody. */
    async type(server, name, { user = '7', channel, thread, permissions = '0', code } = {}) {
      await expect.poll(() => discord.commands.map((command) => command.name)).toContain(name)
      const [token, who] = [randomUUID(), { id: user, username: `user${user}` }]
      const place = thread ? { id: thread, type: 11, parent_id: channel } : { id: channel, type: 0, name: 'table' }
      const response = await send(server, {
        id: '900',
        application_id: APPLICATION,
        type: 2,
        version: 1,
        token,
        data: { id: '800', type: 1, name, ...(code && { options: [{ name: 'code', type: 3, value: code }] }) },
        ...(channel
          ? { guild_id: '500', channel: place, member: { user: who, permissions } }
          : { channel: { id: '600', type: 1 }, user: who }),
      })
      const { type, data } = await response.json()
      expect([[4, 5].includes(type), data.flags]).toEqual([true, EPHEMERAL])
      const answer = type === 4 ? data : await new Promise((resolve) => discord.edits.set(token, resolve))
      if (type === 4) expect(faultOf(answer, {})).toBeUndefined()
      expect(answer.allowed_mentions).toEqual({ parse: [] })
      return answer
    },
  })
}
