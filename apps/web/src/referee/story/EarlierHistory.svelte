<!-- @component Dated entries for what happened before the campaign moved here. -->
<script lang="ts">
  import { LONGEST_TEXT, seasonsOf } from '@leyline/rules/kernel'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import Annals from '../../pages/Annals.svelte'
  import { RevisedForm } from '../../pages/revised-form.svelte.ts'
  import SaveRow from '../../pages/SaveRow.svelte'
  import { address } from '../../shell/address.svelte.ts'
  import Section from '../../shell/Section.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  const id = $props.id()
  const number = $derived(Number(address.param('entry')) || undefined)
  const form = $derived(
    new RevisedForm(campaign, `annal ${number ?? 'new'}`, () => {
      const annal = campaign.state.story.annals.get(number ?? 0)
      const { year = (campaign.calendar?.year ?? 1) - 1, season, text = '', revision = 0 } = annal ?? {}
      return { revision, fields: { year, season: season ?? '', text } }
    }),
  )

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const isSaved = await form.send(({ season, ...entry }, revision) => ({
      type: 'annal',
      number,
      ...entry,
      season: season.trim() || null,
      revision,
    }))
    if (isSaved) address.setParam('entry', '')
  }
</script>

<Section title="Earlier history">
  <Annals view={campaign}>
    {#snippet acts(annal)}
      <button class="small quiet" onclick={() => address.setParam('entry', String(annal.number))}>Change</button>
    {/snippet}
  </Annals>
  <form class="stack" onsubmit={save}>
    <div class="row">
      <label class="field">
        Year <input type="number" required bind:value={() => form.fields.year, (year) => form.change({ year })} />
      </label>
      <label class="field">
        Season <input
          list={id}
          size="12"
          placeholder="Optional"
          bind:value={() => form.fields.season, (season) => form.change({ season })}
        />
      </label>
      <datalist {id}>
        {#each seasonsOf(campaign.calendar) as season, index (index)}<option value={season}></option>{/each}
      </datalist>
    </div>
    <label class="field">
      What happened{number ? '. Empty it to erase the entry' : ''}
      <textarea
        rows="2"
        required={!number}
        maxlength={LONGEST_TEXT}
        bind:value={() => form.fields.text, (text) => form.change({ text })}></textarea>
    </label>
    <SaveRow {form} verb={number ? 'Save the entry' : 'Add the entry'} />
    {#if number}<div>
        <button type="button" class="link fine" onclick={() => address.setParam('entry', '')}>
          Write a new entry instead
        </button>
      </div>{/if}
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
