<script lang="ts">
  import { traced } from '@leyline/chart'
  import type { MapModel, VisibleArea } from '../model.ts'
  import { describeStrand, drawStrands, isCrowded, type Strand } from './strands.ts'

  const { strands, model, view }: { strands: readonly Strand[]; model: MapModel; view: VisibleArea } = $props()

  const crowded = $derived(isCrowded(strands, model, view))
</script>

{#each drawStrands(strands, model, view) as { strand, course, chevrons, rings }, index (index)}
  <g
    class={['strand', strand.state, { ancient: strand.kind === 'ancient line', crowded }]}
    style:color={strand.colour}
    role="img"
    aria-label={describeStrand(strand)}
    data-line={strand.name}
    data-state={strand.state}
  >
    {#if course.length > 0}
      {const d = $derived(traced([course]))}
      {#if strand.guarded}<path class="guard" {d} />{/if}
      <path class="glow" {d} />
      <path class="cord" {d} />
      <path class="core" {d} />
      <path class="flow" d={traced(chevrons)} />
    {/if}
    {#each rings as { at: [x, y], radius: r }, ring (ring)}
      {#if strand.kind === 'hook-up'}
        <path
          class="cord ring"
          d="M{x} {y - r * 1.3}l{r * 1.3} {r * 1.3}l{-r * 1.3} {r * 1.3}l{-r * 1.3} {-r * 1.3}z"
        />
      {:else}
        <circle class="cord ring" cx={x} cy={y} {r} />
      {/if}
    {/each}
  </g>
{/each}
