<!-- @component The fields of an object, or of one of several kinds of object. -->
<script lang="ts">
  import Choose from '../Choose.svelte'
  import { byId } from '../options.ts'
  import SchemaField from './SchemaField.svelte'
  import type { SceneNames } from './names.ts'
  import { anotherOf, blankOf, fieldsOf, variantOf, type FormSchema, type FormValues } from './shapes.ts'

  interface Props {
    shape: FormSchema
    names: SceneNames
    values: FormValues
    onchange: (values: FormValues) => void
  }

  const { shape, names, values, onchange }: Props = $props()

  const kinds = $derived(new Map(shape.oneOf?.map((variant) => [String(variant.properties?.kind?.const), variant])))
  const own = $derived(variantOf(shape, values))
</script>

<div class="row">
  {#if kinds.size > 0}
    <Choose
      label="Kind"
      options={byId([...kinds.keys()])}
      bind:value={() => String(values.kind), (kind = '') => onchange(blankOf(kinds.get(kind) ?? own) as FormValues)}
    />
  {/if}
  {#each fieldsOf(own) as [key, field] (key)}
    <SchemaField
      label={field.title ?? key}
      shape={field}
      {names}
      optional={!own.required?.includes(key)}
      value={values[key]}
      another={String(values[anotherOf(key)] ?? '')}
      onchange={(value, another) => onchange({ ...values, [key]: value, [anotherOf(key)]: another || undefined })}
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
