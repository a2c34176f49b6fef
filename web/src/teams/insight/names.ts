import type { InsightPage } from '#generated/protocol';
import type { BlindSpot, Value } from '#generated/scenarios';
import { isolate, t } from '../../lib/messages.svelte';

/** What a figure counts. */
export type Unit = 'read' | 'round' | 'decision' | 'change' | 'offer';

type Namer = (key: number) => string;

export const valueName = (value: Value): string => t('insight-value-name', { value });

export const namer =
  ({ members }: InsightPage): Namer =>
  (key) =>
    isolate(members.find((member) => member.key === key)?.name ?? '');

export const blindSpotLine = (
  { reader, subject, expected, disagreements }: BlindSpot,
  name: Namer,
): string =>
  t('insight-blind-spot', {
    reader: name(reader),
    subject: name(subject),
    expected,
    count: disagreements,
  });
