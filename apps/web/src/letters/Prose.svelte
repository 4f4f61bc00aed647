<!-- @component Text that a user wrote, as Markdown. It is shown plain until the parser has been fetched. -->
<script lang="ts" module>
  let render = $state<(text: string, env: Record<string, unknown>) => string>()
  /** The one text that says the parser could not be fetched, for all on the page. */
  let reporter = $state<string>()

  export function provideParser(parser: { render: NonNullable<typeof render> }): void {
    render ??= (text, env) => parser.render(text, env)
  }
</script>

<script lang="ts">
  import { onDestroy } from 'svelte'
  import { linkerHere } from '../pages/links.ts'
  import LoadFailure from '../shell/LoadFailure.svelte'

  const { text }: { text: string } = $props()
  const linker = linkerHere()
  const id = $props.id()

  if (!render)
    import('./markdown.ts').then(
      ({ markdown }) => provideParser(markdown),
      () => (reporter ??= id),
    )
  onDestroy(() => (reporter = reporter === id ? undefined : reporter))
</script>

{#if render}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The parser escapes all HTML, and admits only safe links. -->
  <div>{@html render(text, { linker })}</div>
{:else}
  {#if reporter === id}<LoadFailure what="The formatting of text" />{/if}
  <div class="prose">{text}</div>
{/if}

<style>
  div {
    min-width: 0;
    overflow-wrap: anywhere;

    :global(:is(p, ul, ol, h4, pre, blockquote)) {
      margin-block: 0.35rem;
    }

    > :global(:first-child) {
      margin-top: 0;
    }

    > :global(:last-child) {
      margin-bottom: 0;
    }

    :global(:is(ul, ol)) {
      padding-left: 1.4rem;
    }

    :global(pre) {
      white-space: pre-wrap;
    }

    :global(blockquote) {
      margin-inline: 0;
      padding-left: 0.7rem;
      border-left: 2px solid var(--rule);
      color: var(--ink-soft);
    }
  }
</style>
