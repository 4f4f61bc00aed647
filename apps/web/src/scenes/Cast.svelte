<!-- @component The characters that this seat plays, one at a time. -->
<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import { capitalised, spaced } from '@leyline/rules/words'
  import { traditionOf } from '@leyline/scenes'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { now } from '../clock/now.ts'
  import Section from '../shell/Section.svelte'
  import { TEXT } from '../storage/contents.ts'
  import CharacterControls from './CharacterControls.svelte'
  import CharacterEditor from './editor/CharacterEditor.svelte'
  import { BLANK_SHEET, sheetDraftOf } from './editor/drafts.ts'
  import Lately from './Lately.svelte'
  import { panelOf } from './panels.ts'
  import { countdown } from './words.ts'

  const { campaign }: TabProps = $props()

  /** No id looks like this. */
  const NEW = '+'

  const isReferee = $derived(campaign.viewer === REFEREE)
  const characters = $derived(Object.values(campaign.state.stage.characters))
  const chosen = $derived(campaign.stored('character', TEXT, ''))
  const me = $derived(characters.find(({ id }) => id === chosen.value) ?? characters[0])
  /** The id of the sheet whose form is showing. A draft is kept while another character is looked at. */
  const editing = $derived(campaign.stored('editing', TEXT, ''))
  const draft = $derived(sheetDraftOf(campaign, editing.value))
  const edited = $derived(characters.find(({ id }) => id === editing.value))
  const isNew = $derived(editing.value === NEW && draft.value !== null)

  function show(id: string): void {
    chosen.value = id
    editing.clear()
  }

  function edit(id: string): void {
    sheetDraftOf(campaign, id).value ??= BLANK_SHEET
    editing.value = id
  }

  function welcome(id: string): void {
    if (editing.value === NEW && !isNew) show(id)
  }
</script>

{#if characters.length > 1 || isReferee}
  <div class="row" role="group" aria-label="Characters">
    {#each characters as { id, name } (id)}
      <button class="small" aria-pressed={id === me?.id && !isNew} onclick={() => show(id)}>{name}</button>
    {/each}
    {#if isReferee}
      <button class="small" aria-pressed={isNew} onclick={() => edit(NEW)}> + New character </button>
    {/if}
  </div>
{/if}

{#if isNew || (edited && draft.value)}
  {#key editing.value}<CharacterEditor {campaign} {draft} before={edited} onsaved={welcome} />{/key}
{:else if me}
  {const Panel = $derived(panelOf(me))}
  {const id = $derived(me.id)}
  {#key id}
    <Section title={me.name}>
      {#snippet aside()}
        {#if isReferee}
          <span class="row">
            {#if Object.keys(sheetDraftOf(campaign, id).value?.edited ?? {}).length > 0}<span class="badge warning">
                Changes not saved
              </span>{/if}
            <button class="small" onclick={() => edit(id)}>Edit the sheet</button>
          </span>
        {/if}
      {/snippet}
      <p class="row fine">
        {traditionOf(me).title}{me.regent === null ? '' : `, serving ${campaign.nameOf(me.regent)}`}{me.in === null
          ? ''
          : `, in ${campaign.where(me.in)}`}
        {#if me.dead}<span class="badge error">Dead</span>{/if}
        {#each me.conditions as condition, place (place)}<span class="badge warning">
            {capitalised(spaced(condition))}
          </span>{/each}
      </p>
      {#each me.effects.filter(({ until }) => now() < until) as { name, until }, place (place)}
        <p>Under {name} for {countdown(until - now())}.</p>
      {/each}
      <Panel {campaign} {me} />
      {#if me.last}<p class={['notice', me.last.works ? 'good' : 'warning']} role="status">{me.last.text}</p>{/if}
      <Lately {campaign} {me} />
      {#if isReferee}<CharacterControls {campaign} {me} />{/if}
    </Section>
  {/key}
{/if}
