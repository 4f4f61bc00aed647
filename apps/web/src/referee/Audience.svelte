<!-- @component Chooses who reads the referee's words. -->
<script lang="ts">
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import type { Readers } from './ruling-draft.ts'

  interface Props {
    campaign: Campaign
    label: string
    readers: Readers | undefined
    /** What choosing nobody in particular means, if that is allowed. */
    usual?: string | undefined
  }

  let { campaign, label, readers = $bindable(), usual }: Props = $props()
  const id = $props.id()

  const STARTS = { usual: undefined, all: 'all', some: [] } as const

  const chosen = $derived(readers === 'all' ? undefined : readers)
  const reach = $derived(chosen ? 'some' : readers === undefined && usual ? 'usual' : 'all')
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} bind:value={() => reach, (next) => (readers = STARTS[next])}>
    {#if usual}<option value="usual">{usual}</option>{/if}
    <option value="all">Everyone, spectators too</option>
    <option value="some">Only those I choose</option>
  </select>
</div>
{#if chosen}
  <div class="row" role="group" aria-label="Readers">
    {#each campaign.state.regents.keys() as regent (regent)}
      <label>
        <input
          type="checkbox"
          bind:checked={
            () => chosen.includes(regent),
            (reads) => (readers = reads ? [...chosen, regent] : chosen.filter((other) => other !== regent))
          }
        />
        {campaign.nameOf(regent)}
      </label>
    {/each}
  </div>
{/if}

<style>
  .row {
    max-height: 12rem;
    gap: 0 0.9rem;
    overflow-y: auto;
  }
</style>
