<!-- @component A list of ids, or a table by ids, with a way to add and remove. -->
<script lang="ts">
  import { titled } from '@leyline/scenes'
  import Choose from '../Choose.svelte'
  import { byId } from '../options.ts'
  import SchemaField from './SchemaField.svelte'
  import SchemaFields from './SchemaFields.svelte'
  import { entriesOf, fromEntries, idFrom, withEntry, type SchemaFieldProps, type FormValues } from './shapes.ts'

  const { label, shape, names, value, another = '', onchange }: SchemaFieldProps = $props()

  const entryShape = $derived(shape.additionalProperties || undefined)
  const entries = $derived(entriesOf(value))
  const known = $derived((shape.items ?? shape.propertyNames)?.enum)
  const options = $derived(shape.names ? names[shape.names] : known && byId(known.map(String)))
  const has = (id: string): boolean => entries.some(([other]) => other === id)
  const nameOf = (id: string): string => options?.find(([other]) => other === id)?.[1] ?? titled(id)
  const set = (next: [string, unknown][]): void => onchange(fromEntries(shape, next), another)
  const add = (id = ''): void => onchange(withEntry(shape, value, id))

  function addTyped(submit: SubmitEvent): void {
    submit.preventDefault()
    if (idFrom(another) !== '') add(idFrom(another))
  }
</script>

<fieldset class="row">
  <legend>{label}</legend>
  {#each entries as [id, entry] (id)}
    {const update = (next: unknown): void => set([...entries, [id, next]])}
    <div class={['row', { whole: entryShape && entryShape.type !== 'integer' }]} role="group" aria-label={nameOf(id)}>
      {#if entryShape?.properties || entryShape?.oneOf}
        <b>{nameOf(id)}</b>
        <SchemaFields shape={entryShape} {names} values={entry as FormValues} onchange={update} />
      {:else if entryShape}
        <SchemaField label={nameOf(id)} shape={entryShape} {names} value={entry} onchange={update} />
      {:else}
        {nameOf(id)}
      {/if}
      <button
        type="button"
        class="small quiet danger"
        aria-label="Remove {nameOf(id)}"
        onclick={() => set(entries.filter(([other]) => other !== id))}
      >
        ✕
      </button>
    </div>
  {/each}
  {#if options}
    {#key entries.length}
      <Choose
        label="Add"
        blank="Choose…"
        options={options.filter(([id]) => !has(id))}
        bind:value={() => undefined, add}
      />
    {/key}
  {:else}
    <form class="row" onsubmit={addTyped}>
      <label class="field">
        Another<input maxlength="56" bind:value={() => another, (text) => onchange(value, text)} />
      </label>
      <button>Add</button>
    </form>
  {/if}
</fieldset>

<style>
  fieldset {
    flex-basis: 100%;
    gap: 0.4rem 1rem;
  }

  .row {
    align-items: end;
  }

  div.row,
  form {
    gap: 0.2rem;
  }

  .whole {
    flex-basis: 100%;
  }

  .whole > :global(label) {
    flex: 1;
  }

  .whole:has(> b) {
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--rule);
  }

  b {
    flex-basis: 100%;
  }
</style>
