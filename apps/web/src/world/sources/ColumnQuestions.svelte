<script lang="ts">
  import { COLUMN_FIELDS, type UnknownColumn } from '@leyline/scenario'
  import LongList from '../LongList.svelte'
  import type { DraftStore } from '../draft-store.svelte.ts'

  const { store, columns }: { store: DraftStore; columns: readonly UnknownColumn[] } = $props()

  function assign({ table, column }: UnknownColumn, select: HTMLSelectElement): void {
    const field = COLUMN_FIELDS.find((known) => known.field === select.value)?.field ?? null
    select.selectedIndex = 0
    void store.answer({ columns: [{ table, column, field }] })
  }
</script>

{#if columns.length > 0}
  <section>
    <h3>Columns that were not recognised</h3>
    <LongList items={columns}>
      {#snippet each(unknown)}
        <div><b>{unknown.column}</b> <span class="muted">in {unknown.table}: {unknown.samples.join(', ')}</span></div>
        <select
          aria-label="What the column {unknown.column} holds"
          onchange={({ currentTarget }) => assign(unknown, currentTarget)}
        >
          <option disabled selected>It holds…</option>
          <option value="">Nothing: leave it out</option>
          {#each COLUMN_FIELDS as { field, label } (field)}<option value={field}>{label}</option>{/each}
        </select>
      {/snippet}
    </LongList>
  </section>
{/if}
