<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import type { DraftStore } from '../draft-store.svelte.ts'
  import type { ImportReport } from '../draft.ts'
  import LongList from '../LongList.svelte'

  const { store, report }: { store: DraftStore; report: ImportReport } = $props()

  const { layers = [], unlistedShapes = [] } = $derived(report)
  const chosen = $derived(layers.filter((layer) => layer.chosen).map(({ name }) => name))

  function choose(name: string, isWanted: boolean): void {
    void store.answer({ layers: isWanted ? [...chosen, name] : chosen.filter((other) => other !== name) })
  }
</script>

{#if layers.length > 0}
  <fieldset>
    <legend>Layers of the map that hold provinces</legend>
    <LongList items={layers.toSorted((a, b) => b.shapes - a.shapes)} textOf={({ name }) => name}>
      {#snippet each({ name, shapes, samples, chosen: isChosen })}
        <label>
          <input
            type="checkbox"
            checked={isChosen}
            disabled={isChosen && chosen.length === 1}
            onchange={({ currentTarget }) => choose(name, currentTarget.checked)}
          />
          <b>{name}</b>
          <span class="muted">{[counted(shapes, 'shape'), samples.join(', ')].filter(Boolean).join(': ')}</span>
        </label>
      {/snippet}
    </LongList>
  </fieldset>
{/if}
{#if unlistedShapes.length > 0}
  <label>
    <input
      type="checkbox"
      checked={store.sources.choices.listedOnly ?? false}
      onchange={({ currentTarget }) => store.answer({ listedOnly: currentTarget.checked })}
    />
    Leave out the {counted(unlistedShapes.length, 'shape')} that no table lists
  </label>
{/if}
