<!-- @component The campaign's spells, for anyone to read and for the referee to write. -->
<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import { spaced } from '@leyline/rules/words'
  import { spellsIn, TRADITIONS } from '@leyline/scenes'
  import type { TabProps } from '../../campaign/tab-props.ts'
  import Section from '../../shell/Section.svelte'
  import Circles from './Circles.svelte'
  import { spellDraftOf } from './drafts.ts'
  import { UNREVISED } from './revision.ts'
  import { fieldsOf, shapeOf, type FormSchema, type FormValues } from './shapes.ts'
  import SpellEditor from './SpellEditor.svelte'
  import Starter from './Starter.svelte'

  const { campaign }: TabProps = $props()

  const BOOKS = TRADITIONS.flatMap((tradition) =>
    tradition.spellSchema ? { tradition, shape: shapeOf(tradition.spellSchema) } : [],
  )

  const isReferee = $derived(campaign.viewer === REFEREE)
  const { stage } = $derived(campaign.state)

  /** A book with a spell half written opens with the page. */
  function openIfBusy(book: HTMLDetailsElement): void {
    if (book.querySelector('[role="group"]')) book.open = true
  }

  function inWords(value: unknown): string {
    if (Array.isArray(value)) return value.map(inWords).join(', ')
    return typeof value === 'object' && value !== null
      ? inWords(Object.entries(value).map((pair) => pair.join(' ')))
      : spaced(String(value))
  }

  /** The figures that differ from their defaults. */
  function figuresOf(spell: FormValues, shape: FormSchema): string[] {
    return fieldsOf(shape)
      .filter(
        ([key, field]) =>
          key !== 'name' && key !== 'text' && spell[key] && inWords(spell[key]) !== inWords(field.default),
      )
      .map(([key, { title = key }]) => (spell[key] === true ? title : `${title}: ${inWords(spell[key])}`))
  }
</script>

{#if isReferee || Object.keys(stage.spellbook).length > 0}
  <Section title="Spell books">
    {#each BOOKS as { tradition, shape } (tradition.id)}
      {const spells = $derived(spellsIn(stage, tradition.id).map((spell) => tradition.completeSpell?.(spell) ?? spell))}
      {const fresh = $derived(spellDraftOf(campaign, tradition.id))}
      <details hidden={!isReferee && spells.length === 0} {@attach openIfBusy}>
        <summary>{tradition.title} ({spells.length})</summary>
        {#if fresh.value}
          <SpellEditor {campaign} {shape} draft={fresh} />
        {:else if isReferee}
          <div class="row">
            <button class="small" onclick={() => (fresh.value = UNREVISED)}>Write a new spell</button>
            <Starter {campaign} {tradition} />
          </div>
        {/if}
        <ul class="plain ruled">
          {#each spells as spell (spell.id)}
            {const draft = $derived(spellDraftOf(campaign, tradition.id, spell.id))}
            <li>
              {#if draft.value}
                <SpellEditor {campaign} {shape} before={spell} {draft} />
              {:else}
                <div class="spread">
                  <span><b>{spell.name}.</b> {spell.text}</span>
                  {#if isReferee}<button
                      class="small quiet"
                      aria-label="Edit {spell.name}"
                      onclick={() => (draft.value = UNREVISED)}
                    >
                      Edit
                    </button>{/if}
                </div>
                <span class="fine">{figuresOf(spell, shape).join(' · ')}</span>
              {/if}
            </li>
          {/each}
        </ul>
      </details>
    {/each}
    {#if campaign.state.provinces.size > 0}<Circles {campaign} />{/if}
  </Section>
{/if}
