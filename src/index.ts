/** Warmap as a library: the engine, the rule sets and the scripts, free of Node and of the DOM. */

export { fold, found, type Campaign } from './campaign/campaign.ts';
export { chronicleEntry, type ChronicleEntry } from './campaign/chronicle.ts';
export { commandSchema } from './campaign/command-schema.ts';
export type { Command } from './engine/contract/command.ts';
export { seededDice, type Dice, type Seed } from './engine/dice/dice.ts';
export { FORMAT, type Entry } from './engine/log/entry.ts';
export { LIMITS } from './engine/vocabulary/limits.ts';
export { isRefusal, type Refusal } from './engine/validation/refusal.ts';
export { rewind } from './campaign/rewind.ts';
export type { RuleSet } from './engine/contract/rule-set.ts';
export type { Rulebook } from './engine/contract/rulebook.ts';
export { INVITATION, ORGANISER, SPECTATOR, type Seat } from './engine/vocabulary/seat.ts';
export { submit } from './campaign/submit.ts';
export { viewOf, type View } from './campaign/view.ts';
export { assumptionsSchema, type Assumptions } from './forecast/client/assumptions.ts';
export { playRun, type Question, type Run } from './forecast/run.ts';
export { asItStands, newCampaign } from './forecast/subject.ts';
export { summarise, type Forecast } from './forecast/client/summary.ts';
export { gibraltar, type GibraltarCommand, type GibraltarView } from './games/gibraltar/index.ts';
export { ruleSets } from './games/index.ts';
export {
  planetaryEmpires,
  territory,
  type TerritoryCommand,
  type TerritoryCommand as PlanetaryCommand,
  type TerritoryView,
  type TerritoryView as PlanetaryView,
} from './games/territory/index.ts';
export { solarEmpires, type SolarCommand, type SolarView } from './games/solar-empires/index.ts';
export { playScript, type Playthrough } from './imports/scripts/play-script.ts';
export { readScript } from './imports/scripts/read-script.ts';
export { InvalidScript, parseScript, type Script } from './imports/scripts/script.ts';
