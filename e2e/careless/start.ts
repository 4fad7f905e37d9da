import { test as base } from '../club.ts';

export const test = base.extend({
  /** Makes a campaign from a script, and opens it on this seat's phone. */
  async start({ server, open }, use) {
    await use(async (script, seat) => {
      const campaign = await server.campaign(script);
      const phone = await open(campaign.link(seat));
      await phone.getByRole('navigation').waitFor();
      return { ...campaign, phone };
    });
  },
});

export const organiser = (command, fields = {}) => ({ by: 'organiser', do: command, ...fields });

export const placed = (script, more) => ({ ...script, position: { ...script.position, ...more } });
