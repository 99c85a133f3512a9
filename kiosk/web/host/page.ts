// Joins the program to the page's canvas, elements, sound and storage, once its files are there.
import { BackButton } from "./back-button";
import { edition, likelyLanguage, load } from "./edition";
import { Elements } from "./elements";
import { Fonts } from "./fonts";
import { keepGalleryScreen } from "./gallery";
import { passKeys, passPointers } from "./input";
import { Loop } from "./loop";
import { tellOfMissingFile, setLanguage } from "./message";
import { keepOffline, linkManifest } from "./offline";
import { Painter } from "./painter";
import { Pictures } from "./pictures";
import { Program, type Options } from "./program";
import { Rasteriser } from "./rasteriser";
import { measureScreen, watchScreen, type Screen } from "./screen";
import { Sounds } from "./sounds";
import { Speech } from "./speech";
import { visitKeeper } from "./storage";
import { Thinker } from "./thinker";
import { Typesetter } from "./typesetter";

const part = (id: string) => document.getElementById(id) as HTMLElement;

/** Throws if a file that the menu needs does not load. `failed` is for a fault after that. */
export async function openPage(options: Options, failed: (error: unknown) => void): Promise<void> {
  const stage = part("stage");
  const canvas = part("picture") as HTMLCanvasElement;
  const progress = stage.appendChild(document.createElement("progress"));
  const fonts = new Fonts();
  const typesetter = new Typesetter(fonts);
  const pictures = new Pictures(() => {
    painter.pictureArrived();
    if (painter.provisional || !loop.upToDate) loop.wake();
  }, tellOfMissingFile);
  const painter = new Painter(canvas, new Rasteriser(pictures, typesetter));
  const sounds = new Sounds();
  const speech = new Speech(sounds, part("announcements"));
  const elements = new Elements(part("items"));

  const expected = likelyLanguage([...options.asked, ...(options.kiosk ? [] : options.preferred)]);
  const code = load(edition.program);
  const [module, content] = await Promise.all([
    code.then((bytes) => WebAssembly.compile(bytes)),
    load(edition.content),
    pictures.loadFirst(),
    fonts.loadFirst(expected),
  ]);
  const program = await Program.load(module, content, typesetter);
  const screen = measureScreen(stage);
  const language = program.open(options, screen);
  if (language !== expected) {
    await fonts.loadFirst(language);
    typesetter.forget();
    program.measureAgain();
  }

  const thinker = new Thinker((deed) => loop.act(deed, false));
  const backButton = new BackButton(() => loop.act(() => program.goBack()));
  // A link's language is kept at once, since a home screen's icon opens the page without it.
  const keepVisit = visitKeeper(options.asked.includes(language) ? options.saved : program.saved());
  const save = () => options.kiosk || keepVisit(program.saved());

  const view = () => ({
    ...program.view(),
    busy:
      program.is("busy") ||
      (!program.is("attracting") && (thinker.thinking || !loop.upToDate || (painter.provisional && pictures.fetching))),
  });

  /** What the menu can do without. */
  const loadRest = async () => {
    // Without these the opponent could never move.
    Promise.all([code, load(edition.weights)])
      .then((both) => thinker.start(...both))
      .catch(failed);
    const applyFonts = () => {
      typesetter.forget();
      painter.fontArrived();
      loop.act(() => program.measureAgain());
    };
    const loaded = await Promise.allSettled([
      pictures.loadRest(),
      fonts.loadAll().finally(applyFonts),
      sounds.loadAll(),
    ]);
    if (loaded.some(({ status }) => status === "rejected")) tellOfMissingFile();
    speech.findVoices();
    await keepOffline(() => document.hidden || program.is("attracting"));
    await pictures.readAhead(() => loop.still);
  };

  let started = false;
  const loop: Loop = new Loop(program, painter, {
    pausesWhenHidden: !options.kiosk,
    speaking: () => speech.speaking,
    perform(effect) {
      if (effect.kind === "sound") sounds.play(effect.name, effect.volume);
      else if (effect.kind === "speak") speech.say(effect);
      else speech.hush();
    },
    ask: (question) => thinker.ask(question),
    shown() {
      const outline = program.outline();
      elements.update(outline);
      setLanguage(outline.language);
      if (started) return;
      started = true;
      progress.remove();
      Object.assign(window, { senet: { view } });
      requestAnimationFrame(() => setTimeout(loadRest));
    },
    settled() {
      backButton.follow(options.kiosk || !program.is("at_start"));
      save();
    },
    failed,
  });

  const fit = ({ width, height }: Screen) => Object.assign(canvas, { width, height });
  fit(screen);
  loop.start();
  watchScreen(stage, screen, (changed) =>
    loop.act(() => {
      fit(changed);
      painter.reset();
      program.resize(changed);
    }),
  );
  passPointers(stage, canvas, loop);
  passKeys(stage, elements, loop, options.kiosk);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  if (options.kiosk) keepGalleryScreen();
  linkManifest(options.kiosk);
}
