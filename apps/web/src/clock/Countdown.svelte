<!-- @component How long the open step has left, or why its clock is not running. -->
<script lang="ts">
  import { closesAt, stoppedAt } from '@leyline/rules/clock'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { now } from './now.ts'
  import { localTime, spanName } from './times.ts'

  const { campaign }: { campaign: Campaign } = $props()

  const { clock, ended } = $derived(campaign.state)
  const { deadline, pausedAt } = $derived(clock)
  const closing = $derived(closesAt(clock))
  /** The time of what the page shows, which for spectators may lie behind the present. */
  const shown = $derived(now() - campaign.delay)
</script>

{#snippet until(time: number)}
  {const at = $derived(time + campaign.delay)}
  <span class="fine">until <time datetime={new Date(at).toISOString()}>{localTime(at)}</time></span>
{/snippet}

{#if !campaign.inPast}
  <span role="timer" aria-label="Deadline">
    {#if ended}
      <span class="badge">Ended</span>
    {:else if campaign.isArchived}
      <span class="badge">Archived</span>
    {:else if campaign.step?.step === 'review'}
      <span class="badge warning">The referee is reviewing</span>
    {:else if pausedAt !== null}
      <span class="badge warning">Paused</span>
      {#if deadline}<span class="fine">
          with {spanName(deadline.at - (stoppedAt(clock) ?? pausedAt))} left
        </span>{/if}
    {:else if deadline && shown < deadline.at}
      <b class={{ near: clock.reminded }}>{spanName(deadline.at - shown)} left</b>
      {@render until(deadline.at)}
    {:else if closing !== null && shown < closing}
      <b class="late">{spanName(closing - shown)} of grace</b>
      {@render until(closing)}
    {:else if deadline}
      <b class="late">The deadline has passed</b>
    {/if}
  </span>
{/if}

<style>
  b {
    font-variant-numeric: lining-nums tabular-nums;
  }

  .near {
    color: var(--warning);
  }

  .late {
    color: var(--danger);
  }
</style>
