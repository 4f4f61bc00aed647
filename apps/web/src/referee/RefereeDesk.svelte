<!-- @component The desk of a referee, an assistant, or the host of a campaign that has no referee. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { localTime } from '../clock/times.ts'
  import ZoneWarning from '../clock/ZoneWarning.svelte'
  import { address } from '../shell/address.svelte.ts'
  import LoadFailure from '../shell/LoadFailure.svelte'
  import { FLAG } from '../storage/contents.ts'
  import { Desk } from './desk.svelte.ts'
  import { DRAWERS } from './drawers.ts'

  const { campaign }: TabProps = $props()

  const desk = untrack(() => new Desk(campaign))
  const widened = untrack(() => campaign.stored('desk-widened', FLAG, false))

  const { fault } = $derived(campaign)
  const drawers = $derived(DRAWERS.filter(({ isUsed }) => isUsed(campaign)))
  const open = $derived(drawers.find(({ title }) => title === address.param('drawer')) ?? drawers[0])

  $effect(() => {
    campaign.isMapPutAway = widened.value || open?.wide === true
    return () => (campaign.isMapPutAway = false)
  })
</script>

{#if fault}
  <p class="notice error" role="alert">
    The server met a fault on {localTime(new Date(fault.at).getTime())}, and stored nothing of that command: {fault.message}
  </p>
{/if}
<ZoneWarning timetable={campaign.state.clock.settings.deadline} />
<div class="row drawers" role="group" aria-label="The desk" data-switch data-repeats>
  {#each drawers as drawer (drawer.title)}
    {const count = $derived(drawer.count?.(campaign) ?? 0)}
    <button class="small" aria-pressed={drawer === open} onclick={() => desk.pullOut(drawer.title)}>
      {drawer.title}{count > 0 ? ` (${count})` : ''}
    </button>
  {/each}
  {#if !open?.wide && !campaign.state.provinces.isEmpty()}
    <button class="link fine widen" onclick={() => (widened.value = !widened.value)}>
      {widened.value ? 'Show the map' : 'Whole window'}
    </button>
  {/if}
</div>
{#if open}
  <div class={['stack', 'drawer', { wide: open.wide }]}>
    {#await open.load()}
      <p class="empty" role="status">Loading…</p>
    {:then { default: Contents }}
      <Contents {campaign} {desk} />
    {:catch}
      <LoadFailure what="This view" />
    {/await}
  </div>
{/if}

<style>
  .drawers,
  .drawer:not(.wide) {
    width: min(100%, 60rem);
    margin-inline: auto;
  }

  .drawers {
    gap: 0.25rem;
  }

  .widen {
    margin-left: auto;
  }

  .drawer {
    gap: 1.2rem;
  }
</style>
