import { mapPicture } from './map-picture.ts';
import type { CommandOf } from '../engine/contract/command.ts';
import { armyLists, LIST_COMMANDS } from './army-lists/index.ts';
import { bulletins, publishBulletin } from './bulletins.ts';
import { deputies } from './deputies.ts';
import { realDice, setDice } from './real-dice.ts';
import { restoredAt } from './restores.ts';
import { stories } from './stories.ts';
import { commands } from './timetable/commands.ts';
import { timetable } from './timetable/index.ts';

/** The features' commands, as they are given. */
export type GivenToClub = CommandOf<
  typeof commands &
    typeof LIST_COMMANDS & { 'set-dice': typeof setDice; 'publish-bulletin': typeof publishBulletin }
>;

/** Every club feature, by the name that its entries are stored under. */
export const CLUB_FEATURES = {
  deputies,
  realDice,
  timetable,
  bulletins,
  stories,
  mapPicture,
  armyLists,
  restoredAt,
};
