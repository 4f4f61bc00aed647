<!-- @component Ends a scene, with what comes of it. -->
<script lang="ts">
  import type { Scene } from '@leyline/scenes'
  import { z } from 'zod'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Figure from '../forms/Figure.svelte'
  import { flawOfFigure } from '../forms/figures.ts'
  import Gold from '../forms/Gold.svelte'
  import ActButton from './ActButton.svelte'
  import Choose from './Choose.svelte'
  import { byName } from './options.ts'
  import { blank, storedForm } from './stored-form.ts'

  const { campaign, scene }: { campaign: Campaign; scene: Scene } = $props()

  const GAIN = { min: -1_000_000, max: 1_000_000, optional: true }

  const { regents } = $derived(campaign.state)
  const { fields, stored } = $derived(
    storedForm(campaign, `ending/${scene.id}`, {
      outcome: blank.text,
      /** Null once Nobody has been chosen, which the server tells from a choice that was forgotten. */
      regent: z.string().nullish(),
      gb: blank.figure(0),
      rp: blank.figure(0),
    }),
  )
  const regent = $derived(fields.regent === undefined ? scene.adventure?.regent : fields.regent)
  const { outcome, gb, rp } = $derived(fields)
  let flawOfGold = $state<string>()
</script>

<label class="field">
  What comes of it<textarea rows="2" maxlength="2000" bind:value={fields.outcome}></textarea>
</label>
<div class="row inputs">
  {#if regents.size > 0}
    <Choose
      label="For the domain of"
      blank="Nobody"
      options={byName([...regents.values()])}
      bind:value={() => regent ?? undefined, (id) => (fields.regent = id ?? null)}
    />
    <Gold
      label="GB, + or −"
      min={GAIN.min}
      max={GAIN.max}
      onflaw={(flaw) => (flawOfGold = flaw)}
      bind:value={fields.gb}
    />
    <Figure label="RP, + or −" {...GAIN} bind:value={fields.rp} />
  {/if}
  <ActButton
    {campaign}
    label="End the scene"
    draft={stored}
    disabled={(flawOfGold ?? flawOfFigure(rp, GAIN)) !== undefined}
    command={{ type: 'direct', do: 'close-scene', scene: scene.id, outcome, regent, gb: gb ?? 0, rp: rp ?? 0 }}
  />
</div>
{#if !regent && (gb || rp)}<p class="fine">No domain is chosen, so nobody gains or loses these.</p>{/if}
