<!-- @component What changed while this seat was away. -->
<script lang="ts">
  import type { MomentRange } from '@leyline/history'
  import { phaseName, seasonName } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { provinceName } from '@leyline/rules/world'
  import ChangeList from '../history/ChangeList.svelte'
  import { changesBetween } from '../history/changes.ts'
  import { newsBetween } from '../history/chronicle.ts'
  import type { HistoryView } from '../history/history-view.ts'
  import Sentences from '../history/Sentences.svelte'
  import Section from '../shell/Section.svelte'

  const { campaign, missed, onread }: { campaign: HistoryView; missed: MomentRange; onread: () => void } = $props()

  const A_GLANCE = 5

  const { viewer } = $derived(campaign)
  const [from, to] = $derived(missed)
  const left = $derived(campaign.history.dateAt(from))
  const after = $derived(campaign.recall((history) => history.gameAt(to).state) ?? campaign.state)
  const then = $derived(campaign.recall((history) => history.gameAt(from).state))
  const before = $derived(then ?? after)
  const changes = $derived(changesBetween(before, after, viewer))
  const rules = $derived(after.regents.has(viewer))
  const own = $derived(changes.regents.find(({ id }) => id === viewer)?.changes ?? [])
  const stakes = $derived(new Set([before, after].flatMap(({ presence }) => presence.get(viewer) ?? [])))
  const lands = $derived(changes.provinces.filter(({ id }) => stakes.has(id)))
  /** Only the last few lines are told, so a long absence needs no more than its last two seasons. */
  const since = $derived(Math.max(from + 1, campaign.history.spansOf(after.now.turn - 1).at(-1)?.[0] ?? 0))
  const news = $derived(campaign.recall((history) => newsBetween(history, since, to)) ?? [])
  const told = $derived(
    news
      .filter(({ regents, provinces }) => !rules || regents.includes(viewer) || provinces.some((id) => stakes.has(id)))
      .slice(-A_GLANCE),
  )
</script>

<div class="card">
  <Section title="Since you were last here">
    {#snippet aside()}<button class="small" onclick={onread}>Dismiss</button>{/snippet}
    <p class="fine">
      You left in {phaseName(left, campaign.calendar)}, {seasonName(left.turn, campaign.calendar)}.
      {#if then}{counted(changes.provinces.length, 'province')} changed.{/if}
      <a href={campaign.pathTo('history', from)}>Replay it from there</a>
    </p>
    {#if own.length > 0}<ChangeList changes={own} />{/if}
    <Sentences {campaign} sentences={told} />
    {#if lands.length > 0}
      <details>
        <summary class="fine">Where you have a stake ({lands.length})</summary>
        <ul class="plain ruled">
          {#each lands as land (land.id)}<li>
              <b>{provinceName(campaign.state, land.id)}</b><ChangeList changes={land.changes} />
            </li>{/each}
        </ul>
      </details>
    {/if}
  </Section>
</div>
