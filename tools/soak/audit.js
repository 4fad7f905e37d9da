import { isDeepStrictEqual } from 'node:util';

/** Holds a campaign's log against the commands that were acknowledged. Each must be there once, where it was said to be. */
export function audit(log, acknowledged) {
  const entriesByDate = new Map(acknowledged.map(({ date }) => [date, []]));
  const faults = [];
  for (const entry of log) {
    for (const { date } of entry.events?.filter(({ type }) => type === 'battle-dated') ?? []) {
      if (entriesByDate.has(date)) entriesByDate.get(date).push(entry);
      else faults.push(`Never acknowledged: ${date}, entry ${entry.number}`);
    }
  }
  let storedUnanswered = 0;
  for (const { date, versions, sentAt } of acknowledged) {
    const entries = entriesByDate.get(date);
    const numbers = entries.map(({ number }) => number);
    if (entries.length === 0) faults.push(`Lost: ${date}, acknowledged as entry ${versions[0]}`);
    else if (entries.length > 1) faults.push(`Applied twice: ${date}, entries ${numbers}`);
    else if (!isDeepStrictEqual([...new Set(versions)], numbers))
      faults.push(`Moved: ${date}, acknowledged as ${versions} and stored as ${numbers}`);
    else if (Date.parse(entries[0].at) < sentAt) storedUnanswered++;
  }
  return { faults, storedUnanswered };
}
