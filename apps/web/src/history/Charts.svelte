<script lang="ts">
  import type { RegentId } from '@leyline/rules/kernel'
  import { SvelteMap } from 'svelte/reactivity'
  import Section from '../shell/Section.svelte'
  import Fetching from './Fetching.svelte'
  import Graph from './Graph.svelte'
  import type { HistoryView } from './history-view.ts'
  import { MEASURES, momentsToSample, sampleOf, seriesOf, type Measure, type Sample } from './series.ts'

  const { campaign }: { campaign: HistoryView } = $props()

  const LEADERS = 8

  let only = $state<RegentId>('')

  const taken = new SvelteMap<number, Sample>()

  const moments = $derived(momentsToSample(campaign.history))
  const missing = $derived(moments.filter((n) => !taken.has(n)))
  const samples = $derived([
    ...moments.flatMap((n) => taken.get(n) ?? []),
    sampleOf(campaign.history.length, campaign.history.present.state),
  ])
  const { regents, domains } = $derived(campaign.state)

  // Only figures are kept, so each chapter can be let go of before the next is fetched.
  $effect(() => {
    for (const n of missing) {
      const sample = campaign.recall((history) => sampleOf(n, history.gameAt(n).state))
      if (!sample) return
      taken.set(n, sample)
    }
  })
</script>

{#if missing.length > 1 || (missing.length > 0 && samples.length < 2)}
  <Fetching />
{:else if samples.length < 2}
  <p class="empty">The charts begin once a phase has been resolved.</p>
{:else}
  <select aria-label="Chart" bind:value={only}>
    <option value="">{regents.size > LEADERS ? 'The leading regents' : 'Every regent'}</option>
    {#each regents.values() as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  {#each Object.keys(MEASURES) as Measure[] as title (title)}
    {const series = $derived(
      seriesOf(samples, title).filter(({ regent }, rank) =>
        only === '' ? rank < LEADERS || regent === campaign.viewer : regent === only,
      ),
    )}
    {#if series.length > 0}<Section {title}><Graph {campaign} {title} {samples} {series} /></Section>{/if}
  {/each}
  {#if domains.size < regents.size}
    <p class="fine">A regent’s RP and gold are secret, so they are charted only for him and the referee.</p>
  {/if}
{/if}
