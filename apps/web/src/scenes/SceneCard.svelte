<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import { listed } from '@leyline/rules/words'
  import { nameOfCharacter, type Stage } from '@leyline/scenes'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import Section from '../shell/Section.svelte'
  import { TEXT } from '../storage/contents.ts'
  import ActButton from './ActButton.svelte'
  import Choose from './Choose.svelte'
  import { byName } from './options.ts'
  import SceneControls from './SceneControls.svelte'
  import Words from './Words.svelte'

  const { campaign, scene }: { campaign: Campaign; scene: Stage['scenes'][number] } = $props()

  const { stage } = $derived(campaign.state)
  const isReferee = $derived(campaign.viewer === REFEREE)
  const voices = $derived(Object.values(stage.characters).filter(({ id }) => scene.present.includes(id)))
  const words = $derived(campaign.stored(`scene/${scene.id}`, TEXT, ''))
  const chosen = $derived(campaign.stored(`speaker/${scene.id}`, TEXT, ''))
  const speaker = $derived((voices.find(({ id }) => id === chosen.value) ?? (isReferee ? undefined : voices[0]))?.id)

  function follow(journal: HTMLElement): void {
    if (scene.journal.length > 0) journal.scrollTop = journal.scrollHeight
  }
</script>

<Section title={scene.title}>
  {#snippet aside()}<span class="badge"><Words text={scene.public ? 'Public' : 'Private'} /></span>{/snippet}
  <p class="fine">
    {listed(scene.present.map((id) => nameOfCharacter(stage, id))) || 'Nobody'}{scene.in === null
      ? ''
      : `, in ${campaign.where(scene.in)}`}
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="journal card" role="log" aria-label="Journal" tabindex="0" {@attach follow}>
    {#each scene.journal as happening (happening)}
      <p class={{ narration: happening.by === null }}>
        {#each happening.faces as face, die (die)}<span class="die">{face}</span>{/each}
        {#if happening.faces.length > 0}<Words text={happening.text} />{:else}{happening.text}{/if}
      </p>
    {:else}
      <p class="empty">Nothing has happened yet.</p>
    {/each}
  </div>
  {#if scene.open && (isReferee || speaker !== undefined)}
    <form class="row inputs">
      {#if isReferee || voices.length > 1}
        <Choose
          label="As"
          options={byName(voices)}
          blank={isReferee ? 'Narrator' : undefined}
          bind:value={() => speaker, (id = '') => (chosen.value = id)}
        />
      {/if}
      <label class="field words">Say or do<input maxlength="2000" bind:value={words.value} /></label>
      <ActButton
        {campaign}
        label="Send"
        disabled={words.value.trim() === ''}
        command={speaker === undefined
          ? { type: 'direct', do: 'narrate', scene: scene.id, text: words.value }
          : { type: 'act', do: 'speak', by: speaker, text: words.value }}
        submits
        draft={words}
      />
    </form>
  {/if}
  {#if isReferee}<SceneControls {campaign} {scene} />{/if}
</Section>

<style>
  .journal {
    max-height: min(26rem, 38dvh);
    overflow-y: auto;
  }

  .journal p:last-child {
    margin: 0;
  }

  .narration {
    font-style: italic;
  }

  .die {
    display: inline-block;
    width: 1.4em;
    margin-right: 0.2em;
    border: 1px solid var(--arcane);
    border-radius: var(--radius);
    color: var(--arcane);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }

  .words {
    flex: 1 1 9rem;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
