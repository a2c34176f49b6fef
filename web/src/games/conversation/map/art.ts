const files = import.meta.glob<string>('../art/map/**/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** The address of one of the map's pictures, such as `towns/gantry`. */
export const picture = (name: string): string | undefined => files[`../art/map/${name}.svg`];
