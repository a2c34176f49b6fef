import { Remembered } from '../lib/remembered.svelte';

/** The public address that the operator knows of, and so may have sent to people. */
export const linkLastSeen = new Remembered('link', '', () => sessionStorage);
