<!-- @component What hinders the mage, as he marks it himself, and the light that he reads by. -->
<script lang="ts">
  import { capitalised, spaced } from '@leyline/rules/words'
  import { CONDITIONS, type liveAction } from '@leyline/scenes'
  import type { FieldClient } from './field-client.svelte.ts'

  let { client, me, night = $bindable() }: { client: FieldClient; me: liveAction.Mage; night: boolean } = $props()
</script>

<button aria-pressed={night} onclick={() => (night = !night)}>Night screen</button>
<h2>Conditions</h2>
<div>
  {#each CONDITIONS as condition (condition)}
    {const isOn = $derived(me.conditions.includes(condition))}
    <button aria-pressed={isOn} onclick={() => client.perform({ do: 'mark', condition, on: !isOn })}>
      {capitalised(spaced(condition))}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
