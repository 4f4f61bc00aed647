<!-- @component Makes or edits a sheet. Only what was changed is sent, so that play can go on meanwhile. -->
<script lang="ts">
  import { RESERVED_IDS } from '@leyline/rules/kernel'
  import { traditionNamed, TRADITIONS, type Character } from '@leyline/scenes'
  import { untrack } from 'svelte'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { byName } from '../options.ts'
  import { namesIn } from './names.ts'
  import SchemaFields from './SchemaFields.svelte'
  import { blankOf, freeId, shapeOf, type Values } from './shapes.ts'
  import Starter from './Starter.svelte'

  interface Props {
    campaign: Campaign
    before: Character | undefined
    onclose: (saved?: string) => void
  }

  const { campaign, before, onclose }: Props = $props()

  const { stage, regents } = $derived(campaign.state)
  let chosen = $state(untrack(() => before?.tradition ?? 'mystic'))
  let regent = $state<string>()
  let changes = $state.raw<Values>({})
  const tradition = $derived(traditionNamed(chosen))
  const shape = $derived(tradition ? shapeOf(tradition.sheetSchema) : {})
  const values = $derived<Values>({ ...(before ?? newSheet()), ...changes })
  const isTaken = (id: string): boolean =>
    RESERVED_IDS.includes(id) || regents.has(id) || Object.hasOwn(stage.roster, id)
  const id = $derived.by(() => {
    const name = String(changes.name ?? '')
    return untrack(() => before?.id ?? freeId(name, isTaken))
  })

  /** What saving would make of the fields that were left alone, such as the most HP from the HP. */
  function newSheet(): Values {
    const { data } = tradition?.sheetSchema.safeParse({ ...changes, tradition: chosen }) ?? {}
    return (data && tradition?.complete?.(data as Character)) ?? (blankOf(shape) as Values)
  }

  function note(next: Values): void {
    changes = {
      ...changes,
      ...Object.fromEntries(Object.entries(next).filter(([key, value]) => value !== values[key])),
    }
  }

  function switchTo(next = chosen): void {
    chosen = next
    changes = { name: changes.name }
  }
</script>

<Section title={before ? `${before.name}’s sheet` : 'A new character'}>
  {#if !before}
    <div class="row">
      <Choose
        label="Tradition"
        options={TRADITIONS.map(({ id, title }) => [id, title])}
        bind:value={() => chosen, switchTo}
      />
      <Choose
        label="Played from"
        blank="A link of its own"
        options={byName([...regents.values()])}
        bind:value={regent}
      />
    </div>
  {/if}
  {#if tradition}<Starter {campaign} {tradition} />{/if}
  {#key chosen}<SchemaFields {shape} names={namesIn(campaign.state, chosen)} {values} onchange={note} />{/key}
  <div class="row">
    <ActButton
      {campaign}
      class="primary"
      label="Save the sheet"
      disabled={id === ''}
      command={{
        type: 'direct',
        do: 'write-character',
        character: id,
        sheet: before ? changes : { ...changes, tradition: chosen, regent },
      }}
      ondone={() => onclose(id)}
    />
    <button onclick={() => onclose()}>Cancel</button>
  </div>
</Section>
