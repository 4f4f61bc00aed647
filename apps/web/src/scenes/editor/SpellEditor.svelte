<script lang="ts">
  import type { PersonalSpell } from '@leyline/scenes'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import type { StoredValue } from '../../storage/local.ts'
  import ActButton from '../ActButton.svelte'
  import { finished, isSound } from './finish.ts'
  import { namesIn } from './names.ts'
  import { revised, revisionOf, UNREVISED, type FormRevision } from './revision.ts'
  import SchemaFields from './SchemaFields.svelte'
  import { blankOf, freeId, type FormSchema, type FormValues } from './shapes.ts'

  interface Props {
    campaign: Campaign
    shape: FormSchema
    before?: PersonalSpell
    draft: StoredValue<FormRevision | null>
  }

  const { campaign, shape, before, draft }: Props = $props()

  const present = $derived(before ?? (blankOf(shape) as FormValues))
  const entry = $derived(revised(present, draft.value ?? UNREVISED))
  const sound = $derived(isSound(shape, entry))
  const spell = $derived(
    before?.id ?? freeId(String(entry.name ?? ''), (id) => Object.hasOwn(campaign.state.stage.spellbook, id)),
  )
</script>

<div class="card stack" role="group" aria-label={before?.name ?? 'A new spell'}>
  <SchemaFields
    {shape}
    names={namesIn(campaign.state, String(entry.tradition))}
    values={entry}
    onchange={(next) => (draft.value = revisionOf(present, next))}
  />
  <div class="row">
    <ActButton
      {campaign}
      class="primary"
      label="Save the spell"
      disabled={spell === '' || !sound}
      command={{ type: 'direct', do: 'write-spell', spell, entry: finished(shape, entry) }}
      {draft}
    />
    <button onclick={() => draft.clear()}>Cancel</button>
    {#if before}
      <ActButton
        {campaign}
        class="danger"
        label="Erase"
        warning="Erase {before.name} from the book?"
        command={{ type: 'direct', do: 'erase-spell', spell }}
        {draft}
      />
    {/if}
  </div>
</div>
