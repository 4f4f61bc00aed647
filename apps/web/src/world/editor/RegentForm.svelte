<script lang="ts">
  import { LARGEST_AMOUNT } from '@leyline/rules/attributes'
  import { attributesUnder } from '@leyline/rules/editions'
  import { nameSchema } from '@leyline/rules/kernel'
  import { rulebookOf } from '@leyline/rules/orders'
  import { courtAs, POLICIES } from '@leyline/rules/world'
  import { ALL_REGENT_ATTRIBUTES } from '@leyline/scenario'
  import { changeRegent } from '../model/edits.ts'
  import { renameRegent } from '../model/renaming.ts'
  import { nameOf, type WorldRegent } from '../model/world.ts'
  import AttributeFields from './AttributeFields.svelte'
  import type { EditorState } from './editor-state.svelte.ts'
  import Dropdown from './Dropdown.svelte'
  import TextInput from './TextInput.svelte'
  import NumberInput from './NumberInput.svelte'
  import Forces from './Forces.svelte'
  import Household from './Household.svelte'

  const { editor, regent, colour }: { editor: EditorState; regent: WorldRegent; colour: string | undefined } = $props()

  const { id, caster, spells } = $derived(regent)
  const others = $derived(editor.world.regents.filter((other) => other !== regent))

  function change(to: Partial<WorldRegent>): void {
    editor.edit(changeRegent(id, to))
  }

  function toggle(spell: string): void {
    change({ spells: spells.includes(spell) ? spells.filter((known) => known !== spell) : [...spells, spell] })
  }
</script>

<AttributeFields
  attributes={attributesUnder(editor.edition, ALL_REGENT_ATTRIBUTES)}
  owner={{ ...regent, colour, court: courtAs(editor.edition.courts, editor.ruleset, regent.court) }}
  regents={others}
  onchange={change}
>
  {#snippet wide()}
    <TextInput label="Name" value={nameOf(regent)} schema={nameSchema} onenter={(name) => change({ name })} />
    <TextInput
      label="Short id"
      disabled={editor.isSettled('regents', id)}
      value={id}
      schema={nameSchema}
      onenter={(to) => editor.renameRegent(id, to)}
    />
    <Dropdown
      label="Played by"
      value={regent.bot ?? null}
      options={[null, ...POLICIES]}
      titleOf={(policy) => (policy ? `Bot: ${policy}` : 'A player')}
      onchoose={(bot) => change({ bot })}
    />
    <Dropdown
      label="Caster"
      value={caster?.kind ?? null}
      options={[null, 'arcane', 'divine'] as const}
      onchoose={(kind) => change({ caster: kind && { kind, level: caster?.level ?? 1 } })}
    />
  {/snippet}
  {#snippet figures()}
    <NumberInput
      label="RP"
      placeholder="power"
      min={-LARGEST_AMOUNT}
      max={LARGEST_AMOUNT}
      value={regent.rp}
      onenter={(rp) => change({ rp })}
      onempty={() => change({ rp: undefined })}
    />
    {#if caster}<NumberInput
        label="Caster level"
        min={1}
        value={caster.level}
        onenter={(level) => change({ caster: { ...caster, level } })}
      />{/if}
  {/snippet}
</AttributeFields>
{#if caster}
  <details>
    <summary>Realm spells known ({spells.length})</summary>
    <div class="pairs">
      {#each rulebookOf(editor.ruleset).spells.toSorted( (a, b) => a.title.localeCompare(b.title) ) as { id: spell, title } (spell)}
        <label>
          <input type="checkbox" checked={spells.includes(spell)} onchange={() => toggle(spell)} />
          {title}
        </label>
      {/each}
    </div>
  </details>
{/if}
<Household {editor} {regent} />
<Forces {editor} {regent} />
<div>
  <button type="button" class="danger small" onclick={() => editor.edit(renameRegent(id, null))}>
    Remove {nameOf(regent)}
  </button>
</div>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem 0.5rem;
  }
</style>
