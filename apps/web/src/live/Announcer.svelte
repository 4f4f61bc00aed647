<!-- @component Tells a screen reader what a phase brought, with what concerns this seat first. -->
<script lang="ts">
  import { phaseName, seasonName } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { ownFirst } from '../history/chronicle.ts'
  import type { HistoryView } from '../history/history-view.ts'
  import { onResolution } from './resolutions.svelte.ts'

  const { campaign }: { campaign: HistoryView } = $props()

  const A_BREATH = 5

  let words = $state('')

  onResolution(
    () => campaign,
    ({ headline, news }) => {
      const { turn, phase } = campaign.history.present.state.now
      words = [
        headline,
        ...ownFirst(news, campaign.viewer)
          .slice(0, A_BREATH)
          .map(({ text }) => text),
        ...(news.length > A_BREATH ? [`History has ${counted(news.length - A_BREATH, 'more line')}.`] : []),
        `It is now ${phaseName({ turn, phase }, campaign.calendar)}, ${seasonName(turn, campaign.calendar)}.`,
      ].join(' ')
    },
  )
</script>

<p class="visually-hidden" aria-live="polite" data-announcer>{words}</p>
