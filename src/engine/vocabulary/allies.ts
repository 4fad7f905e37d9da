interface Allied {
  readonly id: string;
  readonly side?: string | undefined;
}

/** Whether two players are on one side. Everybody is their own ally. */
export function areAllies(a: Allied, b: Allied): boolean {
  return a.id === b.id || (a.side !== undefined && a.side === b.side);
}
