<!-- @component The letters that a search finds, in any thread. Reading them here does not mark their threads read. -->
<script lang="ts">
  import { counted } from '@leyline/rules/words'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Messages from './Messages.svelte'
  import { lettersHolding } from './search.ts'
  import { threadOf, titleOf, type Letter, type Recipients, type Thread } from './threads.ts'

  interface Props {
    campaign: Campaign
    threads: readonly Thread[]
    sought: string
    onopen: (recipients: Recipients) => void
  }

  const { campaign, threads, sought, onopen }: Props = $props()

  const letters = $derived(lettersHolding(sought, threads, campaign.nameOf))
</script>

{#snippet action({ event }: Letter)}
  <button class="small quiet" onclick={() => onopen(threadOf(event))}>
    Open thread: {titleOf(threadOf(event), campaign.viewer, campaign.nameOf)}
  </button>
{/snippet}

<section class="stack" aria-label="Found">
  <span class="fine" role="status">{counted(letters.length, 'message')} found</span>
  {#if letters.length > 0}{#key sought}<Messages {campaign} {letters} {action} most={20} />{/key}{/if}
</section>

<style>
  section {
    gap: 0.45rem;
  }

  button {
    text-align: left;
  }
</style>
