<!-- @component A battle: each side's dice, and its strength ebbing to what was left. -->
<script lang="ts">
  import type { BattleFought } from '@leyline/events'
  import { strengthText } from '../../war/wording.ts'
  import { ARMS, SWORDS } from '../glyphs.ts'
  import { pointsAlong, type MapModel, type VisibleArea } from '../model.ts'
  import Badge from './Badge.svelte'

  const { battle, model, view }: { battle: BattleFought; model: MapModel; view: VisibleArea } = $props()

  const BAR = 84
  const MOST_DICE = 8
  const HEIGHT = 76
  const CLEARANCE = 36

  const { attacker, defender, victor } = $derived(battle)
  const [at] = $derived(pointsAlong([battle.in], model, view))
  const scale = $derived(BAR / Math.max(attacker.before, defender.before))
</script>

{#if at}
  <g transform="translate({at[0]} {at[1]})" data-battle={battle.in} aria-hidden="true">
    <circle r="15" />
    <path class="swords" d={SWORDS} />
    <g transform="translate(-96 {at[1] > HEIGHT + CLEARANCE ? -HEIGHT - CLEARANCE : CLEARANCE})">
      <rect class="board" width="192" height={HEIGHT} rx="4" />
      {#each [attacker, defender] as { regent, before, after, fates = [] }, side (side)}
        {const faces = $derived(fates.flatMap(({ face }) => face ?? []))}
        <g transform="translate(32 {14 + 35 * side})" style:color={model.colourOf(regent)}>
          <Badge glyph={ARMS} colour={model.colourOf(regent)} figure={model.monogramOf(regent)} x={-16} y={4} />
          <rect class="before" y="-5" width={before * scale} height="9" />
          <rect class="after" y="-5" width={before * scale} height="9" style:scale="{after / before} 1" />
          <text class={['toll', { victor: regent === victor }]} x="154" y="4">
            {strengthText(before)} → {strengthText(after)}
          </text>
          {#each faces.slice(0, MOST_DICE) as face, index (index)}
            <g class="die" transform="translate({16 * index} 7)" style:animation-delay="{70 * index}ms">
              <rect width="13" height="13" rx="2" />
              <text x="6.5" y="10.5">{face}</text>
            </g>
          {/each}
          {#if faces.length > MOST_DICE}<text class="toll" x="154" y="18">+{faces.length - MOST_DICE}</text>{/if}
        </g>
      {/each}
    </g>
  </g>
{/if}

<style>
  circle,
  .board,
  .die rect {
    fill: var(--paper-raised);
    stroke: var(--rule-strong);
  }

  circle,
  .swords {
    stroke: var(--map-siege);
    stroke-width: 2.5;
  }

  .before {
    opacity: 0.3;
    fill: currentColor;
  }

  .after {
    fill: currentColor;
    animation: ebb 1s 0.7s backwards;
  }

  text {
    fill: var(--ink);
    font-size: 12px;
    text-anchor: middle;
  }

  .toll {
    text-anchor: end;
  }

  .victor {
    font-weight: 700;
  }

  .die {
    animation: fall 0.3s backwards;
  }

  @keyframes ebb {
    from {
      scale: 1;
    }
  }

  @keyframes fall {
    from {
      opacity: 0;
    }
  }
</style>
