import { mailStatusSchema, secretQuerySchema, type MailStatus } from '@leyline/protocol'
import { anyone, host } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { CONFIRM_PATH, UNSUBSCRIBE_PATH } from '../notices/mail.ts'
import { mailPage } from '../notices/mail-page.ts'

// Mail filters open links by themselves, so a GET only asks, and a POST acts. Neither takes a cookie.
const link = { admit: anyone, query: secretQuerySchema, answer: { status: 200, types: ['text/html'] } }

const ENDED = mailPage('This link has ended', 'The address was removed or changed. Enter it again under Notices.')
const UNSUBSCRIBED = mailPage('Unsubscribed', 'The notices that this link came with are no longer sent to you.')

export const mailRoutes: Route[] = [
  route({
    ...link,
    method: 'get',
    path: CONFIRM_PATH,
    summary: 'A page that asks whether to confirm an e-mail address',
    async handle({ c, services, query }) {
      const channel = await services.store.channels.withSecret(query.token)
      if (!channel) return c.html(ENDED, 404)
      const words = `Notices of “${channel.campaignName}” will be sent to ${channel.address}.`
      return c.html(
        channel.confirmed ? mailPage('Confirmed', words) : mailPage('Is this your address?', words, 'Confirm'),
      )
    },
  }),
  route({
    ...link,
    method: 'post',
    path: CONFIRM_PATH,
    summary: 'Confirm an e-mail address, by the token that was mailed to it',
    async handle({ c, services, query }) {
      if (!(await services.store.channels.confirm(query.token))) return c.html(ENDED, 404)
      return c.html(mailPage('Confirmed', 'Notices will now reach you. You can close this page.'))
    },
  }),
  route({
    ...link,
    method: 'get',
    path: UNSUBSCRIBE_PATH,
    summary: 'A page that asks whether to stop e-mail to an address',
    async handle({ c, services, query }) {
      const channel = await services.store.channels.withSecret(query.token)
      if (!channel) return c.html(UNSUBSCRIBED)
      const words = `This seat in “${channel.campaignName}” will send nothing more to ${channel.address}.`
      return c.html(mailPage('Stop these mails?', words, 'Unsubscribe'))
    },
  }),
  route({
    ...link,
    method: 'post',
    path: UNSUBSCRIBE_PATH,
    summary: 'Stop e-mail to an address, by the token in any mail to it. It is the one click of RFC 8058',
    async handle({ c, services, query }) {
      await services.store.channels.unsubscribe(query.token)
      return c.html(UNSUBSCRIBED)
    },
  }),
  route({
    method: 'get',
    path: '/api/mail',
    summary: 'Whether the host’s mail server is holding mail back',
    admit: host,
    answer: { status: 200, schema: mailStatusSchema },
    handle: async ({ c, services }) => c.json((await services.store.outbox.heldByRelay()) satisfies MailStatus),
  }),
]
