/** What only those in the call need. It loads when they join. */
export { Meter } from './meter';
export { Peer } from './peer.svelte';
