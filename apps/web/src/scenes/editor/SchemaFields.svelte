<!-- @component The fields of an object, or of one of several kinds of object. -->
<script lang="ts">
  import Choose from '../Choose.svelte'
  import { byId } from '../options.ts'
  import SchemaField from './SchemaField.svelte'
  import type { Names } from './names.ts'
  import { blankOf, fieldsOf, type Shape, type Values } from './shapes.ts'

  interface Props {
    shape: Shape
    names: Names
    values: Values
    onchange: (values: Values) => void
  }

  const { shape, names, values, onchange }: Props = $props()

  const kinds = $derived(new Map(shape.oneOf?.map((variant) => [String(variant.properties?.kind?.const), variant])))
  const own = $derived(kinds.get(String(values.kind)) ?? shape)
</script>

<div class="row">
  {#if kinds.size > 0}
    <Choose
      label="Kind"
      options={byId([...kinds.keys()])}
      bind:value={() => String(values.kind), (kind = '') => onchange(blankOf(kinds.get(kind) ?? own) as Values)}
    />
  {/if}
  {#each fieldsOf(own) as [key, field] (key)}
    <SchemaField
      label={field.title ?? key}
      shape={field}
      {names}
      value={values[key]}
      onchange={(value) => onchange({ ...values, [key]: value })}
    />
  {/each}
</div>

<style>
  div {
    flex: 1;
    align-items: end;
    gap: 0.5rem 0.9rem;
    min-width: 0;
  }
</style>
