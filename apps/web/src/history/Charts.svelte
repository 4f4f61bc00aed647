<script lang="ts">
  import type { RegentId } from '@leyline/rules/kernel'
  import Section from '../shell/Section.svelte'
  import Graph from './Graph.svelte'
  import type { HistoryView } from './history-view.ts'
  import { MEASURES, samplesOf, seriesOf, type Measure } from './series.ts'

  const { campaign }: { campaign: HistoryView } = $props()

  const LEADERS = 8

  let only = $state<RegentId>('')

  const samples = $derived(samplesOf(campaign.history))
  const { regents, domains } = $derived(campaign.state)
</script>

{#if samples.length < 2}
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
