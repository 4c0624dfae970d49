// Shows the server's clock. It ends nothing: the server does that.

import { announce, part } from "./dom.js";

const WARNINGS = [60, 30, 10]; // seconds left, for a screen reader
const HURRY = 10;

let timer = 0;

/** @param {number} seconds */
export function asMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * @param {number | null} secondsLeft null in an untimed round
 * @param {number} length of the whole round
 */
export function startClock(secondsLeft, length) {
  stopClock();
  const clock = part("clock");
  part("fuse").hidden = secondsLeft === null;
  clock.classList.toggle("untimed", secondsLeft === null);
  if (secondsLeft === null) {
    part("round").classList.remove("hurry");
    clock.textContent = "No clock";
    return;
  }
  const end = performance.now() + 1000 * secondsLeft;
  const tick = () => {
    const left = Math.max(0, end - performance.now()) / 1000;
    const whole = Math.ceil(left);
    part("fuse").style.setProperty("--left", `${left / length}`);
    part("round").classList.toggle("hurry", whole <= HURRY);
    if (clock.textContent === asMinutes(whole)) return;
    clock.textContent = asMinutes(whole);
    if (whole < length && WARNINGS.includes(whole)) announce(`${whole} seconds left`);
  };
  tick();
  timer = setInterval(tick, 250);
}

export function stopClock() {
  clearInterval(timer);
}
