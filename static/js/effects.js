// Plays a new move's motions and, if wanted, its sound.
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const soundSwitch = document.querySelector("[data-sound]");
/** @type {Animation[]} */
let playing = [];
/** @type {AudioContext | undefined} */
let audio;

function stopMotions() {
  for (const animation of playing) animation.cancel();
  playing = [];
}

function playMotions() {
  stopMotions();
  if (calm.matches) return;
  for (const element of document.querySelectorAll("#table [data-motion]")) {
    // The earliest motion is started last, so that its first frame wins while all wait.
    for (const { frames, ...timing } of JSON.parse(element.getAttribute("data-motion") ?? "[]").reverse()) {
      playing.push(element.animate(frames, { ...timing, fill: "backwards" }));
    }
  }
}

const soundIsOn = () => soundSwitch?.getAttribute("aria-pressed") === "true";

/** @param {number[]} pitches in hertz, played one after another */
function chime(...pitches) {
  if (!soundIsOn()) return;
  const context = (audio ??= new AudioContext());
  pitches.forEach((frequency, i) => {
    const start = context.currentTime + i * 0.12;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

document.addEventListener("quarterdeck:swapped", ({ detail: { before, now } }) => {
  if (now.version === before.version && now.status === before.status) {
    // A pick may have given an animated element another part to play.
    if (now.picked !== before.picked) stopMotions();
    return;
  }
  playMotions();
  if (now.status === "over") chime(392, 523, 659, 784);
  else if (now.turn === "true" && before.turn !== "true") chime(659, 880);
  else chime(196);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-replay]")) playMotions();
  if (target.closest("[data-skip]")) stopMotions();
  if (target.closest("[data-sound]")) {
    soundSwitch?.setAttribute("aria-pressed", String(!soundIsOn()));
    chime(659, 880);
    localStorage.setItem("sound", String(soundIsOn()));
  }
});

soundSwitch?.setAttribute("aria-pressed", localStorage.getItem("sound") ?? "false");

export {};
