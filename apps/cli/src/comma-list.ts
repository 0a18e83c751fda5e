/** Reads the words of a flag such as `--keep van,truck`. `earlier` holds those of the same flag, given before. */
export const commaList = (typed: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...typed
    .split(',')
    .map((word) => word.normalize().trim())
    .filter(Boolean),
];
