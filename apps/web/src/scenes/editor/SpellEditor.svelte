<script lang="ts">
  import type { PersonalSpell } from '@leyline/scenes'
  import { untrack } from 'svelte'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import ActButton from '../ActButton.svelte'
  import { namesIn } from './names.ts'
  import SchemaFields from './SchemaFields.svelte'
  import { blankOf, freeId, type Shape, type Values } from './shapes.ts'

  interface Props {
    campaign: Campaign
    shape: Shape
    before?: PersonalSpell
    onclose: () => void
  }

  const { campaign, shape, before, onclose }: Props = $props()

  let entry = $state.raw(untrack((): Values => (before ? { ...before, id: undefined } : (blankOf(shape) as Values))))
  const spell = $derived(
    before?.id ?? freeId(String(entry.name ?? ''), (id) => Object.hasOwn(campaign.state.stage.spellbook, id)),
  )
</script>

<div class="card stack" role="group" aria-label={before?.name ?? 'A new spell'}>
  <SchemaFields
    {shape}
    names={namesIn(campaign.state, String(entry.tradition))}
    values={entry}
    onchange={(next) => (entry = next)}
  />
  <div class="row">
    <ActButton
      {campaign}
      class="primary"
      label="Save the spell"
      disabled={spell === ''}
      command={{ type: 'direct', do: 'write-spell', spell, entry }}
      ondone={onclose}
    />
    <button onclick={onclose}>Cancel</button>
    {#if before}
      <ActButton
        {campaign}
        class="danger"
        label="Erase"
        warning="Erase {before.name} from the book?"
        command={{ type: 'direct', do: 'erase-spell', spell }}
        ondone={onclose}
      />
    {/if}
  </div>
</div>
