<!-- @component The circle that a character has called, and those it is asked to join with the worst that each could cost. -->
<script lang="ts">
  import { listed } from '@leyline/rules/words'
  import { druid, nameOfCharacter, spellIn } from '@leyline/scenes'
  import ActButton from '../ActButton.svelte'
  import type { PanelProps } from '../panels.ts'
  import Words from '../Words.svelte'

  const { campaign, me }: PanelProps<druid.Druid> = $props()
  const { stage } = $derived(campaign.state)
  const names = (ids: readonly string[]): string => listed(ids.map((id) => nameOfCharacter(stage, id)))
</script>

{#if me.circle}
  {const { spell, with: asked, pledges } = $derived(me.circle)}
  <div class="notice spread">
    <span>
      {me.name} has called on {names(asked)} for {spellIn(stage, 'druid', spell)?.name ?? spell}.
      {#if Object.keys(pledges).length > 0}Agreed: {names(Object.keys(pledges))}.{/if}
    </span>
    <ActButton
      {campaign}
      class="small"
      label="Cancel the call"
      command={{ type: 'act', by: me.id, do: 'call', spell, with: [] }}
    />
  </div>
{/if}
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
      <p class="fine">
        For as long as you agree, the leader sees your END, your HITS and the skills that the spell needs.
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
