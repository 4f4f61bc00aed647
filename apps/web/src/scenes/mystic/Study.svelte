<!-- @component A mystic's sleep, learning and forgetting. -->
<script lang="ts">
  import { mystic, spellIn, spellsIn, type ActCommand } from '@leyline/scenes'
  import ActButton from '../ActButton.svelte'
  import Choose from '../Choose.svelte'
  import { byName } from '../options.ts'
  import type { PanelProps } from '../panels.ts'
  import Words from '../Words.svelte'

  const { campaign, me }: PanelProps<mystic.Mystic> = $props()

  const TERMS = [
    ['weeks', 'Rush: half the weeks, twice the gold'],
    ['gold', 'Thrift: half the gold, twice the weeks'],
  ] as const

  const { stage } = $derived(campaign.state)
  const well = $derived(mystic.wellOf(campaign.state, me))
  const book = $derived(spellsIn(stage, 'mystic'))
  let wanted = $state<string>()
  let unwanted = $state<string>()
  let halve = $state<string>()

  const act = (deed: string, fields = {}): ActCommand => ({ type: 'act', by: me.id, do: deed, ...fields })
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
      <form class="row">
        <Choose
          label="New spell"
          blank="Choose…"
          options={byName(book.filter(({ id }) => !me.spells.includes(id)))}
          bind:value={wanted}
        />
        <Choose label="Terms" blank="2d10 × 100 gold, 4d6 weeks" options={TERMS} bind:value={halve} />
        <ActButton
          {campaign}
          label="Learn"
          disabled={!wanted}
          command={act('learn', { spell: wanted, halve })}
          ondone={() => (wanted = undefined)}
        />
      </form>
    {/if}
    <form class="row">
      <Choose
        label="Retained ({me.spells.length} of {me.intelligence})"
        blank="Choose…"
        options={byName(book.filter(({ id }) => me.spells.includes(id)))}
        bind:value={unwanted}
      />
      <ActButton
        {campaign}
        label="Forget"
        disabled={!unwanted}
        warning="To have it back, you would have to learn it afresh."
        command={act('forget', { spell: unwanted })}
        ondone={() => (unwanted = undefined)}
      />
    </form>
  </div>
</details>
