<!-- @component What only a character's player and the referee know of it, such as what sleep gave or a spell cost. -->
<script lang="ts">
  import type { PanelProps } from './panels.ts'
  import { untoldOf } from './untold.ts'

  const { campaign, me }: PanelProps = $props()

  const PAGE = 4

  const all = $derived(untoldOf(campaign.history, campaign.moment, me.id).filter(({ text }) => text !== me.last?.text))
  let shown = $state(PAGE)
</script>

{#if all.length > 0}
  <fieldset>
    <legend>Lately</legend>
    <ul class="plain fine">
      {#each all.slice(0, shown) as { n, text } (n)}<li>{text}</li>{/each}
    </ul>
    {#if all.length > shown}<button class="link" data-repeats onclick={() => (shown *= PAGE)}>Earlier</button>{/if}
  </fieldset>
{/if}
