import { listOf } from '../../util/text.ts';

/** One thing that is so on a board: "Holder of", "Ashmere", "Ana". */
export interface Fact {
  /** The same on any board for the same topic and subject. */
  readonly key: string;
  readonly topic: string;
  readonly subject?: string;
  readonly value: string;
  /** What the value stands for, where two things could go by one name. */
  readonly id?: string;
  /** The value on a board that lacks this fact. Without it, the fact's coming and going are not told. */
  readonly blank?: string;
}

/** How two boards differ, in sentences. Subjects that have changed alike share one. An `opening` board leaves out what was. */
export function changesBetween(before: readonly Fact[], after: readonly Fact[], opening: boolean): string[] {
  const byKey = (facts: readonly Fact[]): Map<string, Fact> => new Map(facts.map((fact) => [fact.key, fact]));
  const [then, now] = [byKey(before), byKey(after)];
  const groups = new Map<string, { topic: string; subjects: string[]; outcome: string }>();
  for (const { key, topic, subject, blank } of new Map([...now, ...then]).values()) {
    const [old, current] = [then.get(key), now.get(key)];
    const [was, is] = [old?.value ?? blank, current?.value ?? blank];
    if (was === undefined || is === undefined || (was === is && old?.id === current?.id)) continue;
    const outcome = opening ? is : `now ${is}, was ${was}`;
    const group = groups.get(topic + outcome) ?? { topic, subjects: [], outcome };
    if (subject !== undefined) group.subjects.push(subject);
    groups.set(topic + outcome, group);
  }
  return [...groups.values()].map(
    ({ topic, subjects, outcome }) => `${`${topic} ${listOf(subjects)}`.trim()}: ${outcome}.`,
  );
}
