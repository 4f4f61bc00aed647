<!-- @component The settings of a clock. They may be unsound while they are typed, and it says so. -->
<script lang="ts">
  import { clockSettingsSchema, deadlineAfter, millisecondsOf, type ClockSettings } from '@leyline/rules/clock'
  import { POLICIES, type Policy } from '@leyline/rules/world'
  import Duration from './Duration.svelte'
  import { now } from './now.ts'
  import { scheduleIn, writeSchedule } from './schedule.ts'
  import ScheduleFields from './ScheduleFields.svelte'
  import { LOCAL_ZONE, localTime } from './times.ts'

  const { settings, onchange }: { settings: ClockSettings; onchange: (settings: ClockSettings) => void } = $props()

  const FIRST_GUESSES = {
    none: null,
    duration: '3d',
    schedule: writeSchedule({ days: ['Sunday'], time: '20:00', zone: LOCAL_ZONE }),
  }

  const { deadline, notice, grace, reminder, misses, minder } = $derived(settings)
  const schedule = $derived(deadline === null ? undefined : scheduleIn(deadline))
  const kind = $derived(deadline === null ? 'none' : schedule ? 'schedule' : 'duration')
  const problem = $derived(clockSettingsSchema.safeParse(settings).error?.issues[0])

  function change(part: Partial<ClockSettings>): void {
    onchange({ ...settings, ...part })
  }
</script>

<label class="field">
  Deadlines
  <select bind:value={() => kind, (chosen) => change({ deadline: FIRST_GUESSES[chosen] })}>
    <option value="none">None: wait until all are ready</option>
    <option value="duration">After a length of time</option>
    <option value="schedule">On set days of the week</option>
  </select>
</label>
{#if deadline !== null}
  {#if schedule}<ScheduleFields {schedule} onchange={(deadline) => change({ deadline })} />{/if}
  <div class="row times">
    {#if schedule}
      <Duration label="Always allow at least" value={notice} onchange={(notice) => change({ notice })} />
    {:else}
      <Duration label="Time allowed" value={deadline} onchange={(deadline) => change({ deadline })} />
    {/if}
    <Duration label="Grace for late orders" value={grace} onchange={(grace) => change({ grace })} />
    <Duration label="Remind with this much left" value={reminder} onchange={(reminder) => change({ reminder })} />
  </div>
  <div class="row times">
    <label class="field">
      Misses before a bot steps in (0 is never)
      <input
        type="number"
        min="0"
        max="100"
        required
        value={misses}
        onchange={({ currentTarget }) => change({ misses: Number(currentTarget.value) })}
      />
    </label>
    {#if misses > 0}
      <label class="field">
        The bot is
        <select bind:value={() => minder, (policy: Policy) => change({ minder: policy })}>
          {#each POLICIES as policy (policy)}<option>{policy}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if !problem}
    <p class="fine">
      A deadline set now would fall on {localTime(deadlineAfter(deadline, now(), millisecondsOf(notice) ?? 0))}.
    </p>
  {/if}
{/if}
{#if problem}
  <p class="notice error" role="alert">
    {problem.path[0] === 'misses'
      ? 'Misses are a whole number from 0 to 100.'
      : 'A time may be up to a year, and a deadline needs at least a second.'}
  </p>
{/if}

<style>
  .times {
    gap: 0.5rem 1.2rem;
  }
</style>
