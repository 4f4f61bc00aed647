<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import type { TabProps } from '../../campaign/tab-props.ts'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { places } from '../options.ts'
  import { blank, storedForm } from '../stored-form.ts'
  import Words from '../Words.svelte'

  const { campaign }: TabProps = $props()

  const circles = $derived(Object.entries(campaign.state.stage.circles))
  const { fields } = $derived(storedForm(campaign, 'ley-circle', { place: blank.choice, die: blank.figure(6) }))
  const { place, die } = $derived(fields)
</script>

<details>
  <summary>Ley circles ({circles.length})</summary>
  <p>{circles.map(([id, sides]) => `${id} (d${sides})`).join(', ') || 'There are none.'}</p>
  <p class="fine"><Words text="Each is a well for any mystic." /></p>
  {#if campaign.viewer === REFEREE}
    <div class="row inputs">
      <Choose label="Circle in" blank="Choose…" options={places(campaign.state.provinces)} bind:value={fields.place} />
      <Choose
        label="Die"
        blank="No circle"
        options={[4, 6, 8, 10].map((sides) => [sides, `d${sides}`])}
        bind:value={() => die ?? undefined, (sides) => (fields.die = sides ?? null)}
      />
      <ActButton
        {campaign}
        label="Set"
        disabled={!place}
        command={{ type: 'direct', do: 'place-circle', in: place, die }}
      />
    </div>
  {/if}
</details>
