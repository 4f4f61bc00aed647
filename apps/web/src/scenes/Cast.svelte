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
  import { panelOf } from './panels.ts'
  import { countdown } from './words.ts'

  const { campaign }: TabProps = $props()

  const isReferee = $derived(campaign.viewer === REFEREE)
  const characters = $derived(Object.values(campaign.state.stage.characters))
  const chosen = $derived(campaign.stored('character', TEXT, ''))
  const me = $derived(characters.find(({ id }) => id === chosen.value) ?? characters[0])
  let editing = $state<'new' | 'chosen' | null>(null)

  function show(id = chosen.value): void {
    chosen.value = id
    editing = null
  }
</script>

{#if characters.length > 1 || isReferee}
  <div class="row" role="group" aria-label="Characters">
    {#each characters as { id, name } (id)}
      <button class="small" aria-pressed={id === me?.id && editing !== 'new'} onclick={() => show(id)}>{name}</button>
    {/each}
    {#if isReferee}
      <button class="small" aria-pressed={editing === 'new'} onclick={() => (editing = 'new')}>
        + New character
      </button>
    {/if}
  </div>
{/if}

{#if editing}
  {#key editing}<CharacterEditor {campaign} before={editing === 'chosen' ? me : undefined} onclose={show} />{/key}
{:else if me}
  {const Panel = $derived(panelOf(me))}
  {const id = $derived(me.id)}
  {#key id}
    <Section title={me.name}>
      {#snippet aside()}
        {#if isReferee}<button class="small" onclick={() => (editing = 'chosen')}>Edit the sheet</button>{/if}
      {/snippet}
      <p class="row fine">
        {traditionOf(me).title}{me.regent === null ? '' : `, serving ${campaign.nameOf(me.regent)}`}{me.in === null
          ? ''
          : `, in ${me.in}`}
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
      {#if isReferee}<CharacterControls {campaign} {me} />{/if}
    </Section>
  {/key}
{/if}
