import type { InsightPage } from '#generated/protocol';
import type { BlindSpot } from '#generated/scenarios';
import { isolate } from '../../lib/messages.svelte';

type Namer = (key: number) => string;

export const namer =
  ({ members }: InsightPage): Namer =>
  (key) =>
    isolate(members.find((member) => member.key === key)?.name ?? '');

export const blindSpotLine = (
  { reader, subject, expected, disagreements }: BlindSpot,
  name: Namer,
): string =>
  `${name(reader)} expected ${name(subject)} to agree on ${expected} of the ${disagreements} times that they differed.`;
