<!-- @component The three ways to read a history. -->
<script lang="ts">
  import Switch from '../shell/Switch.svelte'
  import Charts from './Charts.svelte'
  import Chronicle from './Chronicle.svelte'
  import Comparison from './Comparison.svelte'
  import type { HistoryView } from './history-view.ts'

  const { campaign }: { campaign: HistoryView } = $props()

  let view = $state('Chronicle')
</script>

<Switch views={campaign.state.regents.size > 0 ? ['Chronicle', 'Compare', 'Charts'] : []} bind:view />
{#if view === 'Compare'}
  <Comparison {campaign} />
{:else if view === 'Charts'}
  <Charts {campaign} />
{:else}
  <Chronicle {campaign} />
{/if}
