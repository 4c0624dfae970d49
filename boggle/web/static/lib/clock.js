// Shows the server's clock. It ends nothing: the server does that.

/** @import { Round } from "./types.js" */

import { announce, part } from "./dom.js";

const WARNINGS = [60, 30, 10]; // seconds left, for a screen reader
const HURRY = 10;

let timer = 0;

/** @param {number} seconds */
export function asMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * It runs for as long as the round is on the screen.
 * @param {Round} round
 * @param {(isUp: boolean) => void} onTick
 */
export function startClock({ secondsLeft, heardAt, terms }, onTick) {
  clearInterval(timer);
  const clock = part("clock");
  part("fuse").hidden = secondsLeft === null;
  clock.classList.toggle("untimed", secondsLeft === null);
  if (secondsLeft === null) {
    part("round").classList.remove("hurry");
    clock.textContent = "No clock";
    return onTick(false);
  }
  const tick = () => {
    if (part("round").hidden) return clearInterval(timer);
    const left = Math.max(0, secondsLeft - (performance.now() - heardAt) / 1000);
    const whole = Math.ceil(left);
    part("fuse").style.setProperty("--left", `${left / terms.time}`);
    part("round").classList.toggle("hurry", whole <= HURRY);
    onTick(left === 0);
    if (clock.textContent === asMinutes(whole)) return;
    clock.textContent = asMinutes(whole);
    if (whole < terms.time && WARNINGS.includes(whole)) announce(`${whole} seconds left`);
  };
  tick();
  timer = setInterval(tick, 250);
}
