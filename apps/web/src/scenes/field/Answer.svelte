<!-- @component What the referee made of something that was put to them. -->
<script lang="ts">
  import type { PetitionAnswer } from '@leyline/scenes'
  import { dateAndTime } from '../words.ts'

  const { answer }: { answer: PetitionAnswer } = $props()
</script>

<div class="boxed">
  <p><b>{answer.outcome}.</b></p>
  {#if answer.remark}<p>The referee: {answer.remark}</p>{/if}
  <p class="fine">{answer.text} Ruled {dateAndTime(answer.at)}.</p>
</div>
