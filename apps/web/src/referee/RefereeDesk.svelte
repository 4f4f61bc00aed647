<!-- @component The desk of a referee, an assistant, or the host of a campaign that has no referee. -->
<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import { untrack } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { localTime } from '../clock/times.ts'
  import Section from '../shell/Section.svelte'
  import Switch from '../shell/Switch.svelte'
  import ClockDesk from './ClockDesk.svelte'
  import { Desk } from './desk.svelte.ts'
  import Ending from './Ending.svelte'
  import Fork from './Fork.svelte'
  import MapPicture from './MapPicture.svelte'
  import OpenStep from './OpenStep.svelte'
  import Queue from './Queue.svelte'
  import Narrative from './review/Narrative.svelte'
  import Preview from './review/Preview.svelte'
  import Review from './review/Review.svelte'
  import Rewind from './Rewind.svelte'
  import RulingForm from './RulingForm.svelte'
  import Seating from './Seating.svelte'

  const { campaign }: TabProps = $props()

  const desk = untrack(() => new Desk(campaign))
  let chosen = $state<string | null>(null)

  const { step, canAct, fault } = $derived(campaign)
  const { ended, archiveOpen, options, regents } = $derived(campaign.state)
  const referees = $derived(options.referee !== 'none')
  const views = $derived(
    canAct ? [...(ended || regents.isEmpty() ? [] : ['Turn', 'Clock']), 'Seats', 'Campaign'] : ['Turn'],
  )
  const view = $derived(views.find((each) => each === chosen) ?? views[0] ?? '')
</script>

{#if fault}
  <p class="notice error" role="alert">
    The server met a fault on {localTime(new Date(fault.at).getTime())}, and stored nothing of that command: {fault.message}
  </p>
{/if}
<Switch {views} bind:view={() => view, (next) => (chosen = next)} />
{#if view === 'Turn'}
  {#if step && desk.outcome}
    <Review {desk} {step} outcome={desk.outcome} />
  {:else if step}
    <OpenStep {campaign} {step} />
  {/if}
  {#if referees}
    <Queue {desk} />
    {#if canAct}
      <RulingForm {desk} />
      <Narrative {desk} />
    {/if}
    {#if desk.outcome}<Preview {campaign} passages={desk.outcome.passages} />{/if}
  {/if}
{:else if view === 'Clock'}
  <ClockDesk {campaign} />
{:else if view === 'Seats'}
  <Seating {campaign} />
{:else}
  {#if referees}
    {#if !ended}<Rewind {campaign} />{/if}
    <Fork {campaign} />
  {/if}
  {#if referees || archiveOpen}
    <Section title="Download">
      <p class="fine">
        The whole campaign in one file, every secret included. <code>leyline restore</code> brings it back on any server.
      </p>
      <div><a class="button" href={campaign.api.exportUrl()} download>Download the campaign</a></div>
      <p class="fine">
        The world alone, as a scenario or as tables, is at the foot of <a href={campaign.pathTo('realms')}>Realms</a>.
      </p>
    </Section>
  {/if}
  {#if campaign.seat === REFEREE && !regents.isEmpty()}<MapPicture {campaign} />{/if}
  <Ending {campaign} />
{/if}
