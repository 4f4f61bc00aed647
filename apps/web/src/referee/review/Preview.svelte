<!-- @component The draft as a chronicle, cut to what one seat would learn of it. -->
<script lang="ts">
  import { maySee, REFEREE, SPECTATOR } from '@leyline/rules/kernel'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import Prose from '../../letters/Prose.svelte'
  import Section from '../../shell/Section.svelte'
  import LongList from '../../world/LongList.svelte'
  import type { Passage } from './draft-outcome.ts'

  const { campaign, passages }: { campaign: Campaign; passages: readonly Passage[] } = $props()

  let reader = $state(REFEREE)
  let inFull = $state(false)

  const read = $derived(passages.filter(({ audience, minor }) => maySee(reader, audience) && (inFull || !minor)))
</script>

<Section title="The draft">
  {#snippet aside()}
    <select aria-label="Read the draft as" bind:value={reader}>
      {#each [REFEREE, SPECTATOR, ...campaign.state.regents.keys()] as viewer (viewer)}
        <option value={viewer}>As read by: {campaign.nameOf(viewer)}</option>
      {/each}
    </select>
  {/snippet}
  {#if read.length === 0}
    <p class="empty">Nothing of note.</p>
  {:else}
    <div>
      <LongList items={read} first={30} textOf={({ text }) => text}>
        {#snippet each({ text, quotation, regents, minor })}
          <div class={['passage', { fine: minor }]} style:--hand={campaign.colours.get(regents[0] ?? '')}>
            {quotation?.lead ?? text}{#if quotation}<Prose text={quotation.markdown} />{/if}
          </div>
        {/snippet}
      </LongList>
    </div>
  {/if}
  <label class="fine"><input type="checkbox" bind:checked={inFull} /> With the bookkeeping</label>
</Section>

<style>
  .passage {
    padding: 0 0.5rem;
    border-left: 3px solid var(--hand, var(--rule));
  }

  select {
    max-width: 14rem;
  }
</style>
