<!-- @component Under `pace: season`, all the phases of a turn at a glance. -->
<script lang="ts">
  import { compareWhen, phaseName } from '@leyline/rules/kernel'
  import { describeOrder } from '@leyline/rules/orders'
  import { capitalised, listed } from '@leyline/rules/words'
  import type { Sight } from '@leyline/rules/world'
  import type { Campaign } from '../campaign/campaign.svelte.ts'

  const { campaign, sight }: { campaign: Campaign; sight: Sight } = $props()

  const { book } = $derived(campaign)
</script>

<p class="fine">Give your orders for every phase of the season now: one deadline covers them all.</p>
<ol class="plain" aria-label="The season">
  {#each book.sitting as page (page.phase)}
    <li>
      <button
        disabled={!book.canTurn}
        aria-current={compareWhen(page, book.page) === 0 && 'step'}
        onclick={() => book.turnTo(page)}
      >
        <b>{capitalised(phaseName(page, campaign.calendar))}</b>
        <span class="fine">
          {capitalised(listed(page.orders.map((order) => describeOrder(sight, order)))) || 'No orders'}
        </span>
        {#if book.unsavedAt(page)?.refusal}
          <span class="badge error">not saved</span>
        {:else if page.ready}
          <span class="badge good">ready</span>
        {/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    display: grid;
    grid-template-columns: 6.2rem minmax(0, 1fr) auto;
    width: 100%;
    padding-inline: 0.5rem;
    border-width: 0 0 0 3px;
    border-color: var(--rule);
    border-radius: 0;
    background: none;
    text-align: left;
  }

  button[aria-current='step'] {
    border-color: var(--accent);
    background: var(--paper-sunk);
  }

  button .fine {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
