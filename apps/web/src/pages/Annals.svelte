<!-- @component What happened before the first turn, if the referee has entered any of it. -->
<script lang="ts">
  import { yearName } from '@leyline/rules/kernel'
  import { annalsOf, type Annal } from '@leyline/rules/story'
  import { capitalised } from '@leyline/rules/words'
  import type { Snippet } from 'svelte'
  import type { HistoryView } from '../history/history-view.ts'
  import Prose from '../letters/Prose.svelte'
  import LongList from '../world/LongList.svelte'

  const { view, acts }: { view: HistoryView; acts?: Snippet<[Annal]> } = $props()

  const annals = $derived(annalsOf(view.history.present.state))
  let isOpen = $derived(acts !== undefined)
</script>

{#if annals.length > 0}
  <details bind:open={isOpen}>
    <summary>Before the first turn ({annals.length})</summary>
    {#if isOpen}
      <LongList items={annals} first={50} textOf={({ year, text }) => `${year} ${text}`} keyOf={({ number }) => number}>
        {#snippet each(annal)}
          <div class="spread">
            <b>{capitalised(`${annal.season ?? ''} ${yearName(annal.year, view.calendar)}`.trim())}</b>
            {@render acts?.(annal)}
          </div>
          <Prose text={annal.text} />
        {/snippet}
      </LongList>
    {/if}
  </details>
{/if}
