/** Reads a house rule's JSON Schema as a line of a form. */
import type { Guide } from '#generated/engine';
import { find, t } from '../../lib/messages.svelte';
import { capitalize } from '../../lib/words';

interface Schema {
  title?: string;
  description?: string;
  type?: string;
  minimum?: number;
  maximum?: number;
  const?: string;
  enum?: string[];
  oneOf?: Schema[];
}

export type Settings = Record<string, unknown>;

export interface HouseRule {
  key: string;
  label: string;
  hint: string | undefined;
  /** A number has none, unless its range is short. */
  options: { value: unknown; label: string; hint?: string | undefined }[];
  range: [least: number | undefined, most: number | undefined];
}

const MOST_SIDE_BY_SIDE = 5;

const inWords = (name: string): string =>
  capitalize(
    name
      .replace(/(?<lower>[a-z])(?=[A-Z])/g, '$<lower> ')
      .replaceAll('_', ' ')
      .toLowerCase(),
  );

function optionsOf(schema: Schema): HouseRule['options'] {
  const { type, minimum = 0, maximum = Infinity, title, description } = schema;
  if (type === 'boolean')
    return [
      { value: false, label: t('simple-off') },
      { value: true, label: t('simple-on') },
    ];
  if (schema.const)
    return [{ value: schema.const, label: title ?? inWords(schema.const), hint: description }];
  if (schema.enum) return schema.enum.map((value) => ({ value, label: inWords(value) }));
  if (schema.oneOf) return schema.oneOf.flatMap(optionsOf);
  const length = maximum - minimum < MOST_SIDE_BY_SIDE ? maximum - minimum + 1 : 0;
  return Array.from({ length }, (_, index) => ({
    value: minimum + index,
    label: String(minimum + index),
  }));
}

/** Those that a form can show: switches, plain enums and whole numbers. The game's own words come first. */
export function houseRulesOf(game: string, { house_rules }: Guide): HouseRule[] {
  return (house_rules as [string, Schema][]).flatMap(([key, schema]) => {
    const id = `${game}-rule-${key}`;
    const options = optionsOf(schema).map(({ value, label, hint }) => ({
      value,
      label: find(`${id}-${value}`) ?? label,
      hint: find(`${id}-${value}-hint`) ?? hint,
    }));
    if (options.length === 0 && schema.type !== 'integer') return [];
    return {
      key,
      label: find(id) ?? schema.title ?? inWords(key),
      hint: find(`${id}-hint`) ?? schema.description,
      options,
      range: [schema.minimum, schema.maximum],
    };
  });
}

/** What differs from the defaults, in a line. */
export function summarize(rules: HouseRule[], defaults: Settings, settings: Settings): string {
  const changes = rules
    .filter(({ key }) => settings[key] !== defaults[key])
    .map(({ key, label, options }) => {
      const chosen =
        options.find(({ value }) => value === settings[key])?.label ?? String(settings[key]);
      return settings[key] === true ? label : t('simple-rule-is', { rule: label, value: chosen });
    });
  return changes.join(' · ') || t('simple-usual-rules');
}
