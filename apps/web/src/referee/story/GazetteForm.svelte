<!-- @component One season's gazette as the referee edits it. Nobody else sees the edits until they are posted. -->
<script lang="ts">
  import { columnsOf, gazetteOf, seasonAt } from '@leyline/history'
  import { LONGEST_TEXT } from '@leyline/rules/kernel'
  import { gazetteEditsOf } from '@leyline/rules/story'
  import { untrack } from 'svelte'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import Fetching from '../../history/Fetching.svelte'
  import { RevisedForm } from '../../pages/revised-form.svelte.ts'
  import SaveRow from '../../pages/SaveRow.svelte'
  import Sheet from '../../reports/Sheet.svelte'
  import LongList from '../../world/LongList.svelte'

  const { campaign, turn }: { campaign: Campaign; turn: number } = $props()

  const posted = $derived(gazetteEditsOf(campaign.state.story, turn))
  const form = untrack(
    () =>
      new RevisedForm(campaign, `gazette ${turn}`, () => {
        const { headline, lead, rumours, omitted, revision } = posted
        return { revision, fields: { headline, lead, rumours: rumours.join('\n'), omitted: [...omitted] } }
      }),
  )
  const edits = $derived({
    ...form.fields,
    rumours: form.fields.rumours.split('\n').flatMap((line) => line.trim() || []),
  })
  const past = $derived(campaign.recall((history) => seasonAt(history, campaign, turn)))
  const { season, end } = $derived(past ?? { season: [], end: campaign.state })
  const items = $derived([...new Set(columnsOf(season, end).flatMap(({ lines }) => lines))])

  function toggle(item: string): void {
    const { omitted } = edits
    form.change({ omitted: omitted.includes(item) ? omitted.filter((other) => other !== item) : [...omitted, item] })
  }

  function post(event: SubmitEvent): void {
    event.preventDefault()
    void form.send((_, revision) => ({ type: 'gazette', turn, ...edits, revision }))
  }
</script>

<form class="stack" onsubmit={post}>
  <label class="field">
    Headline <input maxlength="200" bind:value={() => form.fields.headline, (headline) => form.change({ headline })} />
  </label>
  <label class="field">
    Lead story, in Markdown
    <textarea rows="4" maxlength={LONGEST_TEXT} bind:value={() => form.fields.lead, (lead) => form.change({ lead })}
    ></textarea>
  </label>
  <label class="field">
    Rumours, one to a line <textarea
      rows="2"
      bind:value={() => form.fields.rumours, (rumours) => form.change({ rumours })}></textarea>
  </label>
  {#if items.length > 0}
    <details>
      <summary>
        Items ({items.filter((item) => !edits.omitted.includes(item)).length} of {items.length} printed)
      </summary>
      <p class="fine">What you leave out is still public, and stays in the chronicle.</p>
      <LongList {items} first={50}>
        {#snippet each(item)}<label>
            <input type="checkbox" checked={!edits.omitted.includes(item)} onchange={() => toggle(item)} />
            {item}
          </label>{/snippet}
      </LongList>
    </details>
  {/if}
  <details>
    <summary>Preview</summary>
    {#if past}<div class="card"><Sheet paper={gazetteOf(season, end, edits)} /></div>{:else}<Fetching />{/if}
  </details>
  <SaveRow {form} verb="Post the gazette" />
  {#if !form.isBegun && posted.revision > 0}<p class="fine" role="status">
      It is posted, and everyone reads it under Reports.
    </p>{/if}
</form>

<style>
  form {
    gap: 0.4rem;
  }
</style>
