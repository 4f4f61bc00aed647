<!-- @component One seat, and what it owes. It asks again whenever the reader comes back to the page. -->
<script lang="ts">
  import type { HeldSeat } from '@leyline/protocol'
  import { onMount } from 'svelte'
  import { campaignPath } from '../shell/address.svelte.ts'
  import { explanationOf, server } from '../shell/server.ts'
  import { dutyOf, type SeatDuty } from './duty.ts'

  const { held, onforget }: { held: HeldSeat; onforget: () => void } = $props()

  const due = new Intl.DateTimeFormat(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  })

  let duty = $state.raw<SeatDuty | string>('Asking the server…')

  async function ask(): Promise<void> {
    try {
      const api = server.campaign(held.campaign, { seat: held.seat })
      const [summary, { archivedAt }] = await Promise.all([api.summary(), api.describe()])
      duty = archivedAt ? 'The host has archived it' : dutyOf(summary, held.seat)
    } catch (error) {
      duty = explanationOf(error)
    }
  }

  onMount(() => void ask())
</script>

<svelte:document onvisibilitychange={() => document.hidden || ask()} />

<div class={['card', { owed: typeof duty !== 'string' && duty.owed }]}>
  <a href={campaignPath(held.campaign, held.seat)}>
    <b>{held.seatName}</b>
    <span class="muted">
      {held.campaignName}{#if typeof duty !== 'string'}&nbsp;· {duty.date}{/if}
    </span>
    <span class="fine">
      {#if typeof duty === 'string'}
        {duty}
      {:else}
        <span class={{ 'badge error': duty.owed }}>{duty.task}</span>
        {#if duty.deadline}
          until <time datetime={duty.deadline.toISOString()}>{due.format(duty.deadline)}</time>
        {:else if duty.owed}
          with no deadline
        {/if}
      {/if}
    </span>
  </a>
  <button class="small quiet" aria-label="Forget {held.seatName}" onclick={onforget}>Forget</button>
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    padding: 0 0.5rem 0 0;
  }

  .owed,
  .card:has(a:hover) {
    border-color: var(--accent);
  }

  a {
    display: grid;
    flex: 1;
    padding: 0.6rem 1rem;
    text-decoration: none;
  }
</style>
