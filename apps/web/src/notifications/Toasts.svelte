<!-- @component The latest notices, over a corner of the page. Each waits until the reader has had time to see it. -->
<script lang="ts">
  import type { Notice } from '@leyline/turn'
  import { untrack } from 'svelte'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import type { Inbox } from './inbox.svelte.ts'

  const { campaign, inbox }: { campaign: Campaign; inbox: Inbox } = $props()

  const SHOWN_MS = 6000

  $effect(() => {
    const { length } = campaign.history
    if (campaign.isOwnView) untrack(() => inbox.hearUpTo(length))
  })

  function fade(notice: Notice): (() => void) | undefined {
    if (inbox.isAway) return undefined
    const timer = setTimeout(() => inbox.dismiss(notice), SHOWN_MS)
    return () => clearTimeout(timer)
  }
</script>

<svelte:window onblur={inbox.leave} onfocus={inbox.comeBack} />

<div class={['toasts', { lowered: campaign.picking }]} role="log" aria-label="New notices">
  {#each inbox.toasts as notice (notice)}
    <p class={['spread', notice.occasion]} {@attach () => fade(notice)}>
      <span>{notice.headline}</span>
      <a href={notice.path} onclick={() => setTimeout(() => inbox.dismiss(notice))}>See</a>
    </p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 10;
    top: 5.9rem;
    left: 0.75rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 22rem;
    gap: 0.3rem;
    pointer-events: none;
  }

  p {
    margin: 0;
    padding: 0.35rem var(--gap);
    border: 1px solid var(--rule-strong);
    border-left: 4px solid var(--gold);
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .deadline {
    border-left-color: var(--danger);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  a {
    pointer-events: auto;
  }

  /* Clear of what a form asks at the top of the map. */
  .lowered {
    top: 9.6rem;
  }

  /* A phone has room for the newest alone, over the masthead. */
  @media (width < 52rem) {
    .toasts {
      inset: 0.35rem 0.35rem auto;
      width: auto;
    }

    p:not(:last-child) {
      display: none;
    }
  }

  @media print {
    .toasts {
      display: none;
    }
  }
</style>
