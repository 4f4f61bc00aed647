<!-- @component Time for those who are in no scene, in which they study and recover. -->
<script lang="ts">
  import { sceneOf, traditionOf } from '@leyline/scenes'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import Choose from './Choose.svelte'
  import { among, byName } from './options.ts'
  import PassTime from './PassTime.svelte'
  import { blank, storedForm } from './stored-form.ts'

  const { campaign }: TabProps = $props()

  const { stage } = $derived(campaign.state)
  const idle = $derived(
    Object.values(stage.characters).filter(
      (sheet) => !sheet.dead && !sceneOf(stage, sheet.id) && traditionOf(sheet).passTime !== undefined,
    ),
  )
  const { fields } = $derived(storedForm(campaign, 'between-scenes', { only: blank.choice }))
  const only = $derived(among(byName(idle), fields.only))
</script>

{#if idle.length > 0}
  <Section title="Between scenes">
    <PassTime {campaign} whom={{ characters: only ? [only] : idle.map(({ id }) => id) }}>
      <Choose
        label="For"
        blank="All who are in no scene"
        options={byName(idle)}
        bind:value={() => only, (id) => (fields.only = id)}
      />
    </PassTime>
  </Section>
{/if}
