// Optional sounds, each a few decaying tones from the browser's own oscillators.

import { toolButton } from "../page/icons.js";

const KNOCK = { wave: "triangle", seconds: 0.09, fall: 0.45, volume: 0.5 };
const CHIME = { wave: "sine", seconds: 0.35, fall: 1, volume: 0.18 };

/** A sound's timbre, the seconds between its tones, and their pitches in hertz. */
const SOUNDS = {
  move: [KNOCK, 0, [330]],
  capture: [KNOCK, 0.055, [520, 260]],
  check: [CHIME, 0.08, [660, 880]],
  refusal: [{ ...CHIME, seconds: 0.14 }, 0.13, [220, 185]],
  lowTime: [{ ...CHIME, seconds: 0.1 }, 0.14, [990, 990, 990]],
  win: [CHIME, 0.12, [523, 659, 784, 1047]],
  draw: [CHIME, 0.16, [523, 523]],
  loss: [CHIME, 0.16, [440, 349, 294]],
};

let audio;

const isOn = () => localStorage.getItem("sound") === "on";

function playTone({ wave, seconds, fall, volume }, pitch, start) {
  const oscillator = new OscillatorNode(audio, { type: wave });
  const envelope = new GainNode(audio);
  oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * fall, start + seconds);
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

export function playSound(name, delaySeconds = 0) {
  // Before the first click or key, a browser would hold the sounds back and then play them all at once.
  if (isOn() && navigator.userActivation.hasBeenActive) {
    const [timbre, gap, pitches] = SOUNDS[name];
    audio ??= new AudioContext();
    for (const [index, pitch] of pitches.entries()) {
      playTone(timbre, pitch, audio.currentTime + delaySeconds + index * gap);
    }
  }
}

/** Plays the sound of the move that led to a frame. */
export function playMoveSound({ move, threatened }) {
  playSound(move.victims.length > 0 ? "capture" : "move");
  if (threatened.length > 0) {
    playSound("check", 0.12);
  }
}

/** Creates the switch for sound, which is off until it is pressed. */
export function soundButton() {
  const button = toolButton("sound", "Sound", () => {
    localStorage.setItem("sound", isOn() ? "off" : "on");
    button.setAttribute("aria-pressed", isOn());
    playSound("move");
  });
  button.setAttribute("aria-pressed", isOn());
  return button;
}
