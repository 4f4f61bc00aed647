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
  const before = $derived(campaign.history.gameAt(from).state)
  const after = $derived(campaign.history.gameAt(to).state)
  const changes = $derived(changesBetween(before, after, viewer))
  const rules = $derived(after.regents.has(viewer))
  const own = $derived(changes.regents.find(({ id }) => id === viewer)?.changes ?? [])
  const stakes = $derived(new Set([before, after].flatMap(({ presence }) => presence.get(viewer) ?? [])))
  const lands = $derived(changes.provinces.filter(({ id }) => stakes.has(id)))
  const news = $derived(newsBetween(campaign.history, from + 1, to))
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
      You left in {phaseName(before.now, campaign.calendar)}, {seasonName(before.now.turn, campaign.calendar)}.
      {counted(changes.provinces.length, 'province')} changed.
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
