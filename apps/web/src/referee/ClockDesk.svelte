<script lang="ts">
  import { clockSettingsSchema, delayFor, zoneOf } from '@leyline/rules/clock'
  import { SPECTATOR } from '@leyline/rules/kernel'
  import { Request } from '../campaign/request.svelte.ts'
  import type { TabProps } from '../campaign/tab-props.ts'
  import ClockFields from '../clock/ClockFields.svelte'
  import Duration from '../clock/Duration.svelte'
  import NextDeadlines from '../clock/NextDeadlines.svelte'
  import { localTime, spanName, utcTime } from '../clock/times.ts'
  import Section from '../shell/Section.svelte'
  import { CLOCK_FORM, TEXT } from '../storage/contents.ts'
  import Refusal from './Refusal.svelte'

  const { campaign }: TabProps = $props()

  const [running, setting] = [new Request(), new Request()]
  const extension = $derived(campaign.stored('extension', TEXT, '1d'))
  const form = $derived(campaign.stored('clock', CLOCK_FORM, null))
  const edited = $derived(form.value)

  const { clock, options } = $derived(campaign.state)
  const timetable = $derived(clock.settings.deadline)
  const isPaused = $derived(clock.pausedAt !== null)
  const delay = $derived(delayFor(options, SPECTATOR))

  async function set(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const { data: settings } = clockSettingsSchema.safeParse(edited ?? clock.settings)
    if (!settings) return
    const replaces = clock.deadline !== null && settings.deadline !== clock.settings.deadline
    if (replaces && !confirm('This replaces the deadline that the players are working to. Go on?')) return
    if (await setting.send(campaign, { type: 'clock', settings })) form.clear()
  }
</script>

<Section title="This deadline">
  {#snippet aside()}
    {#if clock.settings.deadline !== null || isPaused}
      <button
        class={{ primary: isPaused }}
        disabled={running.pending}
        onclick={() => running.send(campaign, { type: isPaused ? 'resume' : 'pause' })}
      >
        {isPaused ? 'Resume' : 'Pause'}
      </button>
    {/if}
  {/snippet}
  {#if clock.deserted}
    <p>
      Every player is absent, so the clock stands still. Resume runs it for one deadline. To let bots play on, untick
      “Minded for its player” under Seats.
    </p>
  {:else if isPaused}
    <p>The clock stands still. Players can still give orders, and a step still closes once all are ready.</p>
  {:else if clock.deadline?.heldAt !== undefined}
    <p>The season’s deadline stands still until you publish.</p>
  {:else if clock.deadline}
    <p>Orders {options.pace === 'season' ? 'for the season ' : ''}are due on {localTime(clock.deadline.at)}.</p>
    <p class="fine">That is {utcTime(clock.deadline.at)}.</p>
  {:else}
    <p class="empty">There is none, so this step waits until all are ready or you close it.</p>
  {/if}
  {#if clock.deadline}
    <div class="row extend">
      <Duration label="Extend by" value={extension.value} onchange={(time) => (extension.value = time)} />
      <button
        disabled={running.pending}
        onclick={() => running.send(campaign, { type: 'extend', time: extension.value })}
      >
        Extend
      </button>
    </div>
  {/if}
  <Refusal request={running} />
</Section>

<Section title="Every deadline">
  <form class="stack" onsubmit={set}>
    <ClockFields settings={edited ?? clock.settings} onchange={(settings) => (form.value = settings)} />
    <Refusal request={setting} />
    <div class="row">
      <button class={{ primary: edited }} disabled={setting.pending}>Set the clock</button>
      {#if edited}<button type="button" class="quiet" onclick={() => form.clear()}>Leave it as it was</button>{/if}
    </div>
  </form>
  {#if delay > 0}<p class="fine">Spectators are kept {spanName(delay)} behind.</p>{/if}
</Section>

{#if timetable !== null && zoneOf(timetable) !== undefined}
  {#key timetable}<NextDeadlines api={campaign.api} {timetable} />{/key}
{/if}

<style>
  .extend {
    align-items: end;
  }
</style>
