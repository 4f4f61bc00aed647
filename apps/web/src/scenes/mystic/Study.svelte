<!-- @component A mystic's sleep, learning and forgetting. -->
<script lang="ts">
  import { mystic, spellIn, spellsIn, type ActCommand } from '@leyline/scenes'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { among, byName } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import { blank, storedForm } from '../stored-form.ts'
  import Words from '../Words.svelte'

  const { campaign, me }: PanelProps<mystic.Mystic> = $props()

  const TERMS = [
    ['weeks', 'Rush: half the weeks, twice the gold'],
    ['gold', 'Thrift: half the gold, twice the weeks'],
  ] as const

  const { stage } = $derived(campaign.state)
  const well = $derived(mystic.wellOf(campaign.state, me))
  const book = $derived(spellsIn(stage, 'mystic'))
  const unknown = $derived(byName(book.filter(({ id }) => !me.spells.includes(id))))
  const retained = $derived(byName(book.filter(({ id }) => me.spells.includes(id))))
  const { fields } = $derived(
    storedForm(campaign, `study/${me.id}`, { wanted: blank.choice, unwanted: blank.choice, halve: blank.choice }),
  )
  const wanted = $derived(among(unknown, fields.wanted))
  const unwanted = $derived(among(retained, fields.unwanted))

  const act = (deed: string, rest = {}): ActCommand => ({ type: 'act', by: me.id, do: deed, ...rest })
</script>

<details>
  <summary>Rest and study: {well > 0 ? `a d${well} well` : 'no well here'}, {me.gold} gold pieces</summary>
  <div class="stack">
    <p class="fine"><Words text="Sleep restores dice, and study goes on, only at a well." /></p>
    <div class="row"><ActButton {campaign} label="Sleep for eight hours" command={act('rest')} /></div>
    {#if me.learning}
      {const { spell, weeks, hoursDone } = $derived(me.learning)}
      <div class="row">
        Learning {spellIn(stage, 'mystic', spell)?.name}: {Math.floor(hoursDone / mystic.HOURS_IN_A_WEEK)} of {weeks} weeks
        done.
        <ActButton
          {campaign}
          class="small danger"
          label="Break off"
          warning="The weeks and the gold will be lost."
          command={act('interrupt')}
        />
      </div>
    {:else}
      <div class="row inputs">
        <Choose
          label="New spell"
          blank="Choose…"
          options={unknown}
          bind:value={() => wanted, (id) => (fields.wanted = id)}
        />
        <Choose label="Terms" blank="2d10 × 100 gold, 4d6 weeks" options={TERMS} bind:value={fields.halve} />
        <ActButton
          {campaign}
          label="Learn"
          disabled={!wanted}
          command={act('learn', { spell: wanted, halve: fields.halve })}
          ondone={() => (fields.wanted = undefined)}
        />
      </div>
    {/if}
    <div class="row inputs">
      <Choose
        label="Retained ({me.spells.length} of {me.intelligence})"
        blank="Choose…"
        options={retained}
        bind:value={() => unwanted, (id) => (fields.unwanted = id)}
      />
      <ActButton
        {campaign}
        label="Forget"
        disabled={!unwanted}
        warning="To have it back, you would have to learn it afresh."
        command={act('forget', { spell: unwanted })}
        ondone={() => (fields.unwanted = undefined)}
      />
    </div>
  </div>
</details>
