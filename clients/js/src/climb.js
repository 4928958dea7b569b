// Climbing a ladder. The body jumps from one as from the ground.

export class Climb {
  #grip = "free"; // "holding", or "thrown" until a rise at a ladder is over

  get isHolding() {
    return this.#grip === "holding";
  }

  /** Taking hold stops the body. */
  beforeMoving(rules, { atLadder, overLadder }, climb) {
    if (this.#grip === "free" && ((atLadder && climb !== 0) || (overLadder && climb < 0))) {
      [this.#grip, rules.vx] = ["holding", 0];
    }
    if (this.isHolding) rules.coast(rules.vx, climb * rules.profile.climb_speed);
  }

  afterMoving(rules, { atLadder, overLadder }, climb) {
    const hasLeft = !(atLadder || overLadder);
    if (this.isHolding && (hasLeft || (rules.grounded && climb === 0))) {
      [this.#grip, rules.vy] = ["free", Math.min(rules.vy, 0)];
    }
    if (this.#grip === "thrown" && (hasLeft || rules.vy <= 0)) this.#grip = "free";
  }

  letGo() {
    this.#grip = "free";
  }

  /** By a jump or a spring. The body takes hold again only once it stops rising. */
  throwOff({ atLadder, overLadder }) {
    this.#grip = atLadder || overLadder ? "thrown" : "free";
  }
}
