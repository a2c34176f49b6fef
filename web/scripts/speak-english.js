// Gives each unit test the English messages.
import { vi } from 'vitest';
import { LANGUAGES } from 'virtual:languages';
import { show } from '../src/lib/messages.svelte';
import { readFileSync } from 'node:fs';

vi.stubGlobal('fetch', async () => new Response(readFileSync('locales/en.ftl')));
await show(LANGUAGES[0]);
vi.unstubAllGlobals();
// Node 20 has none.
globalThis.navigator ??= { languages: [] };
