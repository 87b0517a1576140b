<script lang="ts">
  import 'hive-elements';
  import 'hive-elements/types/svelte';
  import { members, messages } from 'hive-elements/samples';

  // Rows are immutable, so Svelte need not look inside them.
  let rows = $state.raw(messages);
  let toggled = $state('nothing');
  const add = () => (rows = [...rows, { id: `new-${rows.length}`, author: 'Dana', text: 'Thanks.' }]);
</script>

<hive-transcript messages={rows} {members} onhive-toggle={(event) => (toggled = event.detail.episodeId)}></hive-transcript>
<button onclick={add}>Add a row</button>
<output>Toggled {toggled}</output>
