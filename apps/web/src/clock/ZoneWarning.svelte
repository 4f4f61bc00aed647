<!-- @component Warns of a schedule from an earlier release whose zone has no IANA name. -->
<script lang="ts">
  import { isMisnomer, zoneBehind, zoneOf } from '@leyline/rules/clock'

  const { timetable }: { timetable: string | null } = $props()

  const zone = $derived(zoneOf(timetable))
</script>

{#if zone !== undefined && isMisnomer(zone)}
  {const meant = $derived(zoneBehind(zone))}
  <p class="notice warning" role="alert">
    The deadlines’ time zone, “{zone}”, is not an IANA name.
    {meant
      ? `They keep the time of ${meant.replaceAll('_', ' ')}, which may not be what you meant.`
      : 'They may not fall when you expect.'}
    Choose the zone again under Clock.
  </p>
{/if}
