<script lang="ts">
  import type { Session } from '@leyline/protocol'
  import { publicPath } from '../shell/base.ts'

  const { account }: Pick<Session, 'account'> = $props()
</script>

<a href={publicPath('/account')}>{account ? `Signed in as ${account.name}` : 'Sign in'}</a>

<style>
  a {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
