<script lang="ts">
  import { regentColours } from '@leyline/chart'
  import { POLICIES, type Policy } from '@leyline/rules/world'
  import { POLICY_NOTE } from '../../referee/policies.ts'
  import LongList from '../LongList.svelte'
  import { addRegent, numbered } from '../model/edits.ts'
  import { nameOf, standardsOf } from '../model/world.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import RegentDropdown from './RegentDropdown.svelte'
  import RegentForm from './RegentForm.svelte'

  const { editor }: { editor: EditorState } = $props()

  const { regents } = $derived(editor.world)
  const colours = $derived(regentColours(standardsOf(editor.world)))
  const open = $derived(regents.find(({ id }) => id === editor.regent))

  function add(): void {
    const id = numbered('regent-', colours.keys())
    if (editor.edit(addRegent(id, numbered('Regent ', regents.map(nameOf))))) editor.regent = id
  }

  function seatAll(bot: Policy | null): void {
    editor.edit((world) => ({ ...world, regents: world.regents.map((regent) => ({ ...regent, bot })) }))
  }
</script>

<div class="row">
  <RegentDropdown
    bare
    label="Regent"
    nobody="All regents"
    value={open?.id ?? null}
    {regents}
    onchoose={(id) => (editor.regent = id)}
  />
  <button type="button" onclick={add}>Add a regent</button>
</div>
{#if open}
  {#key editor.identities.regents.of(open.id)}<RegentForm {editor} regent={open} colour={colours.get(open.id)} />{/key}
{:else if regents.length > 0}
  <fieldset>
    <legend>Every seat</legend>
    <p class="muted">A bot plays its seat until a player opens that seat’s link. {POLICY_NOTE}</p>
    <div class="row">
      {#each [null, ...POLICIES] as policy (policy)}
        <button type="button" class="small" onclick={() => seatAll(policy)}>
          {policy ? `All ${policy}` : 'No bots'}
        </button>
      {/each}
    </div>
  </fieldset>
  <div>
    <LongList items={regents} first={60} textOf={(regent) => `${regent.id} ${nameOf(regent)}`}>
      {#snippet each(regent)}
        <div class="row">
          <span class="swatch" style:background={colours.get(regent.id)}></span>
          <button type="button" class="small quiet" onclick={() => (editor.regent = regent.id)}>
            {nameOf(regent)}
          </button>
          {#if regent.caster}<span class="badge">{regent.caster.kind} {regent.caster.level}</span>{/if}
          {#if regent.bot}<span class="badge">bot: {regent.bot}</span>{/if}
        </div>
      {/snippet}
    </LongList>
  </div>
{/if}
