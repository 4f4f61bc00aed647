<!-- @component What waits for the referee's word: rituals, and casts that conflict with a ledger. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import ActButton from './ActButton.svelte'

  const { campaign }: TabProps = $props()

  const waiting = $derived(
    Object.values(campaign.state.stage.characters).flatMap(({ id: character, petitions }) =>
      petitions.map((petition) => ({ ...petition, character, key: `${petition.id}/${character}` })),
    ),
  )
  const remarks = new SvelteMap<string, string>()
</script>

{#if waiting.length > 0}
  <Section title="Waiting for your word">
    {#each waiting as { id: petition, character, key, text, verdicts } (key)}
      <div class="notice warning stack">
        <p>{text}</p>
        <label class="field">
          What you tell them<input
            maxlength="2000"
            bind:value={() => remarks.get(key) ?? '', (said) => remarks.set(key, said)}
          />
        </label>
        <div class="row">
          {#each verdicts as { id: verdict, label } (verdict)}
            <ActButton
              {campaign}
              {label}
              command={{ type: 'direct', do: 'answer', character, petition, verdict, text: remarks.get(key) }}
            />
          {/each}
        </div>
      </div>
    {/each}
  </Section>
{/if}
