<!-- @component A regent's arms or portrait, or until there is one a plain shield in their colour. -->
<script lang="ts">
  import type { RegentId } from '@leyline/rules/kernel'
  import type { HistoryView } from '../history/history-view.ts'
  import { monogramsIn } from '../map/monograms.ts'

  interface Props {
    view: HistoryView
    regent: RegentId
    picture: string | null | undefined
  }

  const { view, regent, picture }: Props = $props()
</script>

{#if picture}
  <img src={picture} alt="The arms or portrait of {view.nameOf(regent)}" />
{:else}
  <svg viewBox="0 0 40 44" aria-hidden="true">
    <path d="M3 2h34v20c0 10-8 17-17 20C11 39 3 32 3 22z" fill={view.colours.get(regent)} />
    <text x="20" y="24">{monogramsIn(view.colours).get(regent)}</text>
  </svg>
{/if}

<style>
  img,
  svg {
    flex: none;
    width: 4.5rem;
    height: 4.5rem;
    object-fit: contain;
  }

  path {
    stroke: var(--ink);
    stroke-width: 1.2;
  }

  text {
    fill: white;
    font-size: 14px;
    font-weight: bold;
    text-anchor: middle;
    paint-order: stroke;
    stroke: rgb(0 0 0 / 55%);
    stroke-width: 2;
  }
</style>
