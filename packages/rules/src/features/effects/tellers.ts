import type { EffectEvent } from '@leyline/events'
import { named } from '../../kernel/maps.ts'
import { describeLasting } from '../../world/homebrew/effect-wording.ts'
import { nounOf, titleOf } from '../../world/homebrew/homebrew.ts'
import type { Asset } from '../../world/homebrew/lasting.ts'
import { because } from '../chronicle/figures.ts'
import { untold, type TaleWriter, type Tellers } from '../chronicle/tale.ts'

function assetText(asset: Asset, { state, where }: TaleWriter): string {
  return `the ${nounOf(state.ruleset, 'assets', asset.asset)} in ${where(asset.in)}`
}

export const effectTellers: Tellers<EffectEvent> = {
  'effect-began': ({ regent, effect, secret }, s) =>
    s.news(
      `${s.who(regent)} comes under “${effect.name}”${secret ? ', and is not told' : ''}:`,
      describeLasting(s.state.ruleset, effect, s.where),
    ),
  'effect-ended': ({ regent, effect, reason }, s) =>
    s.news(`“${effect.name}” ends for ${s.who(regent)}`, because(reason)),
  'secret-effects-restored': untold,
  'asset-gained': ({ regent, asset, reason }, s) =>
    s.news(`${s.who(regent)} gains`, assetText(asset, s), because(reason)),
  'asset-lost': ({ regent, asset, reason }, s) =>
    s.news(`${s.who(regent)} loses`, assetText(asset, s), because(reason)),
  'event-befell': ({ regent, event, in: place }, s) => {
    const { ruleset } = s.state
    const text = named(ruleset.homebrew.events, event)?.text
    const news = `News for ${s.who(regent)}${place === null ? '' : ` from ${s.where(place)}`}:`
    return s.news(news, `${titleOf(ruleset, 'events', event)}.`, text === undefined ? '' : `“${text}”`)
  },
}
