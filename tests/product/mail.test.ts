import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { confirm, mailServer } from '../../apps/server/test/receivers.ts'
import { certificateIn } from '../proxies.ts'
import { ServerProcess } from '../server-process.ts'

const LOGIN = { username: 'herald@example.org', password: 'p@ss/w:rd #1' }
const WAYS = [
  ['implicit TLS', true],
  ['STARTTLS', false],
]
afterEach(() => vi.unstubAllEnvs())

/** The built server, and a mail server that takes mail only from one who has logged in. */
async function setUp(secure, { password = LOGIN.password, trusted = true } = {}) {
  const server = new ServerProcess()
  const { path, key, cert } = certificateIn(server.folder)
  const logins = []
  const { mails, options } = await mailServer({
    ...{ secure, key, cert },
    onAuth({ username, password }, session, done) {
      logins.push({ username, password, secure: session.secure })
      if (password === LOGIN.password) done(null, { user: username })
      else done(new Error('Wrong password'))
    },
  })
  onTestFinished(() => server.dispose())
  async function startWith(password) {
    const login = [LOGIN.username, password].map(encodeURIComponent).join(':')
    vi.stubEnv('LEYLINE_SMTP_URL', options.smtpUrl.replace('//', `//${login}@`))
    if (trusted) vi.stubEnv('NODE_EXTRA_CA_CERTS', path)
    await server.kill('SIGTERM')
    await server.start('--mail-from', options.mailFrom)
  }
  await startWith(password)
  const { campaign, tokens } = server.found('cases/scenarios/southern-coast.yaml')
  const [rogr, maren] = ['rogr', 'maren'].map((seat) => server.api(tokens.regents[seat]).campaign(campaign))
  await rogr.setChannel('email', { address: 'rogr@example.org' })
  await maren.command({ type: 'say', to: ['rogr'], text: 'Meet me at dusk' })
  return { server, mails, logins, rogr, startWith, channel: async () => (await rogr.channels()).channels[0] }
}

const PATIENTLY = { timeout: 30_000, interval: 250 }
const LETTER = { to: ['rogr@example.org'], body: expect.stringContaining('Meet me at dusk') }

test.each(WAYS)('mail goes by %s, with a login that is encrypted too', async (_, secure) => {
  const { mails, logins } = await setUp(secure)
  await confirm(mails)
  await expect.poll(() => mails, PATIENTLY).toMatchObject([LETTER])
  expect(logins).toEqual(Array(2).fill({ ...LOGIN, secure: true }))
})

test.each(WAYS)('by %s, a certificate that is not trusted is sent no password', async (_, secure) => {
  const { mails, logins, channel } = await setUp(secure, { trusted: false })
  await expect.poll(channel, PATIENTLY).toMatchObject({ error: expect.stringContaining('not be reached'), waiting: 1 })
  expect([mails, logins]).toEqual([[], []])
})

test('a wrong password is never repeated, and the mail waits until the host mends it', async () => {
  const { server, mails, rogr, channel, startWith } = await setUp(true, { password: 'mistaken' })
  await expect.poll(channel, PATIENTLY).toMatchObject({ error: expect.stringContaining('535'), halted: false })
  expect(JSON.stringify(await channel()) + server.stderr).not.toContain('mistaken')
  expect(mails).toEqual([])

  await startWith(LOGIN.password)
  await rogr.testChannel('email')
  await confirm(mails)
  await expect.poll(() => mails, PATIENTLY).toMatchObject([LETTER])
})
