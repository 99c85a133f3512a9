// Plays the exhibit's short sounds and the curator's recordings. Where the device cannot, it is silent.
import { edition, load } from "./edition";

export class Sounds {
  private context: AudioContext | undefined;
  private readonly sounds = new Map<string, AudioBuffer>();

  async loadAll(): Promise<void> {
    if (!("AudioContext" in window)) return;
    const context = (this.context = new AudioContext());
    // A page may make no sound until it has been touched.
    for (const type of ["pointerup", "keydown", "click"])
      addEventListener(type, () => context.state !== "running" && context.resume().catch(() => undefined), true);
    for (const [name, file] of Object.entries(edition.sounds)) {
      const sound = await this.decode(await load(file));
      if (sound) this.sounds.set(name, sound);
    }
  }

  private async decode(bytes: Uint8Array): Promise<AudioBuffer | undefined> {
    return this.context?.decodeAudioData(bytes.slice().buffer).catch(() => undefined);
  }

  /** Nothing if it cannot be fetched or heard. */
  async recording(file: string): Promise<AudioBuffer | undefined> {
    const sound = await load(file).then(
      (bytes) => this.decode(bytes),
      () => undefined,
    );
    return this.context?.state === "running" ? sound : undefined;
  }

  /** `volume` is from 0 to 100. */
  start(buffer: AudioBuffer, volume: number): AudioBufferSourceNode {
    const context = this.context as AudioContext;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: volume / 100 })).connect(context.destination);
    source.start();
    return source;
  }

  play(name: string, volume: number): void {
    const sound = this.sounds.get(name);
    // Sounds started while it is held back would all come at once later.
    if (sound && this.context?.state === "running") this.start(sound, volume);
  }
}
