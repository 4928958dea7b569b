// Keeping a view in step with input that changes faster than the server answers.

const PATIENCE_MS = 300; // after this, a slow reply no longer holds up the next question

const delay = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Gives a function to call with each new input. It runs `ask` at most once in `pauseMs`, always on the newest input,
 * and never delivers a reply after a newer one. `show` is told whether newer input is still to be answered.
 */
export function newest({ ask, show, fail, pauseMs = 0 }) {
  let given = 0;
  let delivered = 0;
  let waiting = null;
  let blocked = false;

  async function start() {
    const { input, turn } = waiting;
    [waiting, blocked] = [null, true];
    const deliver = (to) => (outcome) => {
      if (turn <= delivered) return;
      delivered = turn;
      to(outcome, { input, stale: turn < given });
    };
    const answered = ask(input).then(deliver(show), deliver(fail));
    await Promise.allSettled([delay(pauseMs), Promise.race([answered, delay(PATIENCE_MS)])]);
    blocked = false;
    if (waiting) start();
    await answered; // so that a bug in `show` is reported
  }

  function give(input) {
    waiting = { input, turn: ++given };
    if (!blocked) start();
  }

  /** Drops whatever has been asked so far. */
  give.cancel = () => ([delivered, waiting] = [given, null]);
  return give;
}
