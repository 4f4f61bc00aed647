<!-- @component How the campaign writes its dates. -->
<script lang="ts">
  import { calendarSchema, longDateName, seasonsOf } from '@leyline/rules/kernel'
  import { untrack } from 'svelte'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import { RevisedForm } from '../../pages/revised-form.svelte.ts'
  import SaveRow from '../../pages/SaveRow.svelte'
  import Section from '../../shell/Section.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  const LABELS: Record<string, string> = {
    year: 'The year of turn 1',
    era: 'Era',
    seasons: 'Seasons',
    rounds: 'Rounds',
  }

  const form = untrack(
    () =>
      new RevisedForm(campaign, 'calendar', () => {
        const { year = 1, era = '', rounds = [] } = campaign.calendar ?? {}
        return {
          revision: campaign.history.placesOf('calendar-set').length,
          fields: {
            year: year as number | null,
            era,
            seasons: seasonsOf(campaign.calendar).join(', '),
            rounds: rounds.join(', '),
          },
        }
      }),
  )
  const namesIn = (text: string): string[] => text.split(',').flatMap((name) => name.trim() || [])
  const { data: calendar, error } = $derived(
    calendarSchema.safeParse({
      ...form.fields,
      seasons: namesIn(form.fields.seasons),
      rounds: namesIn(form.fields.rounds),
    }),
  )
  const [issue] = $derived(error?.issues ?? [])

  function save(event: SubmitEvent): void {
    event.preventDefault()
    if (calendar) void form.send(() => ({ type: 'calendar', calendar }))
  }
</script>

<Section title="Calendar">
  <form class="stack" onsubmit={save}>
    <div class="row">
      <label class="field">
        {LABELS.year}
        <input type="number" required bind:value={() => form.fields.year, (year) => form.change({ year })} />
      </label>
      <label class="field">
        Era <input size="8" maxlength="40" bind:value={() => form.fields.era, (era) => form.change({ era })} />
      </label>
    </div>
    <label class="field">
      Seasons, with commas <input bind:value={() => form.fields.seasons, (seasons) => form.change({ seasons })} />
    </label>
    <label class="field">
      Rounds
      <input
        placeholder="Three names, or three for each season"
        bind:value={() => form.fields.rounds, (rounds) => form.change({ rounds })}
      />
    </label>
    <p class={calendar ? 'fine' : 'notice warning'} role="status">
      {#if calendar && (form.isBegun || campaign.calendar)}
        Today reads “{longDateName(campaign.state.now, calendar)}”.
      {:else if issue}{LABELS[String(issue.path[0])]}: {issue.message}.{/if}
    </p>
    <SaveRow {form} verb="Set the calendar" />
  </form>
</Section>

<style>
  form {
    gap: 0.4rem;
  }

  [type='number'] {
    width: 7rem;
  }
</style>
