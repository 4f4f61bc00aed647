<script lang="ts">
  import { clockSettingsSchema, durationSchema, STOPPED_CLOCK, type ClockSettings } from '@leyline/rules/clock'
  import ClockFields from '../../clock/ClockFields.svelte'
  import Duration from '../../clock/Duration.svelte'
  import type { Bench } from './bench.svelte.ts'

  const { bench }: { bench: Bench } = $props()

  const { options, clock } = $derived(bench.world)
  /** Settings that are not yet sound stay here, out of the world. */
  let settings: ClockSettings = $derived(clock ?? STOPPED_CLOCK.settings)

  function setClock(typed: ClockSettings): void {
    settings = typed
    if (clockSettingsSchema.safeParse(typed).success) bench.edit((world) => ({ ...world, clock: typed }))
  }

  function setDelay(delay: string): void {
    if (!durationSchema.safeParse(delay).success) return bench.workshop.refuse('The delay may be up to a year.')
    bench.edit(({ spectatorDelay: _replaced, ...world }) => ({
      ...world,
      options: { ...options, spectatorDelay: delay },
    }))
  }
</script>

<h3>The clock</h3>
<ClockFields {settings} onchange={setClock} />
<Duration
  label="Spectators are kept behind by"
  value={bench.world.spectatorDelay ?? options.spectatorDelay ?? '0m'}
  onchange={setDelay}
/>
