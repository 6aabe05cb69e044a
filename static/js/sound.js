// Makes the table's sounds from recipes, once they are turned on. docs/adding-a-game.md gives the format.
/** @typedef {[wave: string, from: number, to: number, start: number, length: number, volume: number]} Note */
/** @typedef {{voice: string, pitch: number, recipes: Record<string, Note[]>, keys?: Record<string, string>}} Book */
const soundSwitch = /** @type {HTMLElement | null} */ (document.querySelector("[data-sound]"));
/** @type {AudioContext} */
let audio;
/** @type {AudioBuffer} */
let noise;
/** @type {Promise<Book | void> | void} */
let book;
/** When the sounds that are under way leave room for the next. */
let free = 0;

const soundIsOn = () => soundSwitch?.getAttribute("aria-pressed") === "true";

// A browser may keep a page silent until it is touched.
function wake() {
  if (!soundIsOn()) return;
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(new Float32Array(noise.length).map(() => Math.random() * 2 - 1), 0);
  }
  book ??= Promise.all((soundSwitch?.dataset.sound ?? "").split(" ").map(async (file) => (await fetch(file)).json())).then(
    ([all, own]) => ({ ...all, ...own, recipes: { ...all.recipes, ...own?.recipes } }),
    () => (book = undefined),
  );
  return audio.resume();
}

/** @param {(book: Book) => string[]} choose gives the recipes to play, in order */
async function play(choose) {
  const open = soundIsOn() && (await book);
  // What a silent page was to play would all come at once on the first touch.
  if (!open || audio.state !== "running") return;
  for (const name of choose(open)) {
    const begins = Math.max(free, audio.currentTime);
    for (let [wave, from, to, start, length, volume] of open.recipes[name]) {
      if (wave === "voice") [wave, from, to] = [open.voice, from * open.pitch, to * open.pitch];
      // These two waves are far louder to the ear than the others.
      if (wave === open.voice && /^s[aq]/.test(wave)) volume /= 2;
      const [at, ends] = [begins + start, begins + start + length];
      const source = wave === "noise" ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true }) : new OscillatorNode(audio, { type: /** @type {OscillatorType} */ (wave) });
      const tuned = source instanceof OscillatorNode ? source : /** @type {BiquadFilterNode} */ (source.connect(new BiquadFilterNode(audio, { type: "bandpass" })));
      const level = new GainNode(audio, { gain: 0 });
      tuned.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, ends);
      level.gain.setValueAtTime(volume / 50, at).exponentialRampToValueAtTime(volume, at + 0.01).exponentialRampToValueAtTime(volume / 50, ends);
      tuned.connect(level).connect(audio.destination);
      source.start(at);
      source.stop(ends);
      free = Math.max(free, ends - length / 3);
    }
  }
}

/** What the board has to say once its moves have played. */
const cue = () => document.querySelector("[data-tunes]")?.getAttribute("data-tunes") ?? (document.querySelector("#board[data-turn=true]") ? "turn" : "");
let heard = cue();

document.addEventListener("quarterdeck:scene", ({ detail: { keys } }) => {
  if (cue() !== "turn") heard = "";
  play(({ keys: known = {} }) => {
    free = 0;
    const names = keys.flatMap((key) => Object.entries(known).find(([start]) => key === start || (start.endsWith(".") && key?.startsWith(start)))?.[1] ?? []);
    return names.length ? [...new Set(names)].slice(0, 4) : ["move"];
  });
});

document.addEventListener("quarterdeck:swapped", () => cue() || (heard = ""));

document.addEventListener("quarterdeck:settled", () => {
  const now = cue();
  if (now && now !== heard) play(() => now.split(" "));
  heard = now;
});

soundSwitch?.addEventListener("click", async () => {
  soundSwitch.setAttribute("aria-pressed", (localStorage.sound = String(!soundIsOn())));
  await (soundIsOn() ? wake() : audio?.suspend());
  play(() => ["turn"]);
});

document.addEventListener("click", wake);
soundSwitch?.setAttribute("aria-pressed", localStorage.sound ?? "false");
wake();

export {};
