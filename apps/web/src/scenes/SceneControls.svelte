<!-- @component What the referee can do to a scene. -->
<script lang="ts">
  import type { Scene } from '@leyline/scenes'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import ActButton from './ActButton.svelte'
  import ChangeScene from './ChangeScene.svelte'
  import EndScene from './EndScene.svelte'
  import PassTime from './PassTime.svelte'

  const { campaign, scene }: { campaign: Campaign; scene: Scene } = $props()
</script>

{#if scene.open}
  <details>
    <summary>Direct the scene</summary>
    <div class="stack">
      <PassTime {campaign} whom={{ scene: scene.id }} />
      <ChangeScene {campaign} {scene} />
      <EndScene {campaign} {scene} />
    </div>
  </details>
{/if}
{#if !scene.public}
  <ActButton
    {campaign}
    class="small"
    label="Make it public"
    warning="Show this scene and its journal to every seat and to the spectators? It cannot be hidden again."
    command={{ type: 'direct', do: 'publish-scene', scene: scene.id }}
  />
{/if}
