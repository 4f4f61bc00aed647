<script lang="ts">
  import { COLUMN_FIELDS, type ReadColumn, type UnknownColumn } from '@leyline/scenario'
  import LongList from '../LongList.svelte'
  import type { DraftStore } from '../draft-store.svelte.ts'

  interface Props {
    store: DraftStore
    columns: readonly (UnknownColumn | ReadColumn)[]
    title?: string
  }

  const { store, columns, title = 'Columns that were not recognised' }: Props = $props()

  const UNANSWERED = '?'
  const NOTES = [
    ['description', 'Keep it as a note that all can read'],
    ['notes', 'Keep it as a secret note'],
  ]
  const FIELDS = COLUMN_FIELDS.filter(({ field }) => !NOTES.some(([note]) => note === field))

  /** An answer shows even where its table has no use for such a column. */
  function answerTo(asked: UnknownColumn | ReadColumn): string {
    const given = store.sources.choices.columns?.find(
      ({ table, column }) => table === asked.table && column === asked.column,
    )
    return given ? (given.field ?? '') : 'field' in asked ? (asked.field ?? '') : UNANSWERED
  }

  function assign({ table, column }: UnknownColumn, value: string): void {
    const field = COLUMN_FIELDS.find((known) => known.field === value)?.field ?? null
    void store.answer({ columns: [{ table, column, field }] })
  }
</script>

{#if columns.length > 0}
  <section>
    {#if title}<h3>{title}</h3>{/if}
    <LongList items={columns} textOf={({ column, table }) => `${column} ${table}`}>
      {#snippet each(asked)}
        <div><b>{asked.column}</b> <span class="muted">in {asked.table}: {asked.samples.join(', ')}</span></div>
        <select
          aria-label="What the column {asked.column} holds"
          value={answerTo(asked)}
          onchange={({ currentTarget }) => assign(asked, currentTarget.value)}
        >
          <option value={UNANSWERED} disabled>It holds…</option>
          <option value="">Nothing: leave it out</option>
          {#each NOTES as [field, label] (field)}<option value={field}>{label}</option>{/each}
          {#each FIELDS as { field, label } (field)}<option value={field}>{label}</option>{/each}
        </select>
      {/snippet}
    </LongList>
  </section>
{/if}

<style>
  select {
    max-width: 100%;
  }
</style>
