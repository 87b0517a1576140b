<script setup lang="ts">
import 'hive-elements';
import 'hive-elements/types/vue';
import { members, messages } from 'hive-elements/samples';
import { ref, shallowRef } from 'vue';

// Rows are immutable, so Vue need not look inside them.
const rows = shallowRef(messages);
const toggled = ref('nothing');
const add = () => (rows.value = [...rows.value, { id: `new-${rows.value.length}`, author: 'Dana', text: 'Thanks.' }]);
</script>

<template>
  <hive-transcript :messages="rows" :members="members" @hive-toggle="toggled = $event.detail.episodeId" />
  <button @click="add">Add a row</button>
  <output>Toggled {{ toggled }}</output>
</template>
