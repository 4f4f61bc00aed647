<!-- @component The next times of a weekly schedule as the server reckons them, checked against this browser's zone data. -->
<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import { scheduledAfter, zoneOf } from '@leyline/rules/clock'
  import Section from '../shell/Section.svelte'
  import { explanationOf } from '../shell/server.ts'
  import { localTime, utcTime } from './times.ts'

  const { api, timetable }: { api: CampaignApi; timetable: string } = $props()

  const SHOWN = 4
  const HALF_A_DAY = 12 * 3_600_000

  /** Where this browser would put the same deadline. */
  function reckoned(at: number): number {
    return scheduledAfter(timetable, at - HALF_A_DAY, 1)[0] ?? at
  }
</script>

<Section title="Next on the schedule">
  {#await api.deadlines() then { scheduled, zoneData }}
    {const times = $derived(scheduled.map((time) => Date.parse(time)))}
    {const disputed = $derived(times.find((at) => reckoned(at) !== at))}
    <table>
      <thead><tr><th>Your time</th><th>UTC</th></tr></thead>
      <tbody>
        {#each times.slice(0, SHOWN) as at (at)}<tr><td>{localTime(at)}</td><td>{utcTime(at)}</td></tr>{/each}
      </tbody>
    </table>
    {#if disputed !== undefined}
      <p class="notice warning" role="alert">
        The server and your browser disagree about the clocks in {zoneOf(timetable)}. The server will set a deadline for
        {utcTime(disputed)}, where your browser expects {utcTime(reckoned(disputed))}. Whichever has the older zone data
        is wrong; the server’s is {zoneData}. Ask the host to upgrade Node, or write the schedule in UTC.
      </p>
    {/if}
  {:catch error}
    <p class="notice error" role="alert">{explanationOf(error)}</p>
  {/await}
</Section>
