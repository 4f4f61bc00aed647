<!-- @component What is wrong with a field, to stand beside it. -->
<script lang="ts">
  const { fault, id }: { fault: string | null | undefined; id?: string } = $props()
</script>

{#if fault}<span {id} role="alert">{fault}</span>{/if}

<style>
  span {
    display: block;
    color: var(--danger);
    font-size: 0.85rem;
    white-space: normal;
  }
</style>
