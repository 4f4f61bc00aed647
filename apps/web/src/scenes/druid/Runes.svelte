<script lang="ts">
  import { spaced } from '@leyline/rules/words'
  import { druid, spellIn } from '@leyline/scenes'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { company } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import Words from '../Words.svelte'
  import { percent } from '../words.ts'

  const { campaign, me }: PanelProps<druid.Druid> = $props()

  const { stage } = $derived(campaign.state)
  let target = $state<string>()
  let defence = $state<number | null>(null)
</script>

{#if me.runes.length > 0}
  <fieldset class="stack">
    <legend><Words text="Runes in waiting" /></legend>
    <div class="row">
      <Choose label="Rune’s target" blank="None" options={company(stage, me)} bind:value={target} />
      <label class="field">Its defence<input type="number" min="0" bind:value={defence} /></label>
    </div>
    {#each me.runes as { spell: id, on, greatest }, place (place)}
      {const spell = $derived(spellIn<druid.DruidSpell>(stage, 'druid', id))}
      {#if spell}
        <div class="spread">
          <span>
            <b>{spell.name}</b>
            <span class="fine">
              on {spaced(on)}; trigger: {spaced(spell.trigger)}{greatest ? '; greatest effect' : ''}{spell.aimed
                ? `; ${percent(druid.chanceToHit(me, spell, defence ?? spell.difficulty))} to hit`
                : ''}
            </span>
          </span>
          <ActButton
            {campaign}
            class="small"
            label="Trigger"
            command={{ type: 'act', by: me.id, do: 'trigger', spell: id, on, target, defence: defence ?? undefined }}
          />
        </div>
      {/if}
    {/each}
  </fieldset>
{/if}
