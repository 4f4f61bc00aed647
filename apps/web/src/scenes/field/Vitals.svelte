<!-- @component What a mage must know at a glance. -->
<script lang="ts">
  import { liveAction } from '@leyline/scenes'
  import { countdown } from '../words.ts'

  const { me, at }: { me: liveAction.Mage; at: number } = $props()

  const wait = $derived(liveAction.waitLeft(me, at))
  const flag = $derived(liveAction.armFlag(me, at))
  const [oldest] = $derived(liveAction.outstanding(me, at))
</script>

<div class="pair">
  <p>
    <b data-power>{liveAction.powerLeft(me, at)}</b>
    of {me.power} power
    {#if oldest}<small>+{oldest.points} in {countdown(oldest.at + liveAction.POWER_RETURNS_AFTER - at)}</small>{/if}
  </p>
  <p role="timer">
    <b>{me.dead ? 'Dead' : wait > 0 ? countdown(wait) : 'Ready'}</b>
    {wait > 0 ? 'to the next spell' : me.dead ? '' : 'to cast'}
    <small>{liveAction.channelled(me, at)} of {liveAction.BODY_LIMIT} channelled</small>
  </p>
</div>
{#if flag}<p class="flag" role="status">⚑ {flag === 'wear' ? 'Wear your blue flag' : 'Take your blue flag off'}</p>{/if}
<ul class="plain" aria-label="Spells in force">
  {#each liveAction.running(me, at) as { spell, name, flag, wards, until } (spell)}
    <li class="spread">
      <span><b>{name}</b>{flag === 'ground' ? ', flag on the ground' : ''}{wards ? ': call “no effect”' : ''}</span>
      <b>{countdown(until - at)}</b>
    </li>
  {/each}
</ul>

<style>
  .pair {
    text-align: center;
  }

  .pair b {
    display: block;
    font-size: 2.9rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.05;
  }

  small {
    display: block;
  }

  .flag {
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--flag);
    color: var(--on-accent);
    font-weight: 700;
    text-align: center;
  }

  ul {
    max-height: 4rem;
    overflow-y: auto;
  }
</style>
