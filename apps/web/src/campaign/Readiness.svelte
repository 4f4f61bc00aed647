<!-- @component Who is ready. What they ordered is never known here. -->
<script lang="ts">
  import { livingRegents } from '@leyline/rules/world'
  import Section from '../shell/Section.svelte'
  import type { Campaign } from './campaign.svelte.ts'
  import RegentName from './RegentName.svelte'

  const { campaign }: { campaign: Campaign } = $props()

  /** With more regents than this still deciding, their list is folded away too. */
  const A_GLANCE = 12

  const { waiting } = $derived(campaign.state)
  const regents = $derived(livingRegents(campaign.state))
</script>

{#snippet list(label: string, ready: boolean)}
  {const these = $derived(regents.filter(({ id }) => waiting.has(id) !== ready))}
  {#if these.length > 0}
    <details open={!ready && these.length <= A_GLANCE}>
      <summary class="fine">{label} ({these.length})</summary>
      <ul class="plain row" aria-label={label}>
        {#each these as { id } (id)}<li><RegentName {campaign} {id} /></li>{/each}
      </ul>
    </details>
  {/if}
{/snippet}

{#if campaign.step && campaign.step.step !== 'review'}
  <Section title="At the table">
    {#snippet aside()}<span class="fine">{regents.length - waiting.size} of {regents.length} ready</span>{/snippet}
    {@render list('Still deciding', false)}
    {@render list('Ready', true)}
  </Section>
{/if}

<style>
  ul {
    gap: 0 0.9rem;
    font-size: 0.95rem;
  }
</style>
