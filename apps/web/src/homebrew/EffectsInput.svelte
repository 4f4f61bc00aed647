<!-- @component A list of effects, for an action, a spell, an asset, an event or a ruling. -->
<script lang="ts">
  import { EFFECT_KINDS, kindOfEffect, MOST_EFFECTS } from '@leyline/rules/homebrew'
  import { isMapping } from '@leyline/rules/kernel'
  import type { Draft } from '@leyline/rules/orders'
  import { blankEffect, EFFECT_TITLES, type EffectScope } from './effect-drafts.ts'
  import EffectFields from './EffectFields.svelte'
  import { acting } from './menu.ts'

  interface Props {
    label: string
    /** A campaign's state will do. */
    scope: EffectScope
    /** The effects as far as they are written. */
    value: unknown
    onchange: (effects: Draft[]) => void
  }

  const { label, scope, value, onchange }: Props = $props()

  const effects = $derived(Array.isArray(value) ? value.filter(isMapping) : [])

  function add(chosen: string): void {
    const kind = EFFECT_KINDS.find((each) => each === chosen)
    if (kind) onchange([...effects, blankEffect(kind)])
  }
</script>

<fieldset class="stack">
  <legend>{label}</legend>
  {#each effects as effect, index (index)}
    {const kind = $derived(kindOfEffect(effect))}
    {#if kind}
      <div class="effect stack" role="group" aria-label={EFFECT_TITLES[kind]}>
        <div class="spread">
          <b>{EFFECT_TITLES[kind]}</b>
          <button type="button" class="link fine" onclick={() => onchange(effects.toSpliced(index, 1))}>Remove</button>
        </div>
        <EffectFields {scope} {kind} {effect} onchange={(changed) => onchange(effects.with(index, changed))} />
      </div>
    {/if}
  {/each}
  {#if effects.length < MOST_EFFECTS}
    <select aria-label="Add an effect" onchange={acting(add)}>
      <option value="">Add an effect…</option>
      {#each EFFECT_KINDS as kind (kind)}<option value={kind}>{EFFECT_TITLES[kind]}</option>{/each}
    </select>
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    gap: 0.45rem;
  }

  .effect {
    gap: 0.3rem;
    padding: 0.45rem 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
</style>
