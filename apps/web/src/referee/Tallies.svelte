<!-- @component A few counts, each of which opens to show what it counts. -->
<script lang="ts">
  import LongList from '../world/LongList.svelte'
  import type { CountedGroup } from './rewind-forecast.ts'

  const { tallies }: { tallies: readonly CountedGroup[] } = $props()
</script>

{#each tallies as { heading, lines } (heading)}
  <details>
    <summary>{heading}</summary>
    <div class="fine"><LongList items={lines} /></div>
  </details>
{/each}

<style>
  div {
    padding-left: 1rem;
    overflow-wrap: anywhere;
  }
</style>
