// Says phrases in turn: from a recording, or with a voice that is on the device. Any other voice would send the words
// away. What is not said aloud is left for a screen reader.
import type { Sounds } from "./sounds";

export interface Utterance {
  text: string;
  language: string;
  /** A file, or empty. */
  recording: string;
  /** From 0 to 100, and as a percentage of the usual speed. */
  volume: number;
  rate: number;
  aloud: boolean;
}

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  const partsOf = (name: string) => name.toLowerCase().split(/[-_]/);
  const [language, ...rest] = partsOf(tag);
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && partsOf(voice.lang)[0] === language,
  );
  if (voices.length === 0) return undefined;
  // zh-Hans, say, is best read by the voice for China and not by that for Hong Kong.
  const regions = [...rest, new Intl.Locale(tag).maximize().region?.toLowerCase()];
  return voices.find((voice) => regions.includes(partsOf(voice.lang)[1])) ?? voices[0];
}

export class Speech {
  private queue: Utterance[] = [];
  private stop: (() => void) | undefined;

  constructor(
    private readonly sounds: Sounds,
    private readonly liveRegion: HTMLElement,
  ) {}

  get speaking(): boolean {
    return this.queue.length > 0;
  }

  /** Some browsers list their voices only a while after they are first asked. */
  findVoices(): void {
    synthesis?.getVoices();
  }

  say(utterance: Utterance): void {
    if (!utterance.aloud) this.announce(utterance);
    else if (this.queue.push(utterance) === 1) void this.sayAll(this.queue);
  }

  hush(): void {
    this.queue.length = 0;
    this.queue = [];
    this.stop?.();
    this.liveRegion.replaceChildren();
  }

  private announce({ text, language }: Utterance): void {
    // Well above the longest screen, all of whose lines come at once.
    const mostLines = 200;
    this.liveRegion.append(Object.assign(document.createElement("p"), { textContent: text, lang: language }));
    if (this.liveRegion.childElementCount > mostLines) this.liveRegion.firstChild?.remove();
  }

  private async sayAll(queue: Utterance[]): Promise<void> {
    for (let next; (next = queue[0]); queue.shift()) {
      const recording = next.recording === "" ? undefined : await this.sounds.recording(next.recording);
      if (queue.length === 0) return;
      const voice = recording ? undefined : voiceFor(next.language);
      if (recording) await this.play(recording, next);
      else if (voice) await this.synthesise(voice, next);
      else this.announce(next);
    }
  }

  /** Waits until `begin` has called its `done`, or until a hush. A synthesiser can hang, so there is a limit. */
  private until(mostSeconds: number, begin: (done: () => void) => () => void): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(limit);
        if (this.stop === stop) this.stop = undefined;
        resolve();
      };
      const cancel = begin(done);
      const stop = (this.stop = () => {
        cancel();
        done();
      });
      const limit = setTimeout(stop, 1000 * mostSeconds);
    });
  }

  private play(recording: AudioBuffer, { volume }: Utterance): Promise<void> {
    return this.until(recording.duration + 5, (done) => {
      const source = this.sounds.start(recording, volume);
      source.onended = done;
      return () => source.stop();
    });
  }

  private synthesise(voice: SpeechSynthesisVoice, { text, volume, rate }: Utterance): Promise<void> {
    return this.until(10 + text.length / 2, (done) => {
      const settings = { voice, lang: voice.lang, volume: volume / 100, rate: rate / 100, onend: done, onerror: done };
      synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
      return () => synthesis?.cancel();
    });
  }
}
