/** The most that a campaign may hold. Each is stated in docs/organising.md. */
export const LIMITS = {
  players: 100,
  tiles: 1000,
  armies: 60,
  columns: 26,
  rows: 60,
  counters: 200,
  detachments: 60,
  nameLength: 60,
  reasonLength: 300,
  points: 100_000,
  scriptSteps: 20_000,
  scriptBytes: 2 * 1024 * 1024,
} as const;
