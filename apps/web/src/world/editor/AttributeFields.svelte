<!-- @component An input for each attribute: the wide ones two abreast, then the figures, then the ticks. -->
<script lang="ts" generics="A extends Attributes">
  import {
    attributeEntries,
    attributesOf,
    mapAttributes,
    type Attribute,
    type Attributes,
    type SomeAttributeValues,
  } from '@leyline/rules/attributes'
  import type { Homebrew } from '@leyline/rules/homebrew'
  import type { Snippet } from 'svelte'
  import type { WorldRegent } from '../model/world.ts'
  import AttributeInput from './AttributeInput.svelte'

  interface Props {
    attributes: A
    owner: NoInfer<SomeAttributeValues<A>>
    regents: readonly WorldRegent[]
    homebrew?: Homebrew
    /** For an attribute whose own label would be unclear among the form's other fields. */
    labels?: Partial<Record<keyof NoInfer<A>, string>>
    onchange: (change: NoInfer<SomeAttributeValues<A>>) => void
    /** The form's own wide inputs, which come first. */
    wide?: Snippet
    /** Its own figures, which come last. */
    figures?: Snippet
  }

  const { attributes, owner, regents, homebrew, labels, onchange, wide, figures }: Props = $props()

  const GROUPS = {
    text: 'wide',
    choice: 'wide',
    grade: 'wide',
    list: 'wide',
    ranks: 'wide',
    attitudes: 'wide',
    regent: 'wide',
    number: 'figures',
    gold: 'figures',
    colour: 'figures',
    flag: 'ticks',
  } as const satisfies Record<Attribute['kind'], string>

  const values = $derived(attributesOf(attributes, owner))
</script>

{#snippet inputs(group: (typeof GROUPS)[Attribute['kind']])}
  {#each attributeEntries(attributes).filter(([, { kind }]) => GROUPS[kind] === group) as [key, attribute] (key)}
    <AttributeInput
      {attribute}
      {regents}
      {homebrew}
      label={labels?.[key]}
      value={values[key]}
      onenter={(value) => onchange(mapAttributes(attributes, (other) => (other === key ? value : undefined)))}
    />
  {/each}
{/snippet}

<div class="pairs">{@render wide?.()}{@render inputs('wide')}</div>
<div class="row">{@render inputs('figures')}{@render figures?.()}</div>
<div class="row">{@render inputs('ticks')}</div>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .row:not(:has(*)) {
    display: none;
  }
</style>
