<script lang="ts">
  import { compareWhen, dateName } from '@leyline/rules/kernel'
  import { listed } from '@leyline/rules/words'
  import { Request } from '../campaign/request.svelte.ts'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Fetching from '../history/Fetching.svelte'
  import Section from '../shell/Section.svelte'
  import { REWIND_FORM } from '../storage/contents.ts'
  import PlayedPhase from './PlayedPhase.svelte'
  import Refusal from './Refusal.svelte'
  import { forecastRewind } from './rewind-forecast.ts'
  import Tallies from './Tallies.svelte'

  const { campaign }: TabProps = $props()

  const request = new Request()
  const form = $derived(campaign.stored('rewind', REWIND_FORM, { reason: '', scenes: false, whole: false }))
  const { date, reason, scenes, whole } = $derived(form.value)
  const isPlayed = $derived(date !== undefined && compareWhen(date, campaign.state.now) <= 0)
  const forecast = $derived(
    date && isPlayed ? campaign.recall((history) => forecastRewind(history, date, { whole, scenes })) : null,
  )

  function change(part: Partial<typeof form.value>): void {
    form.value = { ...form.value, ...part }
  }

  function rewind(event: SubmitEvent): void {
    event.preventDefault()
    if (!date || !forecast) return
    const undone = listed(forecast.undone.map(({ heading }) => heading))
    if (confirm(`Rewind to ${dateName(date, campaign.calendar)}?${undone && ` This undoes, for everyone, ${undone}.`}`))
      void request.send(campaign, { type: 'rewind', ...date, reason, scenes, whole }, form)
  }
</script>

<Section title="Rewind">
  <p class="fine">
    Opens a phase again, with new dice. Orders for it and for later phases come back as drafts. Letters stay, and
    players remember what they saw.
  </p>
  <form class="stack" onsubmit={rewind}>
    <PlayedPhase {campaign} label="Rewind to" bind:date={() => date, (date) => change({ date, whole: false })} />
    {#if forecast}
      <div class="card" role="group" aria-label="What will be undone">
        <b>What will be undone</b>
        <Tallies tallies={forecast.undone} />
        {#if forecast.undone.length === 0}<p class="empty">Nothing but the dice, and who is ready.</p>{/if}
      </div>
      {#if forecast.ofThePhase.length > 0}
        <div class="card" role="group" aria-label="Made while that phase was open">
          <b>Made while that phase was open, and {whole ? 'undone too' : 'kept'}</b>
          <Tallies tallies={forecast.ofThePhase} />
          <label>
            <input type="checkbox" bind:checked={() => whole, (whole) => change({ whole })} /> Undo these too
          </label>
        </div>
      {/if}
      <label class="field">
        Why, for everyone to read
        <input placeholder="Optional" bind:value={() => reason, (reason) => change({ reason })} />
      </label>
      {#if Object.keys(campaign.state.stage.roster).length > 0}
        <label>
          <input type="checkbox" bind:checked={() => scenes, (scenes) => change({ scenes })} /> Rewind characters and scenes
          too
        </label>
      {/if}
      <div><button class="danger" disabled={request.pending}>Rewind</button></div>
    {:else if isPlayed}
      <Fetching />
    {/if}
    <Refusal {request} />
  </form>
</Section>

<style>
  .card {
    display: grid;
    gap: 0.25rem;
  }
</style>
