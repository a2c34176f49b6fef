/** One house rule as the lobby explains it. */
export type Rule<Settings> = {
  [Key in keyof Settings]: {
    key: Key;
    label: string;
    options: { value: Settings[Key]; label: string; hint: string }[];
  };
}[keyof Settings];
