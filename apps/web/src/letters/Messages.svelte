<!-- @component Letters or proclamations, newest first. -->
<script lang="ts">
  import { longDateName, REFEREE } from '@leyline/rules/kernel'
  import type { Snippet } from 'svelte'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import RegentName from '../campaign/RegentName.svelte'
  import Folded from './Folded.svelte'
  import type { Letter } from './threads.ts'
  import { threadsIn } from './unread.ts'

  interface Props {
    campaign: Campaign
    most: number
    /** The proclamations, unless others are given. */
    letters?: readonly Letter[]
    /** Those after this place are marked as new. */
    read?: number
    /** What a reader can do with each. */
    action?: Snippet<[Letter]>
  }

  const { campaign, most, letters: given, read = Infinity, action }: Props = $props()

  let pages = $state(1)

  const letters = $derived(given ?? threadsIn(campaign)[0]?.letters ?? [])
  const shown = $derived(letters.slice(-most * pages).reverse())
</script>

{#each shown as { n, event } (n)}
  <article style:border-color={campaign.colours.get(event.from)} class={{ private: event.to !== 'all' }}>
    <header>
      <b><RegentName {campaign} id={event.from} /></b>
      {#if event.to !== 'all' && event.to.length > 1 && event.to.includes(REFEREE)}
        <span class="fine">to the referee too ·</span>
      {/if}
      <span class="fine">{longDateName(campaign.history.dateAt(n), campaign.calendar)}</span>
      {#if n > read && event.from !== campaign.viewer}<span class="badge warning">new</span>{/if}
    </header>
    {#if event.subject}<h3>{event.subject}</h3>{/if}
    <Folded text={event.text} />
    {#if action}<footer>{@render action({ n, event })}</footer>{/if}
  </article>
{:else}
  <p class="empty">Nobody has spoken yet.</p>
{/each}
{#if letters.length > shown.length}<button class="small quiet" onclick={() => pages++}>Earlier</button>{/if}

<style>
  article {
    padding: 0.35rem 0.7rem;
    border-left: 3px solid var(--rule-strong);
    background: var(--paper-raised);
  }

  h3 {
    margin: 0.1rem 0;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }

  footer {
    text-align: right;
  }

  .private {
    border-left-style: dashed;
  }
</style>
