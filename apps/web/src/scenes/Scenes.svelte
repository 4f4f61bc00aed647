<!-- @component Scenes beside the characters that this seat plays, and the campaign's spell book. -->
<script lang="ts">
  import { maySee, REFEREE } from '@leyline/rules/kernel'
  import { audienceOfScene } from '@leyline/scenes'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import BetweenScenes from './BetweenScenes.svelte'
  import Cast from './Cast.svelte'
  import SpellBook from './editor/SpellBook.svelte'
  import Ledgers from './live-action/Ledgers.svelte'
  import OpenScene from './OpenScene.svelte'
  import Petitions from './Petitions.svelte'
  import SceneCard from './SceneCard.svelte'

  const { campaign }: TabProps = $props()

  const isReferee = $derived(campaign.viewer === REFEREE)
  const scenes = $derived(campaign.state.stage.scenes.toReversed())
  /** A scene that this seat has left is over, as far as it knows. */
  const open = $derived(
    scenes.filter((scene) => scene.open && maySee(campaign.viewer, audienceOfScene(campaign.state.stage, scene))),
  )
  const over = $derived(scenes.filter((scene) => !open.includes(scene)))
</script>

<div class="columns">
  <div class="stack">
    {#if isReferee}<Petitions {campaign} />{/if}
    {#each open as scene (scene.id)}
      <SceneCard {campaign} {scene} />
    {:else}
      {#if isReferee && Object.keys(campaign.state.stage.characters).length === 0}
        <Section title="No scenes yet">
          <p>
            A scene is played live by single characters: an adventure, a duel, a rite. Make a character with
            <b>New character</b>, and you can open one here.
          </p>
        </Section>
      {:else}
        <p class="empty">
          No scene is open{isReferee ? '' : ' to you'}. Between scenes a character acts alone, and only the referee sees
          it.
        </p>
      {/if}
    {/each}
    {#if isReferee}<OpenScene {campaign} /><BetweenScenes {campaign} /><Ledgers {campaign} />{/if}
    {#if over.length > 0}
      <Section title="Scenes gone by">
        {#each over as scene (scene.id)}
          <details><summary>{scene.title}</summary><SceneCard {campaign} {scene} /></details>
        {/each}
      </Section>
    {/if}
  </div>
  <div class="stack">
    <Cast {campaign} />
    <SpellBook {campaign} />
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 1.2rem 2rem;
    width: min(76rem, 100%);
    margin-inline: auto;
  }

  .columns > .stack {
    gap: 1.2rem;
  }

  .columns :global(.row.inputs) {
    align-items: end;
  }
</style>
