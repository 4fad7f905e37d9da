import { fold } from '../engine/campaign.ts';
import type { Entry } from '../engine/entry.ts';
import { INVITATION, ORGANISER, SPECTATOR } from '../engine/seat.ts';
import type { Fingerprint } from '../store/store.ts';
import type { Founded } from './api.ts';
import type { Campaigns } from './campaigns.ts';
import { linkFor, type Mint } from './secrets.ts';

const ID_LENGTH = 12;

/** Stores a log as a new campaign, with a link for every seat. */
export async function foundCampaign(
  campaigns: Campaigns,
  log: readonly Entry[],
  mint: Mint,
  request?: Fingerprint,
): Promise<Founded> {
  const id = mint('campaign').slice(0, ID_LENGTH);
  const token = (seat: string): string => mint(`seat ${seat}`);
  const players = fold(campaigns.ruleSets, log).state.players.map((player) => player.id);
  const links = [ORGANISER, SPECTATOR, INVITATION, ...players].map((seat) => linkFor(seat, token(seat)));
  await campaigns.create(id, log, links, request);
  return {
    id,
    tokens: {
      organiser: token(ORGANISER),
      spectator: token(SPECTATOR),
      invitation: token(INVITATION),
      players: Object.fromEntries(players.map((player) => [player, token(player)])),
    },
  };
}
