<!-- @component The foot of a form for something that has revisions. -->
<script lang="ts" generics="Fields extends object">
  import type { RevisedForm } from './revised-form.svelte.ts'

  const { form, verb = 'Save' }: { form: RevisedForm<Fields>; verb?: string } = $props()
</script>

{#if form.isOvertaken}
  <p class="notice warning" role="alert">
    Someone else has changed this since you began. Your words are kept.
    <button type="button" class="link" onclick={() => form.insist()}>Let me save over theirs</button>
  </p>
{:else if form.request.refusal}
  <p class="notice error" role="alert">{form.request.refusal}</p>
{/if}
{#if form.isBegun}
  <div class="row">
    <button class="primary" disabled={form.request.pending || form.isOvertaken || !form.isChanged}>
      {verb}
    </button>
    <button type="button" class="quiet" onclick={() => form.discard()}>Discard</button>
  </div>
{/if}
