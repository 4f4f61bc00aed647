<script lang="ts">
  import { spaced } from '@leyline/rules/words'
  import { druid, nameOfCharacter, spellIn } from '@leyline/scenes'
  import Figure from '../../forms/Figure.svelte'
  import { flawOfFigure } from '../../forms/figures.ts'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { among, company } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import { blank, storedForm } from '../stored-form.ts'
  import Words from '../Words.svelte'
  import { percent } from '../words.ts'

  const { campaign, me }: PanelProps<druid.Druid> = $props()

  const DEFENCE = { min: 0, max: 1000, optional: true }

  const { stage } = $derived(campaign.state)
  const { fields } = $derived(
    storedForm(campaign, `runes/${me.id}`, { target: blank.choice, defence: blank.figure(null) }),
  )
  const target = $derived(among(company(stage, me), fields.target))
  const defence = $derived(fields.defence ?? undefined)
</script>

{#if me.runes.length > 0}
  <fieldset class="stack">
    <legend><Words text="Runes in waiting" /></legend>
    <div class="row">
      <Choose
        label="Rune’s target"
        blank="None"
        options={company(stage, me)}
        bind:value={() => target, (id) => (fields.target = id)}
      />
      <Figure label="Its defence" {...DEFENCE} bind:value={fields.defence} />
    </div>
    {#each me.runes as rune, place (place)}
      {const { spell: id, on, greatest } = $derived(rune)}
      {const cutFor = $derived(rune.target ?? null)}
      {const spell = $derived(spellIn<druid.DruidSpell>(stage, 'druid', id))}
      {#if spell}
        <div class="spread">
          <span>
            <b>{spell.name}</b>
            <span class="fine">
              on {spaced(on)}{cutFor ? `, for ${nameOfCharacter(stage, cutFor)}` : ''}; trigger: {spaced(
                spell.trigger,
              )}{greatest ? '; greatest effect' : ''}{spell.aimed
                ? `; ${percent(druid.chanceToHit(me, spell, defence ?? spell.difficulty))} to hit`
                : ''}
            </span>
          </span>
          <ActButton
            {campaign}
            class="small"
            label="Trigger"
            disabled={flawOfFigure(defence, DEFENCE) !== undefined}
            command={{ type: 'act', by: me.id, do: 'trigger', spell: id, on, greatest, cutFor, target, defence }}
          />
        </div>
      {/if}
    {/each}
  </fieldset>
{/if}
