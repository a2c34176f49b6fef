const files = import.meta.glob<string>('./art/*/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export const portrait = (id: string): string | undefined => files[`./art/portraits/${id}.svg`];

export const backdrop = (id: string): string | undefined => files[`./art/backdrops/${id}.svg`];
