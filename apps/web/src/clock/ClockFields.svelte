<!-- @component The settings of a clock. They may be unsound while they are typed, and it says so. -->
<script lang="ts">
  import { clockSettingsSchema, deadlineAfter, millisecondsOf, type ClockSettings } from '@leyline/rules/clock'
  import { faultOf } from '@leyline/rules/words'
  import { POLICIES, type Policy } from '@leyline/rules/world'
  import FieldFault from '../forms/FieldFault.svelte'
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
  const unsound = $derived(new Set(clockSettingsSchema.safeParse(settings).error?.issues.map(({ path }) => path[0])))

  /** The schema's own message tells how to write a time in a file, which is no help beside these boxes. */
  function faultOfTime(key: keyof ClockSettings): string | undefined {
    return unsound.has(key) ? `This must be from ${key === 'deadline' ? 'a second' : '0'} to a year.` : undefined
  }

  function change(part: Partial<ClockSettings>): void {
    onchange({ ...settings, ...part })
  }

  /** Another kind hides some of the boxes, so any that is unsound goes back to its default. */
  function choose(chosen: keyof typeof FIRST_GUESSES): void {
    const sound = Object.entries(settings).filter(([key]) => !unsound.has(key))
    onchange(clockSettingsSchema.parse({ ...Object.fromEntries(sound), deadline: FIRST_GUESSES[chosen] }))
  }
</script>

<label class="field">
  Deadlines
  <select bind:value={() => kind, choose}>
    <option value="none">None: wait until all are ready</option>
    <option value="duration">After a length of time</option>
    <option value="schedule">On set days of the week</option>
  </select>
</label>
{#if deadline !== null}
  {#if schedule}<ScheduleFields {schedule} onchange={(deadline) => change({ deadline })} />
    <FieldFault fault={faultOf(clockSettingsSchema.shape.deadline, deadline)} />{/if}
  <div class="row times">
    {#if schedule}
      <Duration
        label="Always allow at least"
        value={notice}
        fault={faultOfTime('notice')}
        onchange={(notice) => change({ notice })}
      />
    {:else}
      <Duration
        label="Time allowed"
        value={deadline}
        fault={faultOfTime('deadline')}
        onchange={(deadline) => change({ deadline })}
      />
    {/if}
    <Duration
      label="Grace for late orders"
      value={grace}
      fault={faultOfTime('grace')}
      onchange={(grace) => change({ grace })}
    />
    <Duration
      label="Remind with this much left"
      value={reminder}
      fault={faultOfTime('reminder')}
      onchange={(reminder) => change({ reminder })}
    />
  </div>
  <div class="row times">
    <div>
      <label class="field">
        Misses before a bot steps in (0 is never)
        <input
          type="number"
          min="0"
          max="100"
          required
          value={Number.isNaN(misses) ? '' : misses}
          onchange={({ currentTarget }) => change({ misses: currentTarget.valueAsNumber })}
        />
      </label>
      <FieldFault fault={faultOf(clockSettingsSchema.shape.misses, misses)} />
    </div>
    {#if misses > 0}
      <label class="field">
        The bot is
        <select bind:value={() => minder, (policy: Policy) => change({ minder: policy })}>
          {#each POLICIES as policy (policy)}<option>{policy}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if unsound.size === 0}
    <p class="fine">
      A deadline set now would fall on {localTime(deadlineAfter(deadline, now(), millisecondsOf(notice) ?? 0))}.
    </p>
  {/if}
{/if}

<style>
  .times {
    gap: 0.5rem 1.2rem;
  }
</style>
