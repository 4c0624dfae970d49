// A tap that was aimed at one screen must not press a button of the next.

const PAUSE = 600; // milliseconds: longer than the gap in a double tap

let timer = 0;

/** Buttons and links ignore taps and clicks, until there has been a pause without any. */
export function pauseTaps() {
  document.body.classList.add("taps-paused");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("taps-paused"), PAUSE);
}

document.addEventListener("pointerdown", () => {
  if (document.body.classList.contains("taps-paused")) pauseTaps();
});
