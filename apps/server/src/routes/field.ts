import { LIMITS, seatQuerySchema } from '@leyline/protocol'
import { z } from 'zod'
import { publicPath } from '../http/addresses.ts'
import { route, type Route } from '../http/route.ts'
import { subscriber } from './channels.ts'

const MANIFEST_TYPE = 'application/manifest+json'
/** A browser may read the manifest as the page opens, well before its player thinks to add it. */
const CODE_LIFE_MS = 3_600_000

/** An app on an iPhone's home screen shares no storage with Safari, so the address that it starts at must bring the seat. */
export const fieldManifestRoute: Route = route({
  method: 'get',
  path: '/api/campaigns/:id/field.webmanifest',
  summary: 'The manifest of a mage’s field screen. Its start address holds a code that opens this seat once',
  admit: subscriber,
  query: seatQuerySchema.extend({ character: z.string().max(200) }),
  answer: { status: 200, types: [MANIFEST_TYPE] },
  async handle({ c, services: { store, publicUrl, now }, caller: { campaign, seat, link }, query: { character } }) {
    const mayPair = (await store.keys.list(link, 'device')).length < LIMITS.devicesPerSeat
    const fragment = mayPair ? `#${await store.pairings.issue(link, now() + CODE_LIFE_MS)}` : ''
    const page = publicPath(publicUrl, '/field')
    const manifest = {
      id: page,
      name: 'Leyline spell book',
      short_name: 'Spell book',
      description: 'A live-action mage’s power, incants and ledger, with or without signal',
      start_url: `${page}?${new URLSearchParams({ campaign: campaign.record.id, seat, character })}${fragment}`,
      scope: publicPath(publicUrl, '/'),
      display: 'standalone',
      orientation: 'portrait',
      background_color: '#000000',
      theme_color: '#000000',
      icons: [
        { src: publicPath(publicUrl, '/icon.svg'), sizes: 'any', type: 'image/svg+xml' },
        { src: publicPath(publicUrl, '/icon-512.png'), sizes: '512x512', type: 'image/png' },
      ],
    }
    return c.json(manifest, 200, { 'content-type': MANIFEST_TYPE })
  },
})
