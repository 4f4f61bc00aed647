<!-- @component Offers a tradition's starter spells, until they are in the book. -->
<script lang="ts">
  import type { Tradition } from '@leyline/scenes'
  import type { Campaign } from '../../campaign/campaign.svelte.ts'
  import ActButton from '../ActButton.svelte'

  const { campaign, tradition }: { campaign: Campaign; tradition: Tradition } = $props()
</script>

{#if tradition.spellSchema && !campaign.state.stage.starters.includes(tradition.id)}
  <ActButton
    {campaign}
    class="small"
    label="Bring in the starter spells"
    command={{ type: 'direct', do: 'open-starter-book', tradition: tradition.id }}
  />
{/if}
