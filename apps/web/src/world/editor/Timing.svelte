<script lang="ts">
  import { clockSettingsSchema, durationSchema, STOPPED_CLOCK, type ClockSettings } from '@leyline/rules/clock'
  import ClockFields from '../../clock/ClockFields.svelte'
  import Duration from '../../clock/Duration.svelte'
  import type { EditorState } from './editor-state.svelte.ts'

  const { editor }: { editor: EditorState } = $props()

  const { options, clock } = $derived(editor.world)
  /** Settings that are not yet sound stay here, out of the world. */
  let settings: ClockSettings = $derived(clock ?? STOPPED_CLOCK.settings)
  let delayFault = $state<string>()

  function setClock(typed: ClockSettings): void {
    settings = typed
    if (clockSettingsSchema.safeParse(typed).success) editor.edit((world) => ({ ...world, clock: typed }))
  }

  function setDelay(delay: string): void {
    delayFault = durationSchema.safeParse(delay).success
      ? undefined
      : 'This must be from 0 to a year. It was not changed.'
    if (delayFault) return
    editor.edit(({ spectatorDelay: _replaced, ...world }) => ({
      ...world,
      options: { ...options, spectatorDelay: delay },
    }))
  }
</script>

<h3>The clock</h3>
<ClockFields {settings} onchange={setClock} />
<Duration
  label="Spectators are kept behind by"
  value={editor.world.spectatorDelay ?? options.spectatorDelay ?? '0m'}
  fault={delayFault}
  onchange={setDelay}
/>
