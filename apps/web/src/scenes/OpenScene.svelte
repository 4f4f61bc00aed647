<script lang="ts">
  import { sceneOf } from '@leyline/scenes'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import ActButton from './ActButton.svelte'
  import Checkboxes from './Checkboxes.svelte'
  import Choose from './Choose.svelte'
  import { byName, places } from './options.ts'

  const { campaign }: TabProps = $props()

  const { stage, provinces } = $derived(campaign.state)
  const free = $derived(Object.values(stage.characters).filter(({ id }) => !sceneOf(stage, id)))
  let title = $state('')
  let place = $state<string>()
  let present = $state<string[]>([])

  function clear(): void {
    title = ''
    present = []
  }
</script>

{#if free.length > 0}
  <Section title="A new scene">
    <Checkboxes label="With" options={byName(free)} bind:value={present} />
    <form class="row">
      <label class="field">Title<input maxlength="200" bind:value={title} /></label>
      {#if provinces.size > 0}
        <Choose label="Province" blank="Where they are" options={places(provinces)} bind:value={place} />
      {/if}
      <ActButton
        {campaign}
        class="primary"
        label="Open the scene"
        disabled={title.trim() === '' || present.length === 0}
        command={{ type: 'direct', do: 'open-scene', title, in: place, present }}
        ondone={clear}
      />
    </form>
  </Section>
{/if}
