<!-- @component What came of the last phase, with all that concerns this seat first. -->
<script lang="ts">
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { newsAt, ownFirst } from './chronicle.ts'
  import Fetching from './Fetching.svelte'
  import Sentences from './Sentences.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  const A_GLANCE = 8

  let unfolded = $state(false)

  const latest = $derived(campaign.recall((history) => newsAt(history, campaign.moment)))
  const news = $derived(ownFirst(latest ?? [], campaign.viewer))
  const shown = $derived(
    unfolded ? news : news.filter(({ concerns }, index) => index < A_GLANCE || concerns.includes(campaign.viewer)),
  )
</script>

<Section title="Latest news">
  {#if !latest}
    <Fetching />
  {:else if news.length > 0}
    <Sentences {campaign} sentences={shown} />
    {#if shown.length < news.length}<button class="small quiet" onclick={() => (unfolded = true)}>
        {news.length - shown.length} more
      </button>{/if}
  {:else}
    <p class="empty">All is quiet. What the next phase brings will be told here.</p>
  {/if}
</Section>
