<script lang="ts">
  import { phaseName, PHASES, type RegentId } from '@leyline/rules/kernel'
  import { capitalised } from '@leyline/rules/words'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { fairPhases } from '../dice/fair-phases.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import Fetching from '../history/Fetching.svelte'
  import SeasonPicker from '../history/SeasonPicker.svelte'
  import Section from '../shell/Section.svelte'
  import { ledgerOf } from './ledger.ts'
  import LedgerLine from './LedgerLine.svelte'

  const { campaign, regent }: { campaign: Campaign; regent: RegentId } = $props()

  let picked = $state<number | null>(null)

  const { now } = $derived(campaign.state)
  const turns = $derived(campaign.history.turns().filter((turn) => turn <= now.turn))
  const turn = $derived(picked ?? (now.phase === 'maintenance' ? turns.at(-2) : undefined) ?? now.turn)
  const entries = $derived(campaign.recall((history) => ledgerOf(history, regent, turn, campaign.moment)))
  const fairness = $derived(entries && campaign.recall((history) => fairPhases(history, regent, turn)))
  const phases = $derived(PHASES.filter((phase) => entries?.some(({ when }) => when.phase === phase)))
</script>

<Section title="Ledger">
  {#snippet aside()}<SeasonPicker
      calendar={campaign.calendar}
      {turns}
      {turn}
      onpick={(chosen) => (picked = chosen)}
    />{/snippet}
  {#each phases as phase (phase)}
    {const own = $derived(entries?.filter(({ when }) => when.phase === phase) ?? [])}
    {const fair = $derived(fairness?.get(phase === 'dissipation' ? 'round-3' : phase))}
    <div class="spread">
      <h3><Glossed text={capitalised(phaseName({ turn, phase }, campaign.calendar))} /></h3>
      {#if fair !== undefined}
        <span class={['badge', { good: fair, error: !fair }]}>
          <Glossed text={fair ? 'dice match their seal' : 'dice do not match their seal'} />
        </span>
      {/if}
    </div>
    <ol class="plain ruled">
      {#each own as entry (entry.n)}<li><LedgerLine {entry} /></li>{/each}
    </ol>
  {:else}
    {#if entries}<p class="empty">Nothing has been gained, spent or rolled in this season.</p>{:else}<Fetching />{/if}
  {/each}
</Section>

<style>
  h3 {
    margin: 0.4rem 0 0;
    color: var(--accent);
    font-size: 1rem;
  }
</style>
