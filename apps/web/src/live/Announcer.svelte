<!-- @component Tells a screen reader what a phase brought, with what concerns this seat first. -->
<script lang="ts">
  import { counted, phaseName, seasonName } from '@leyline/rules'
  import { ownFirst } from '../history/chronicle.ts'
  import type { Vantage } from '../history/vantage.ts'
  import { onResolution } from './resolutions.svelte.ts'

  const { campaign }: { campaign: Vantage } = $props()

  const A_BREATH = 5

  let words = $state('')

  onResolution(
    () => campaign,
    ({ headline, news }) => {
      const { turn, phase } = campaign.annals.gameAt(campaign.annals.length).state.now
      words = [
        headline,
        ...ownFirst(news, campaign.viewer)
          .slice(0, A_BREATH)
          .map(({ text }) => text),
        ...(news.length > A_BREATH ? [`History has ${counted(news.length - A_BREATH, 'more line')}.`] : []),
        `It is now ${phaseName(phase)}, ${seasonName(turn)}.`,
      ].join(' ')
    },
  )
</script>

<p class="visually-hidden" aria-live="polite" data-announcer>{words}</p>
