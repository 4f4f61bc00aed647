<!-- @component One field of a sheet or a spell, drawn from its shape. -->
<script lang="ts">
  import { titled } from '@leyline/scenes'
  import Figure from '../../forms/Figure.svelte'
  import Choose from '../Choose.svelte'
  import type { Option } from '../options.ts'
  import Entries from './Entries.svelte'
  import type { SchemaFieldProps } from './shapes.ts'

  const { label, shape, names, optional, value, another, onchange }: SchemaFieldProps = $props()

  const options = $derived<readonly Option<unknown>[] | undefined>(
    shape.names ? names[shape.names] : shape.enum?.map((choice) => [choice, titled(String(choice))]),
  )
  /** A choice of nothing comes to the default. */
  const change = (entered: unknown): void => onchange(entered ?? shape.default)
  const isClearable = $derived(shape.default === '')
</script>

{#if shape.type === 'array' || shape.type === 'object'}
  <Entries {label} {shape} {names} {value} {another} {onchange} />
{:else if options}
  {#if options.length > 0}
    <Choose {label} {options} blank={shape.enum ? undefined : 'None'} bind:value={() => value ?? undefined, change} />
  {/if}
{:else if shape.type === 'boolean'}
  <label><input type="checkbox" bind:checked={() => value === true, onchange} /> {label}</label>
{:else if shape.type === 'integer'}
  <Figure
    {label}
    {optional}
    min={shape.minimum}
    max={shape.maximum}
    bind:value={() => (typeof value === 'number' ? value : null), onchange}
  />
{:else if shape.long}
  <label class="field long">
    {label}<textarea rows="2" bind:value={() => String(value ?? ''), onchange}></textarea>
  </label>
{:else}
  <label class="field">
    {label}<input
      bind:value={() => String(value ?? ''), (text) => onchange(text === '' && !isClearable ? undefined : text)}
    />
  </label>
{/if}

<style>
  .long {
    flex-basis: 100%;
  }
</style>
