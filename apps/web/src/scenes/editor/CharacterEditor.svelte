<!-- @component Makes or edits a sheet. Only what was changed is sent, so that play can go on meanwhile. -->
<script lang="ts">
  import { RESERVED_IDS } from '@leyline/rules/kernel'
  import { traditionNamed, TRADITIONS, type Character } from '@leyline/scenes'
  import { z } from 'zod'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import type { StoredValue } from '../../storage/local.ts'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { byName } from '../options.ts'
  import { BLANK_SHEET, type SheetDraft } from './drafts.ts'
  import { finished, isSound } from './finish.ts'
  import { namesIn } from './names.ts'
  import { revised, revisionOf } from './revision.ts'
  import SchemaFields from './SchemaFields.svelte'
  import { freeId, idFrom, shapeOf, type FormValues } from './shapes.ts'
  import Starter from './Starter.svelte'

  interface Props {
    campaign: Campaign
    before: Character | undefined
    draft: StoredValue<SheetDraft | null>
    onsaved: (id: string) => void
  }

  const { campaign, before, draft, onsaved }: Props = $props()

  const { stage, regents } = $derived(campaign.state)
  const form = $derived(draft.value ?? BLANK_SHEET)
  const chosen = $derived(before?.tradition ?? form.tradition)
  const tradition = $derived(traditionNamed(chosen))
  const shape = $derived(tradition ? shapeOf(tradition.sheetSchema) : {})
  const values = $derived<FormValues>(before ? revised(before, form) : { ...newSheet(), ...form.edited })
  const name = $derived(String(values.name ?? ''))
  const isTaken = (id: string): boolean =>
    RESERVED_IDS.includes(id) || regents.has(id) || Object.hasOwn(stage.roster, id)
  const sound = $derived(isSound(shape, values))
  const writing = $derived.by(() => {
    const sheet = finished(shape, values)
    if (!before) return { character: freeId(name, isTaken), sheet: { ...sheet, regent: form.regent } }
    const { was, edited } = revisionOf(finished(shape, before), sheet)
    return { character: before.id, sheet: edited, was }
  })

  /** What saving would make of the fields that were left alone, such as the most HP from the HP. */
  function newSheet(): FormValues {
    const fields: Readonly<Record<string, z.core.$ZodType>> = tradition?.sheetSchema.shape ?? {}
    const valid = Object.entries(form.edited).filter(
      ([key, value]) => fields[key] && z.safeParse(fields[key], value).success,
    )
    const sheet = tradition?.sheetSchema.parse({ ...Object.fromEntries(valid), tradition: chosen }) as Character
    return tradition?.complete?.(sheet) ?? sheet
  }

  function change(changes: Partial<SheetDraft>): void {
    draft.value = { ...form, ...changes }
  }

  function note(next: FormValues): void {
    change(before ? revisionOf(before, next) : { edited: { ...form.edited, ...revisionOf(values, next).edited } })
  }

  function switchTo(next = chosen): void {
    const { edited, shelved } = form
    change({
      tradition: next,
      edited: { ...shelved[next], name: edited.name },
      shelved: { ...shelved, [chosen]: edited },
    })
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
        bind:value={() => form.regent, (regent) => change({ regent })}
      />
    </div>
  {/if}
  {#if tradition}<Starter {campaign} {tradition} />{/if}
  {#key chosen}<SchemaFields {shape} names={namesIn(campaign.state, chosen)} {values} onchange={note} />{/key}
  <div class="row">
    <ActButton
      {campaign}
      {draft}
      class="primary"
      label="Save the sheet"
      disabled={!sound || (before ? name.trim() : idFrom(name)) === ''}
      command={{ type: 'direct', do: 'write-character', ...writing }}
      ondone={({ character }) => onsaved(String(character))}
    />
    <button onclick={() => draft.clear()}>Cancel</button>
    {#if !sound}<span class="fine">Mend the numbers that are marked above.</span>{/if}
  </div>
</Section>
