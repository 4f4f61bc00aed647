<script lang="ts">
  import { mystic, spellsIn } from '@leyline/scenes'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import Gauge from '../Gauge.svelte'
  import Items from '../Items.svelte'
  import { among, byName, company } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import { blank, storedForm } from '../stored-form.ts'
  import Words from '../Words.svelte'
  import { percent } from '../words.ts'
  import Study from './Study.svelte'

  const { campaign, me }: PanelProps<mystic.Mystic> = $props()

  const { stage } = $derived(campaign.state)
  const spells = $derived(spellsIn(stage, 'mystic').filter(({ id }) => me.spells.includes(id)))
  const odds = $derived(Array.from({ length: me.manaDice }, (_, index) => mystic.oddsOf(me, index + 1)))
  const { fields } = $derived(
    storedForm(campaign, `throw/${me.id}`, { spell: blank.choice, dice: blank.figure(2), target: blank.choice }),
  )
  const target = $derived(among(company(stage, me), fields.target))
  const spell = $derived(spells.find(({ id }) => id === fields.spell) ?? spells[0])
  const dice = $derived(Math.max(1, Math.min(fields.dice ?? 1, me.manaDice)))
</script>

<div class="row">
  <Gauge label="Mana dice" value={me.manaDice} most={me.level} />
  <Gauge label="HP" value={me.hp} most={me.maxHp} />
</div>
{#if me.spells.length > me.manaDice}
  <p class="notice warning">With more spells than dice, each day costs {me.spells.length - me.manaDice} HP.</p>
{/if}
{#if spell}
  <div class="row">
    <Choose label="Spell" options={byName(spells)} bind:value={() => spell.id, (id) => (fields.spell = id)} />
    <Choose
      label="Target"
      blank="None"
      options={company(stage, me)}
      bind:value={() => target, (id) => (fields.target = id)}
    />
  </div>
  <p class="fine">{spell.text}</p>
  <div class="scrolls" hidden={odds.length === 0}>
    <table aria-label="Odds">
      <thead>
        <tr>
          <th>Dice</th>
          {#each ['Works', 'Surge', 'Mean damage', 'Mean dice lost', 'Death', 'Actions'] as head (head)}<th
              class="number"
            >
              <Words text={head} />
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each odds as row (row.dice)}
          <tr class={{ chosen: row.dice === dice }}>
            <th scope="row">
              <label>
                <input type="radio" name="dice" checked={row.dice === dice} onchange={() => (fields.dice = row.dice)} />
                {row.dice}
              </label>
            </th>
            <td class="number">{percent(row.works)}</td>
            <td class="number">{percent(row.surges)}</td>
            <td class="number">{row.meanDamage.toFixed(2)}</td>
            <td class="number">{row.meanLost.toFixed(2)}</td>
            <td class={['number', { deadly: row.death > 0 }]}>{percent(row.death)}</td>
            <td class="number">{row.actions}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {const death = $derived(odds[dice - 1]?.death ?? 0)}
  <ActButton
    {campaign}
    class="primary"
    label="Throw {dice} {dice === 1 ? 'die' : 'dice'}"
    warning={death > 0 ? `This throw has a ${percent(death)} chance of killing ${me.name}. Go on?` : undefined}
    command={{ type: 'act', by: me.id, do: 'cast', spell: spell.id, throw: dice, target }}
  />
{:else}
  <p class="empty">{me.name} retains no spell.</p>
{/if}
<Study {campaign} {me} />
<Items items={me.items} />

<style>
  th,
  td {
    padding: 0.2em 0.25em;
    font-size: 0.92rem;
  }

  label {
    display: block;
    white-space: nowrap;
  }

  .chosen {
    background: var(--paper-sunk);
  }

  .deadly {
    color: var(--danger);
    font-weight: 700;
  }
</style>
