<script lang="ts">
  import { WEEKDAYS, writeSchedule, type WeeklySchedule } from './schedule.ts'
  import { LOCAL_ZONE } from './times.ts'

  const { schedule, onchange }: { schedule: WeeklySchedule; onchange: (timetable: string) => void } = $props()

  const { days, time, zone } = $derived(schedule)
  const zones = $derived([...new Set([zone, LOCAL_ZONE, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort())

  function change(part: Partial<WeeklySchedule>): void {
    onchange(writeSchedule({ ...schedule, ...part }))
  }
</script>

<div class="row days" role="group" aria-label="Days">
  {#each WEEKDAYS as day (day)}
    {const chosen = $derived(days.includes(day))}
    <button
      type="button"
      class="small"
      aria-pressed={chosen}
      disabled={chosen && days.length === 1}
      onclick={() => change({ days: chosen ? days.filter((other) => other !== day) : [...days, day] })}
    >
      {day.slice(0, 3)}
    </button>
  {/each}
</div>
<div class="row">
  <label class="field">
    At
    <input
      type="time"
      required
      value={time}
      onchange={({ currentTarget: { value } }) => value && change({ time: value })}
    />
  </label>
  <label class="field zone">
    Time zone
    <select bind:value={() => zone, (chosen) => change({ zone: chosen })}>
      {#each zones as each (each)}<option value={each}>{each.replaceAll('_', ' ')}</option>{/each}
    </select>
  </label>
</div>

<style>
  .days {
    flex-wrap: nowrap;
    gap: 0.2rem;

    button {
      flex: 1;
      padding-inline: 0;
      opacity: 1;
    }
  }

  .zone {
    flex: 1;
    min-width: 0;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
