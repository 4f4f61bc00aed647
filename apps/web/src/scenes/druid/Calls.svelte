<!-- @component The circles that a character is asked to join, each with the worst that it could cost. -->
<script lang="ts">
  import { druid, nameOfCharacter, spellIn } from '@leyline/scenes'
  import ActButton from '../ActButton.svelte'
  import type { PanelProps } from '../panels.ts'
  import Words from '../Words.svelte'

  const { campaign, me }: PanelProps<druid.Druid> = $props()
  const { stage } = $derived(campaign.state)
</script>

{#each Object.entries(me.calls) as [leader, { spell: id, casters, agreed }] (leader)}
  {const spell = $derived(spellIn<druid.DruidSpell>(stage, 'druid', id))}
  {#if spell}
    {const worst = $derived(druid.shareOf(spell, 'mishap', casters, 1))}
    <div class={['notice', 'stack', druid.isFatal(me, worst) ? 'error' : 'warning']}>
      <p>
        {nameOfCharacter(stage, leader)} asks for help with {spell.name}, in a circle of {casters}. At worst it costs
        {me.name}
        {worst}
        <Words text="END" />{druid.isFatal(me, worst) ? ', which would be fatal' : ''}.
      </p>
      <div class="row">
        {#if !agreed}<ActButton
            {campaign}
            label="Agree"
            command={{ type: 'act', by: me.id, do: 'agree', leader }}
          />{/if}
        <ActButton
          {campaign}
          label={agreed ? 'Withdraw' : 'Decline'}
          command={{ type: 'act', by: me.id, do: 'decline', leader }}
        />
      </div>
    </div>
  {/if}
{/each}
