<script lang="ts">
  import { describeBid, type Bid } from '@leyline/rules/orders'
  import { capitalised } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Glossed from '../glossary/Glossed.svelte'
  import Section from '../shell/Section.svelte'

  const { campaign, sight }: { campaign: Campaign; sight: Sight } = $props()

  const { book } = $derived(campaign)
  const editable = $derived(campaign.canPlay && !book.writing)

  function write(stance: Partial<Bid>): void {
    book.beginAction({ kind: 'stance', typed: stance })
  }
</script>

<Section title="Stances">
  {#snippet aside()}
    {#if editable}<button class="small" onclick={() => write({})}> Take a stance </button>{/if}
  {/snippet}
  {#each sight.domain.stances as stance, index (index)}
    <div class="spread">
      {capitalised(describeBid(stance, campaign.names))}
      {#if editable}<button class="small quiet" onclick={() => write(stance)}> Change </button>{/if}
    </div>
  {:else}
    <p class="empty">
      <Glossed
        text="None. A stance is a secret standing bid for or against a rival’s actions, paid only when it fires."
      />
    </p>
  {/each}
</Section>
