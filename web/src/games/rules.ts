/** One house rule as the lobby explains it. An option with a `brief` appears in the summary. */
export type Rule<Settings> = {
  [Key in keyof Settings]: {
    key: Key;
    label: string;
    options: { value: Settings[Key]; label: string; hint: string; brief?: string }[];
  };
}[keyof Settings];

export function briefs<Settings>(rules: readonly Rule<Settings>[], settings: Settings): string[] {
  return rules.flatMap(
    ({ key, options }) => options.find(({ value }) => value === settings[key])?.brief ?? [],
  );
}
