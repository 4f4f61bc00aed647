<script lang="ts">
  import { titleOf } from '@leyline/rules/homebrew'
  import type { RegentId } from '@leyline/rules/kernel'
  import {
    holdingName,
    holdingTypesOf,
    roomFor,
    typesAmong,
    type Holding,
    type HoldingType,
    type Province,
  } from '@leyline/rules/world'
  import { changeProvince } from '../model/edits.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import NumberInput from './NumberInput.svelte'
  import RegentDropdown from './RegentDropdown.svelte'

  const { editor, province }: { editor: EditorState; province: Province } = $props()

  const types = $derived([...new Set([...holdingTypesOf(editor), ...typesAmong(province.holdings)])])

  /** Those who could take a holding of this type: nobody has two in one province. */
  function candidates(type: HoldingType, keeping?: RegentId): typeof editor.world.regents {
    return editor.world.regents.filter(
      ({ id }) => id === keeping || !province.holdings.some((held) => held.type === type && held.regent === id),
    )
  }

  function replace(old: Holding, change: Partial<Holding> | null): void {
    const holdings = province.holdings.flatMap((holding) =>
      holding !== old ? [holding] : change ? [{ ...old, ...change }] : [],
    )
    editor.edit(changeProvince(province.id, { holdings }))
  }

  function add(type: HoldingType, regent: RegentId): void {
    const holding = { type, regent, level: roomFor(province, type) > 0 ? 1 : 0, contested: false, fortified: 0 }
    const holdings = [...province.holdings, holding].sort((a, b) => types.indexOf(a.type) - types.indexOf(b.type))
    editor.edit(changeProvince(province.id, { holdings }))
  }
</script>

{#each types as type (type)}
  {const room = $derived(roomFor(province, type))}
  <fieldset>
    <legend>
      {titleOf(editor, 'holdings', type)}
      <span class={room < 0 ? 'badge warning' : 'muted'}>{room < 0 ? `${-room} over the limit` : `${room} free`}</span>
    </legend>
    {#each province.holdings.filter((holding) => holding.type === type) as holding (holding.regent)}
      <div class="holding">
        <RegentDropdown
          label="Holder"
          nobody="Remove it"
          value={holding.regent}
          regents={candidates(type, holding.regent)}
          onchoose={(regent) => replace(holding, regent === null ? null : { regent })}
        />
        <NumberInput label="Level" value={holding.level} onenter={(level) => replace(holding, { level })} />
        <NumberInput label="Walls" value={holding.fortified} onenter={(fortified) => replace(holding, { fortified })} />
        <label class="field">
          Contested <input
            type="checkbox"
            checked={holding.contested}
            onchange={() => replace(holding, { contested: !holding.contested })}
          />
        </label>
      </div>
    {/each}
    {#key province.holdings}
      <RegentDropdown
        bare
        label="Add a {holdingName(editor, type)}"
        nobody="Add a holder…"
        value={null}
        regents={candidates(type)}
        onchoose={(regent) => regent !== null && add(type, regent)}
      />
    {/key}
  </fieldset>
{/each}

<style>
  fieldset {
    padding-top: 0.2rem;
  }

  legend span {
    font-weight: 400;
  }

  .holding {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    gap: 0.3rem;
    margin-bottom: 0.4rem;
  }

  @media (max-width: 30rem) {
    .holding {
      grid-template-columns: repeat(3, max-content);

      > :global(:first-child) {
        grid-column: 1 / -1;
      }
    }
  }

  input {
    justify-self: center;
    height: 1.8rem;
  }
</style>
