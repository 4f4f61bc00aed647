<!-- @component The page of one regent, domain, province, holding or unit: what all may read, and this seat's notes. -->
<script lang="ts">
  import { LONGEST_TEXT, SPECTATOR } from '@leyline/rules/kernel'
  import { mayDescribe, noteOn, pageOn, properName, subjectKey, type Subject } from '@leyline/rules/story'
  import { untrack } from 'svelte'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Prose from '../letters/Prose.svelte'
  import Arms from './Arms.svelte'
  import { kindOf, titleOf } from './entries.ts'
  import { pictureOf } from './picture.ts'
  import { relationsOf } from './relations.ts'
  import { RevisedForm } from './revised-form.svelte.ts'
  import SaveRow from './SaveRow.svelte'

  const { campaign, about }: { campaign: Campaign; about: Subject } = $props()

  const { state: world, viewer } = $derived(campaign)
  const page = $derived(pageOn(world.story, about))
  const note = $derived(noteOn(world.story, viewer, about))
  const mayWrite = $derived(campaign.canAct && viewer !== SPECTATOR)
  const form = untrack(
    () =>
      new RevisedForm(campaign, `page ${subjectKey(about)}`, () => ({
        revision: page.revision,
        fields: { name: properName(world, about) ?? '', description: page.description, picture: page.picture ?? null },
      })),
  )
  const notes = untrack(
    () =>
      new RevisedForm(campaign, `note ${subjectKey(about)}`, () => ({
        revision: note.revision,
        fields: { text: note.text },
      })),
  )
  let problem = $state<string | null>(null)

  function save(event: SubmitEvent): void {
    event.preventDefault()
    void form.send(({ name, ...rest }, revision) => ({
      type: 'describe',
      about,
      name: name.trim() || null,
      ...rest,
      revision,
    }))
  }

  function keep(event: SubmitEvent): void {
    event.preventDefault()
    void notes.send(({ text }, revision) => ({ type: 'note', about, text, revision }))
  }

  async function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? []
    problem = null
    if (file)
      await pictureOf(file).then(
        (picture) => form.change({ picture }),
        (error: Error) => (problem = error.message),
      )
  }
</script>

<article class="stack" aria-label={titleOf(world, about)}>
  <header>
    {#if about.kind === 'regent'}<Arms view={campaign} regent={about.regent} picture={form.fields.picture} />{/if}
    <div>
      <h2>{titleOf(world, about)}</h2>
      <span class="fine">{kindOf(world, about)}</span>
    </div>
    {#if mayWrite && mayDescribe(world, viewer, about) && !form.isBegun}
      <button class="small" onclick={() => form.change({})}>Edit</button>
    {/if}
  </header>
  {#if page.description && (!form.isBegun || form.isOvertaken)}<Prose text={page.description} />{/if}
  {#if mayWrite && form.isBegun}
    <form class="card stack" aria-label="Edit the page" onsubmit={save}>
      <label class="field">
        Name <input maxlength="200" bind:value={() => form.fields.name, (name) => form.change({ name })} />
      </label>
      <label class="field">
        Description, in Markdown
        <textarea
          rows="6"
          maxlength={LONGEST_TEXT}
          bind:value={() => form.fields.description, (description) => form.change({ description })}></textarea>
      </label>
      {#if about.kind === 'regent'}
        <div class="row">
          <label class="field">
            Arms or a portrait <input type="file" accept="image/png,image/jpeg,image/webp" onchange={choose} />
          </label>
          {#if form.fields.picture}<button
              type="button"
              class="small quiet"
              onclick={() => form.change({ picture: null })}
            >
              Remove it
            </button>{/if}
        </div>
        {#if problem}<p class="notice error" role="alert">{problem}</p>{/if}
      {/if}
      <SaveRow {form} />
    </form>
  {/if}
  <dl class="facts">
    {#each relationsOf(campaign, about) as [label, parts] (label)}
      <dt>{label}</dt>
      <dd>
        {#each parts as { text, about: other }, index (index)}{index > 0 ? ', ' : ''}{#if other}<a
              href={campaign.pageOf(other)}
            >
              {text}
            </a>{:else}{text}{/if}{/each}
      </dd>
    {/each}
  </dl>
  {#if mayWrite}
    <form class="stack" aria-label="Notes" onsubmit={keep}>
      <label class="field">
        {campaign.manages ? 'Secret notes, which no player sees' : 'Your notes, which no other player sees'}
        <textarea
          rows="3"
          maxlength={LONGEST_TEXT}
          bind:value={() => notes.fields.text, (text) => notes.change({ text })}></textarea>
      </label>
      {#if notes.isOvertaken}<blockquote><Prose text={note.text} /></blockquote>{/if}
      <SaveRow form={notes} verb="Keep the notes" />
    </form>
  {/if}
</article>

<style>
  header {
    display: flex;
    gap: 0.8rem;
    align-items: center;

    div {
      flex: 1;
      min-width: 0;
    }
  }

  h2 {
    margin: 0;
    overflow-wrap: anywhere;
  }

  form {
    gap: 0.5rem;
  }

  input {
    max-width: 100%;
  }
</style>
