<!-- @component What hinders the mage, as the player marks it, and the light to read by. -->
<script lang="ts">
  import { capitalised, spaced } from '@leyline/rules/words'
  import { CONDITIONS, liveAction } from '@leyline/scenes'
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
{#if liveAction.isImposed(me, 'unconscious')}
  <p class="boxed" role="status">
    {me.petitions.some(({ about }) => about.waking)
      ? 'You have asked the referee to let you wake.'
      : 'The referee made you unconscious. Press Unconscious to ask to wake.'}
  </p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
