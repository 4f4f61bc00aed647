<script lang="ts">
  import { goldText } from '@leyline/rules/kernel'
  import { counted, listed } from '@leyline/rules/words'
  import { isCursed, type Sight, type Trouble } from '@leyline/rules/world'
  import Glossed from '../glossary/Glossed.svelte'

  const { sight, onanswer }: { sight: Sight; onanswer?: ((trouble: Trouble) => void) | undefined } = $props()

  function costOf({ rp, gb, loyalty }: Trouble): string {
    return listed([
      ...(rp ? [`${rp} RP`] : []),
      ...(gb ? [`${goldText(gb)} GB`] : []),
      ...(loyalty ? [`${counted(loyalty, 'step')} of loyalty`] : []),
    ])
  }
</script>

{#if isCursed(sight.domain)}
  <p class="notice error">
    <Glossed text="Cursed: until regency is back at 0, every bloodline check is rolled twice and the lower die kept." />
  </p>
{/if}
{#each sight.domain.troubles as trouble (trouble.event)}
  <p class="notice warning">
    {trouble.text}{trouble.in ? ` in ${sight.where(trouble.in)}` : ''}.
    {#if costOf(trouble)}Left unanswered this season, it costs <Glossed text={costOf(trouble)} />.{/if}
    {#if onanswer}<button class="link" onclick={() => onanswer(trouble)}>Answer it</button>{/if}
  </p>
{/each}
