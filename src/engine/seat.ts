/** Whoever acts or looks: a player's id, or one of the three seats below. */
export type Seat = string;

export const ORGANISER = 'organiser';
export const SPECTATOR = 'spectator';
/** The holder of an invitation, who may look and join. */
export const INVITATION = 'invitation';

export type Role = typeof ORGANISER | typeof SPECTATOR | typeof INVITATION | 'player';

export function roleOf(seat: Seat): Role {
  return seat === ORGANISER || seat === SPECTATOR || seat === INVITATION ? seat : 'player';
}

const DEPUTY = `${ORGANISER}:`;

/** Whose link it is: a seat or, for an organiser besides the first, that seat and a name. */
export type LinkHolder = string;

export function deputyCalled(name: string): LinkHolder {
  return `${DEPUTY}${name}`;
}

export function seatOf(holder: LinkHolder): Seat {
  return holder.startsWith(DEPUTY) ? ORGANISER : holder;
}
