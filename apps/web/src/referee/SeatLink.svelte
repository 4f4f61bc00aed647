<!-- @component A link that has just been made, to be copied and sent. -->
<script lang="ts">
  import { joinLink } from '@leyline/protocol'
  import { publicAddress } from '../shell/base.ts'
  import CopyField from '../shell/CopyField.svelte'

  const { name, token }: { name: string; token: string } = $props()
</script>

<CopyField label="Link for {name}" text={joinLink(publicAddress(), token)} />
