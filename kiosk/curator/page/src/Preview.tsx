// The exhibit as the kiosk paints it, to play or to pick things from.
import { MouseEvent, useCallback, useEffect, useRef, useState } from "react";
import { ask, refusalOf } from "./api";
import {
  childrenOf,
  chosenLanguage,
  ownerOf,
  rootOf,
  setupPlace,
  sheetAt,
  sheetNamed,
  valueAt,
  wordsOf,
} from "./content";
import { Choice, Tick } from "./controls";
import { lacksWords } from "./problems";
import { aimFor, go, goToField, goToText } from "./route";
import { Aim, aimAt, state, update, useSnapshot } from "./store";
import { explain, t } from "./words";

interface Item {
  id: string;
  key: string;
  /** The language that its words are in. */
  language: string;
  label: string;
  /** For a picture or a button, the text that says what it is. */
  labelKey: string;
  target: boolean;
  box: [number, number, number, number];
}

interface Shown {
  image: string;
  items: Item[];
  busy: boolean;
  lesson: string;
  /** Counted from 0 among all of the lesson's steps. */
  step: number;
  puzzle: string;
  /** Why it shows something else than was asked for, or shows it under other rules. */
  note: string;
  standIn: string;
  spoken: string[];
}

const screens: Record<string, { width: number; height: number; inches: number; table: boolean } | null> = {
  own: null,
  small: { width: 1920, height: 1080, inches: 15.6, table: false },
  large: { width: 3840, height: 2160, inches: 55, table: false },
  upright: { width: 1080, height: 1920, inches: 32, table: false },
  table: { width: 1920, height: 1080, inches: 43, table: true },
};
const scenes = [
  "attract:game",
  "home",
  "setup",
  "match",
  "match:friend",
  "house:27",
  "rules",
  "result",
  "story",
  "lessons",
  "puzzles",
  "explore",
  "ways",
  "access",
  "language",
  "idle",
];
const aidNames = ["contrast", "large", "still", "speech"];

/** Opens the place where an item that is not a text is edited. */
function goToItem(item: Item | undefined, shown: Shown): void {
  const [kind = "", name = ""] = item?.id.split(":") ?? [];
  const card = shown.items
    .map(({ key }) => sheetAt(ownerOf(key)?.place.file ?? ""))
    .find((sheet) => sheet?.root.name === "card");
  const lesson = sheetNamed("lesson", shown.lesson);
  const board = lesson ? childrenOf(rootOf(lesson), "step")[shown.step] : undefined;
  const puzzle = sheetNamed("puzzle", shown.puzzle);
  const format = childrenOf(setupPlace("formats"), "format").find((each) => valueAt(each, "id") === name);
  const sheet = sheetNamed(kind, name);
  if (sheet) goToField(rootOf(sheet), kind === "language" ? "name" : "title");
  else if (card && kind === "hotspot")
    goToField(childrenOf(rootOf(card), kind)[Number(name) - 1] ?? rootOf(card), "text");
  else if (card && (kind === "picture" || kind === "number")) goToField(rootOf(card), kind);
  else if (kind === "square" && board) goToField(board, "position");
  else if (kind === "square" && puzzle) goToField(rootOf(puzzle), "position");
  else if (kind === "format" && format) goToField(format);
  else if (kind === "museum" || kind === "logo") goToField(setupPlace("museum"), kind === "logo" ? kind : "name");
  else if (kind === "qr") goToField(setupPlace("take-home"), "link");
  else if (["square", "clock", "thrower"].includes(kind)) go("settings");
  else if (item?.labelKey) goToText(item.labelKey);
  else go("museum");
}

/** Red problems keep what is being edited from being shown as it now is. */
function isHeldBack({ lesson, scene = "" }: Aim): boolean {
  const sheet = sheetNamed("lesson", lesson) ?? sheetNamed("puzzle", /^puzzle:(.*)/.exec(scene)?.[1]);
  return (
    state().stalled || state().problems.some((each) => each.error && each.file === sheet?.file && !lacksWords(each))
  );
}

/** Why the picture is not simply that of what is being edited. */
function noteFor(aim: Aim, shown: Shown | undefined): string {
  const note = shown?.note ?? "";
  if (isHeldBack(aim)) return t(["absent", "unloaded"].includes(note) ? "preview.unfinished" : "preview.waits");
  const isEmpty = aim.key !== undefined && !wordsOf(aim.key);
  return !note || note === "unloaded" || !state().loaded || (note === "unseen" && isEmpty) ? "" : t(`preview.${note}`);
}

/** Asks for one picture at a time, and again for as long as anything has changed or moves. */
function usePicture(
  request: Record<string, unknown>,
  contentVersion: string,
): [Shown | undefined, string, (touch: [number, number]) => void] {
  const [shown, setShown] = useState<Shown>();
  const [trouble, setTrouble] = useState("");
  const loop = useRef({ request, running: false, stale: false, touches: [] as [number, number][] });
  const run = useCallback(async () => {
    const own = loop.current;
    own.stale = true;
    if (own.running) return;
    own.running = true;
    for (let last = performance.now(); own.stale || own.touches.length > 0;) {
      own.stale = false;
      const touch = own.touches.shift();
      const seconds = (performance.now() - last) / 1000;
      last = performance.now();
      try {
        const answer = await ask<Shown>(touch ? "preview" : "preview?unasked=yes", { ...own.request, touch, seconds });
        setShown((before) => ({
          ...answer,
          spoken: answer.spoken.length > 0 || touch ? answer.spoken : (before?.spoken ?? []),
        }));
        setTrouble("");
        own.stale ||= answer.busy;
      } catch (thrown) {
        setTrouble(explain(refusalOf(thrown)));
      }
    }
    own.running = false;
  }, []);
  const wanted = JSON.stringify(request);
  useEffect(() => {
    loop.current.request = JSON.parse(wanted) as Record<string, unknown>;
    void run();
  }, [wanted, contentVersion, run]);
  const touch = (at: [number, number]): void => {
    loop.current.touches.push(at);
    void run();
  };
  return [shown, trouble, touch];
}

