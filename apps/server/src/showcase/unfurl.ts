import { PICTURE } from '@leyline/chart/picture'
import { pagePath } from '@leyline/protocol'
import { counted } from '@leyline/rules/words'
import type { Context } from 'hono'
import { html } from 'hono/html'
import { publicAddress } from '../http/addresses.ts'
import { readPage } from '../http/page.ts'
import type { Services } from '../services.ts'
import { cardOf, gistOf } from './cards.ts'
import { pictureVersion } from './press.ts'
import { visit, type Visit } from './visit.ts'

/** The title and Open Graph tags. `html` escapes all that it is given. */
async function tagsOf({ store }: Services, { settings, spectacle }: Visit, home: URL): Promise<string> {
  const { id, state } = spectacle
  const card = cardOf(gistOf(spectacle), settings, await store.players.holders(id))
  const vacant = card.takesApplications && card.vacancies > 0 ? [counted(card.vacancies, 'vacant realm')] : []
  const facts = [card.edition, card.ended ? 'Ended' : card.date, ...vacant].join(' · ')
  const description = card.teaser ? `${card.teaser}\n${facts}` : facts
  const version = pictureVersion(state)
  const picture = html`
    <meta
      property="og:image"
      content="${publicAddress(home, `/api/campaigns/${id}/page/map.png?version=${version}`)}"
    />
    <meta property="og:image:type" content="image/png" />
    <meta property="og:image:width" content="${PICTURE.width}" />
    <meta property="og:image:height" content="${PICTURE.height}" />
    <meta property="og:image:alt" content="The map of ${card.name}" />
    <meta name="twitter:card" content="summary_large_image" />
  `
  return html`
    <title>${card.name}</title>
    <meta name="description" content="${description}" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Leyline" />
    <meta property="og:title" content="${card.name}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${publicAddress(home, pagePath(id))}" />
    ${version && picture} ${settings.visibility === 'unlisted' && html`<meta name="robots" content="noindex" />`}
  `.toString()
}

/** The web client's page, with what a chat or a forum needs to preview it, since they run no script. */
export async function unfurledPage(c: Context, services: Services, webRoot: string): Promise<Response> {
  const page = await readPage(webRoot, services.publicUrl)
  const { visibility } = await services.store.pages.find(c.req.param('id') ?? '')
  if (visibility === 'private') return c.html(page)
  const tags = await tagsOf(services, await visit(c, services), services.publicUrl ?? new URL('/', c.req.url))
  // As a function, so that no `$&` in a name is taken for a pattern.
  return c.html(page.replace(/<title>.*?<\/title>/, () => tags))
}
