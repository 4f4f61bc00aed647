<script lang="ts">
  import { defaultRulesetOf } from '@leyline/rules/ruleset'
  import { capitalised, spaced } from '@leyline/rules/words'
  import { holdsWords } from '../../shell/search.ts'
  import LongList from '../LongList.svelte'
  import {
    faultOfNumber,
    figuresIn,
    figureKey,
    retyped,
    rulesetOf,
    setHouseRule,
    textOf,
    type HouseRuleFigure,
  } from '../model/house-rules.ts'
  import type { EditorState } from './editor-state.svelte.ts'
  import TextInput from './TextInput.svelte'

  const { editor }: { editor: EditorState } = $props()

  const defaults = $derived(
    new Map(figuresIn(defaultRulesetOf(editor.world)).map((figure) => [figureKey(figure), textOf(figure)])),
  )
  let filter = $state('')

  const figures = $derived(figuresIn(rulesetOf({ ...editor.world, homebrew: undefined })).filter(isRead))
  const searching = $derived(filter.trim() !== '')
  const shown = $derived(
    figures.filter((figure) => (searching ? holdsWords(titleOf(figure), filter) : isChanged(figure))),
  )
  const sections = $derived(new Set(figures.map(({ path }) => titleOf({ path: path.slice(0, 1) }))))

  function titleOf(figure: Pick<HouseRuleFigure, 'path'>): string {
    return capitalised(spaced(figureKey(figure)).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
  }

  function isRead({ path }: HouseRuleFigure): boolean {
    return ['edition', 'homebrew', ...editor.edition.unread].every(
      (unread) => !`${path.join('.')}.`.startsWith(`${unread}.`),
    )
  }

  function isChanged(figure: HouseRuleFigure): boolean {
    return defaults.get(figureKey(figure)) !== textOf(figure)
  }
</script>

<section class="stack">
  <h3>House rules</h3>
  <input type="search" aria-label="Find a figure" placeholder="Find a figure, such as ley upkeep" bind:value={filter} />
  {#if !searching}
    <div class="row">
      {#each sections as section (section)}<button type="button" class="small" onclick={() => (filter = section)}>
          {section}
        </button>{/each}
    </div>
  {/if}
  <div>
    <LongList items={shown} first={40} keyOf={figureKey}>
      {#snippet each(figure)}
        {const usual = $derived(defaults.get(figureKey(figure)))}
        <TextInput
          label={titleOf(figure)}
          value={textOf(figure)}
          onenter={(text) =>
            faultOfNumber(figure, text) ?? editor.store.attempt((world) => setHouseRule(retyped(figure, text))(world))}
        />
        {#if usual !== undefined && isChanged(figure)}
          <button
            type="button"
            class="small quiet"
            onclick={() => editor.edit(setHouseRule({ ...figure, value: undefined }))}
          >
            Back to {usual.length > 12 ? 'the default' : usual}
          </button>
        {/if}
      {/snippet}
    </LongList>
    {#if shown.length === 0}<p class="muted">
        {searching ? 'No figure has that name.' : 'Every figure is at its default.'}
      </p>{/if}
  </div>
</section>
