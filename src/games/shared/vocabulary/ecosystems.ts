export const ECOSYSTEMS = ['temperate', 'night', 'hive', 'volcanic', 'ice', 'jungle', 'desert'] as const;

export type Ecosystem = (typeof ECOSYSTEMS)[number];
