import type { Campaign } from '../../../campaign/campaign.ts';
import { submit } from '../../../campaign/submit.ts';
import type { StandardCommand } from '../../../engine/contract/standard-commands.ts';
import type { Dice } from '../../../engine/dice/dice.ts';
import type { Entry } from '../../../engine/log/entry.ts';
import { isRefusal, type Refusal } from '../../../engine/validation/refusal.ts';
import { ORGANISER } from '../../../engine/vocabulary/seat.ts';

/** A campaign that takes the organiser's commands, with the entries that they make. Nothing is stored. */
export class Trial {
  campaign: Campaign;
  readonly entries: Entry[] = [];
  readonly #dice: Dice;
  readonly #now: string;

  constructor(campaign: Campaign, dice: Dice, now: string) {
    this.campaign = campaign;
    this.#dice = dice;
    this.#now = now;
  }

  give(command: StandardCommand): Refusal | undefined {
    const after = submit(this.campaign, ORGANISER, command, this.#dice, this.#now);
    if (isRefusal(after)) return after;
    this.campaign = after;
    this.entries.push(after.latest);
    return undefined;
  }
}
