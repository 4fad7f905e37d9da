/** Warmap as a library: the engine, the rule sets and the scripts, free of Node and of the DOM. */

export { fold, found, type Campaign } from './engine/campaign.ts';
export { chronicleEntry, type ChronicleEntry } from './engine/chronicle.ts';
export { commandSchema } from './engine/command-schema.ts';
export type { Command } from './engine/command.ts';
export { seededDice, type Dice, type Seed } from './engine/dice.ts';
export { FORMAT, type Entry } from './engine/entry.ts';
export { LIMITS } from './engine/limits.ts';
export { isRefusal, type Refusal } from './engine/refusal.ts';
export { rewind } from './engine/rewind.ts';
export type { RuleSet } from './engine/rule-set.ts';
export type { Rulebook } from './engine/rulebook.ts';
export { INVITATION, ORGANISER, SPECTATOR, type Seat } from './engine/seat.ts';
export { submit } from './engine/submit.ts';
export { viewOf, type View } from './engine/view.ts';
export { assumptionsSchema, type Assumptions } from './forecast/assumptions.ts';
export { playRun, type Question, type Run } from './forecast/run.ts';
export { asItStands, newCampaign } from './forecast/subject.ts';
export { summarise, type Forecast } from './forecast/summary.ts';
export { gibraltar, type GibraltarCommand, type GibraltarView } from './rules/gibraltar/index.ts';
export { ruleSets } from './rules/index.ts';
export {
  planetaryEmpires,
  type PlanetaryCommand,
  type PlanetaryView,
} from './rules/planetary-empires/index.ts';
export { solarEmpires, type SolarCommand, type SolarView } from './rules/solar-empires/index.ts';
export { playScript, type Playthrough } from './scripts/play-script.ts';
export { readScript } from './scripts/read-script.ts';
export { InvalidScript, parseScript, type Script } from './scripts/script.ts';
