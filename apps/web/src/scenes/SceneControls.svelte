<!-- @component What the referee can do to a scene. -->
<script lang="ts">
  import { sceneOf, type DirectCommand, type Scene } from '@leyline/scenes'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import ActButton from './ActButton.svelte'
  import Checkboxes from './Checkboxes.svelte'
  import Choose from './Choose.svelte'
  import { byId, byName, places } from './options.ts'

  const { campaign, scene }: { campaign: Campaign; scene: Scene } = $props()

  const { stage, provinces, regents } = $derived(campaign.state)
  const free = $derived(
    Object.values(stage.characters).filter(({ id }) => (sceneOf(stage, id)?.id ?? scene.id) === scene.id),
  )
  const standing = $derived(JSON.stringify(scene.present))
  let present = $derived(JSON.parse(standing) as string[])
  let place = $state<string>()
  let span = $state(1)
  let unit = $state('days')
  let outcome = $state('')
  let winner = $state<string>()
  const regent = $derived(winner ?? scene.adventure?.regent)
  let gb = $state(0)
  let rp = $state(0)

  const direct = (deed: string, fields = {}): DirectCommand => ({
    type: 'direct',
    do: deed,
    scene: scene.id,
    ...fields,
  })
</script>

{#if scene.open}
  <details>
    <summary>Direct the scene</summary>
    <div class="stack">
      <form class="row">
        <label class="field">Time<input type="number" min="1" bind:value={span} /></label>
        <Choose label="Unit" options={byId(['hours', 'days', 'weeks'])} bind:value={unit} />
        <ActButton {campaign} label="Pass time" disabled={!span} command={direct('pass-time', { [unit]: span })} />
      </form>
      <Checkboxes label="Present" options={byName(free)} bind:value={present} />
      <form class="row">
        {#if provinces.size > 0}
          <Choose label="Move to" blank="Stay" options={places(provinces)} bind:value={place} />
        {/if}
        <ActButton {campaign} label="Change the scene" command={direct('change-scene', { present, in: place })} />
      </form>
      <label class="field">What comes of it<textarea rows="2" maxlength="2000" bind:value={outcome}></textarea></label>
      <form class="row">
        {#if regents.size > 0}
          <Choose
            label="For the domain of"
            blank="Nobody"
            options={byName([...regents.values()])}
            bind:value={() => regent, (id) => (winner = id)}
          />
          <label class="field">GB, + or −<input type="number" bind:value={gb} /></label>
          <label class="field">RP, + or −<input type="number" bind:value={rp} /></label>
        {/if}
        <ActButton
          {campaign}
          label="End the scene"
          command={direct('close-scene', { outcome, regent, gb: gb ?? 0, rp: rp ?? 0 })}
        />
      </form>
    </div>
  </details>
{/if}
{#if !scene.public}
  <ActButton
    {campaign}
    class="small"
    label="Make it public"
    warning="Show this scene and its journal to every seat and to the spectators? It cannot be hidden again."
    command={direct('publish-scene')}
  />
{/if}
