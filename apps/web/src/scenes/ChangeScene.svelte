<!-- @component Who is in a scene, and where. Only the comings and goings are kept, as others may come and go meanwhile. -->
<script lang="ts">
  import { sceneOf, type Scene } from '@leyline/scenes'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import ActButton from './ActButton.svelte'
  import Checkboxes from './Checkboxes.svelte'
  import Choose from './Choose.svelte'
  import { among, byName, places } from './options.ts'
  import { blank, storedForm } from './stored-form.ts'

  const { campaign, scene }: { campaign: Campaign; scene: Scene } = $props()

  const { stage, provinces } = $derived(campaign.state)
  const { fields, stored } = $derived(
    storedForm(campaign, `company/${scene.id}`, { coming: blank.choices, going: blank.choices, place: blank.choice }),
  )
  const free = $derived(
    byName(Object.values(stage.characters).filter(({ id }) => (sceneOf(stage, id)?.id ?? scene.id) === scene.id)),
  )
  const present = $derived(
    [...new Set([...scene.present, ...fields.coming])].filter((id) => among(free, id) && !fields.going.includes(id)),
  )

  function gather(ids: string[]): void {
    fields.coming = ids.filter((id) => !scene.present.includes(id))
    fields.going = scene.present.filter((id) => !ids.includes(id))
  }
</script>

<Checkboxes label="Present" options={free} bind:value={() => present, gather} />
<div class="row inputs">
  {#if provinces.size > 0}
    <Choose label="Move to" blank="Stay" options={places(provinces)} bind:value={fields.place} />
  {/if}
  <ActButton
    {campaign}
    label="Change the scene"
    draft={stored}
    command={{ type: 'direct', do: 'change-scene', scene: scene.id, present, in: fields.place }}
  />
</div>
