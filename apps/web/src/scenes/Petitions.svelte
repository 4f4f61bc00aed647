<!-- @component What waits for the referee's word: rituals, and casts that conflict with a ledger. -->
<script lang="ts">
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import { TEXT } from '../storage/contents.ts'
  import ActButton from './ActButton.svelte'

  const { campaign }: TabProps = $props()

  /** A rewind may give a number out again, so a petition is known by its words as well. */
  const waiting = $derived(
    Object.values(campaign.state.stage.characters).flatMap(({ id: character, petitions }) =>
      petitions.map((petition) => ({
        ...petition,
        character,
        key: `remark/${character}/${petition.id}/${petition.text}`,
      })),
    ),
  )
</script>

{#if waiting.length > 0}
  <Section title="Waiting for your word">
    {#each waiting as { id: petition, character, key, text, verdicts } (key)}
      {const remark = $derived(campaign.stored(key, TEXT, ''))}
      <div class="notice warning stack">
        <p>{text}</p>
        <label class="field">
          What you tell them<input maxlength="2000" bind:value={remark.value} />
        </label>
        <div class="row">
          {#each verdicts as { id: verdict, label } (verdict)}
            <ActButton
              {campaign}
              {label}
              command={{ type: 'direct', do: 'answer', character, petition, verdict, text: remark.value }}
              draft={remark}
            />
          {/each}
        </div>
      </div>
    {/each}
  </Section>
{/if}
