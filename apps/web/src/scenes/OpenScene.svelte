<script lang="ts">
  import { sceneOf } from '@leyline/scenes'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import ActButton from './ActButton.svelte'
  import Checkboxes from './Checkboxes.svelte'
  import Choose from './Choose.svelte'
  import { among, byName, places } from './options.ts'
  import { blank, storedForm } from './stored-form.ts'

  const { campaign }: TabProps = $props()

  const { stage, provinces } = $derived(campaign.state)
  const free = $derived(Object.values(stage.characters).filter(({ id }) => !sceneOf(stage, id)))
  const { fields, stored } = $derived(
    storedForm(campaign, 'new-scene', { title: blank.text, place: blank.choice, present: blank.choices }),
  )
  const present = $derived(fields.present.filter((id) => among(byName(free), id)))
</script>

{#if free.length > 0}
  <Section title="A new scene">
    <Checkboxes label="With" options={byName(free)} bind:value={fields.present} />
    <form class="row inputs">
      <label class="field">Title<input maxlength="200" bind:value={fields.title} /></label>
      {#if provinces.size > 0}
        <Choose label="Province" blank="Where they are" options={places(provinces)} bind:value={fields.place} />
      {/if}
      <ActButton
        {campaign}
        class="primary"
        label="Open the scene"
        disabled={fields.title.trim() === '' || present.length === 0}
        command={{ type: 'direct', do: 'open-scene', title: fields.title, in: fields.place, present }}
        submits
        draft={stored}
      />
    </form>
  </Section>
{/if}
