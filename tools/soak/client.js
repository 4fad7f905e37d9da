const FIRST_DATE = Date.UTC(2100, 0);
const MINUTE = 60_000;

let commandsMade = 0;

/**
 * A player who moves a battle's date for ever. That is never refused, so only its Idempotency-Key keeps a repeat
 * out of the log; and no two commands have one date, so each can be found there.
 */
export class Client {
  /** Each command that has been answered: its `date`, when it was last sent, and the `versions` that answered it. */
  acknowledged = [];
  #unanswered;

  constructor(campaign, token) {
    this.campaign = campaign;
    this.token = token;
  }

  /** Sends the last acknowledged command again, as if its answer had been dropped on the way. */
  async repeatLast(server) {
    const last = this.acknowledged.at(-1);
    if (last) await this.#send(server, last);
  }

  /** Sends the command that got no answer, if there is one, or else a new one. */
  async command(server) {
    this.#unanswered ??= { date: new Date(FIRST_DATE + MINUTE * commandsMade++).toISOString(), versions: [] };
    this.#unanswered.sentAt = Date.now();
    await this.#send(server, this.#unanswered);
    this.acknowledged.push(this.#unanswered);
    this.#unanswered = undefined;
  }

  async #send(server, { date, versions }) {
    const { version } = await server.ask(`/campaigns/${this.campaign}/commands`, {
      token: this.token,
      body: { do: 'set-date', battle: 'b1', date },
      key: date,
    });
    versions.push(version);
  }
}