export function Preview(): JSX.Element {
  const { aim: asked, textsVersion, outage } = useSnapshot();
  // A text's step or detail may have moved since its field got the focus.
  const aim = asked.key && ownerOf(asked.key) ? aimFor(asked.key) : asked;
  const [playing, setPlaying] = useState(false);
  const [screen, setScreen] = useState("own");
  const [aids, setAids] = useState<Record<string, boolean>>({});
  const [restarts, setRestarts] = useState(0);
  // The scene is set up again whenever anything but a text has changed and been loaded.
  const structure = useRef("");
  if (state().loaded)
    structure.current =
      String(state().stalled) +
      state()
        .documents.map((sheet) => (sheet.root.name === "language" ? "" : sheet.version.slice(-4)))
        .join("");
  const request = {
    ...aim,
    language: chosenLanguage().tag,
    screen: screens[screen],
    aids,
    turn: `${restarts} ${structure.current}`,
  };
  const [shown, trouble, touch] = usePicture(request, `${textsVersion} ${state().revision} ${String(outage?.reason)}`);
  const touchAt = (event: MouseEvent<HTMLImageElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    if (playing) touch([(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height]);
    else if (shown) goToItem(undefined, shown);
  };
  const press = (item: Item, within: Shown): void => {
    const [x, y, width, height] = item.box;
    if (playing) touch([x + width / 2, y + height / 2]);
    else if (item.key) goToText((item.key === within.standIn && aim.key) || item.key, item.language);
    else goToItem(item, within);
  };
  // In editing, a button that holds a text leads to that text, so only the text is offered.
  const holdsText = (item: Item): boolean =>
    !/^(card|lesson|puzzle|format|language|square):/.test(item.id) &&
    (shown?.items ?? []).some(
      ({ key, box: [x, y, width, height] }) =>
        key &&
        x + width / 2 > item.box[0] &&
        x + width / 2 < item.box[0] + item.box[2] &&
        y + height / 2 > item.box[1] &&
        y + height / 2 < item.box[1] + item.box[3],
    );
  const items = (shown?.items ?? [])
    .filter((item) => (playing ? item.target : item.key || !holdsText(item)))
    .sort((a, b) => Number(Boolean(a.key)) - Number(Boolean(b.key)));
  const note = trouble || (playing && !isHeldBack(aim) ? "" : noteFor(aim, shown));
  const percent = (part: number): string => `${100 * part}%`;
  return (
    <>
      <div className="row preview-controls">
        <span className="row buttons growing">
          <button aria-pressed={!playing} onClick={() => setPlaying(false)}>
            {t("pick")}
          </button>
          <button aria-pressed={playing} onClick={() => setPlaying(true)}>
            {t("play")}
          </button>
        </span>
        <Choice
          label={t("scene")}
          value={aim.scene && scenes.includes(aim.scene) ? aim.scene : ""}
          options={[["", t("scene.edited")], ...scenes.map((scene): [string, string] => [scene, t(`scene.${scene}`)])]}
          onChange={(scene) => scene && aimAt({ scene })}
        />
        <Choice
          label={t("preview-language")}
          value={chosenLanguage().tag}
          options={state().languages.map((each) => [each.tag, each.name])}
          onChange={(language) => update({ language })}
        />
      </div>
      {shown && (
        <div className="screen" role="group" aria-label={t("preview")} data-repeats={playing ? "" : undefined}>
          <img alt="" src={shown.image} onClick={touchAt} />
          {items.map((item, index) => (
            <button
              key={playing ? item.id : `${item.id}${item.key} ${index}`}
              data-item={item.id || item.key}
              aria-label={item.label || t("unnamed-item")}
              onClick={() => press(item, shown)}
              style={{
                left: percent(item.box[0]),
                top: percent(item.box[1]),
                width: percent(item.box[2]),
                height: percent(item.box[3]),
              }}
            />
          ))}
        </div>
      )}
      <p className={note ? "caption note" : "caption quiet"} dir="auto" role="status">
        {note ||
          (aids.speech && shown?.spoken.length
            ? `🔊 ${shown.spoken.join(" ")}`
            : t(playing ? "play-help" : "pick-help"))}{" "}
        {playing && (
          <button className="small" onClick={() => setRestarts(restarts + 1)}>
            {t("restart")}
          </button>
        )}
      </p>
      <details>
        <summary>{t("other-views")}</summary>
        <div className="row">
          <Choice
            label={t("screen")}
            value={screen}
            options={Object.keys(screens).map((name) => [name, t(`screen.${name}`)])}
            onChange={setScreen}
          />
          {aidNames.map((name) => (
            <Tick
              key={name}
              label={t(`aid.${name}`)}
              checked={aids[name] ?? false}
              onChange={(on) => setAids({ ...aids, [name]: on })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
