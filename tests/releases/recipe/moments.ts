import { NEXT_ORDERS, saveOrders } from './story.ts'

async function toReactions(campaign) {
  await saveOrders(campaign, NEXT_ORDERS)
  await campaign.send('referee', { type: 'resolve' })
  await campaign.send('duke', { type: 'bid', bids: [{ side: 'oppose', by: 'fox', in: 'Ashford', rp: 2 }], ready: true })
}

async function toReview(campaign) {
  await toReactions(campaign)
  await campaign.send('referee', { type: 'resolve' })
  await campaign.send('referee:Ada', {
    type: 'review',
    overrides: [
      { regent: 'fox', place: '1', result: 'success' },
      { regent: 'abbess', place: '1', result: 'failure' },
      { regent: 'baron', place: '1', result: 'void' },
    ],
    rulings: [{ do: 'give-item', regent: 'duke', item: 'a-white-hart', reason: 'A good omen' }],
    narratives: [
      { to: 'all', text: 'A comet hangs over the vale.' },
      { to: ['witch'], text: 'You alone know what it means.' },
    ],
  })
}

async function rewind(campaign) {
  await toReview(campaign)
  await campaign.finishPhase()
  await campaign.send('referee', { type: 'rewind', turn: 2, phase: 'round-2', reason: 'A misread rule', scenes: true })
  await campaign.send('referee', { type: 'pause' })
}

/** The webhook refuses for the time being, so that all that it is sent stays queued. */
async function planAhead(campaign, { webhook }) {
  await campaign.call('duke', '/channels?kind=webhook', 'PUT', { address: webhook.address, timeZone: 'Europe/Berlin' })
  await campaign.send('fox', { type: 'say', to: ['duke'], text: 'Your steward is robbing you.' })
  await campaign.finishPhase()
  const decree = (text) => [{ do: 'decree', text }]
  await saveOrders(campaign, { fox: [{ do: 'ply-trade' }] }, { ready: true })
  await saveOrders(campaign, { duke: decree('Planned long ago') }, { turn: 3, phase: 'round-2', ready: true })
  await saveOrders(campaign, { fox: [{ do: 'ply-trade' }] }, { turn: 3, phase: 'round-1' })
}

async function end(campaign) {
  await campaign.send('referee', { type: 'end', archive: true })
}

/** How a campaign is caught, once the story has been played in it. */
export const MOMENTS = {
  'in reactions': toReactions,
  'in review': toReview,
  'after a rewind': rewind,
  'with orders saved ahead and notices queued': planAhead,
  ended: end,
}
