// The exhibit as the kiosk paints it, to play or to pick things from.
import { MouseEvent, useCallback, useEffect, useRef, useState } from "react";
import { ask, asRefusal } from "./api";
import { chosenLanguage, idOf, sheetsOf, sheetUsing } from "./content";
import { Choice, Tick } from "./controls";
import { go, goToSheet, goToText } from "./route";
import { aimAt, state, update, useSnapshot } from "./store";
import { explain, t } from "./words";

interface Item {
  id: string;
  key: string;
  label: string;
  target: boolean;
  box: [number, number, number, number];
}

interface Shown {
  image: string;
  items: Item[];
  busy: boolean;
  lesson: string;
  puzzle: string;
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
  "access",
  "language",
  "idle",
];
const aidNames = ["contrast", "large", "still", "speech"];

/** Opens the place where an item that is not a text is edited. */
function goToItem(item: Item | undefined, shown: Shown): void {
  const [kind = "", name = ""] = item?.id.split(":") ?? [];
  const named = (of: string, id: string) => sheetsOf(of).find((sheet) => idOf(sheet) === id);
  const card =
    kind === "picture" || kind === "hotspot" || kind === "number"
      ? shown.items.map((each) => sheetUsing(each.key)).find(Boolean)
      : undefined;
  const board = kind === "square" ? (named("lesson", shown.lesson) ?? named("puzzle", shown.puzzle)) : undefined;
  const sheet = named(kind, name) ?? card ?? board;
  if (sheet) goToSheet(sheet);
  else go(["format", "square", "qr", "clock", "thrower"].includes(kind) ? "settings" : "museum");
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
        setTrouble(explain(asRefusal(thrown)));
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
  const { aim, textsVersion } = useSnapshot();
  const [playing, setPlaying] = useState(false);
  const [screen, setScreen] = useState("own");
  const [aids, setAids] = useState<Record<string, boolean>>({});
  const [restarts, setRestarts] = useState(0);
  // The scene is set up again whenever anything but a text has changed and been loaded.
  const structure = useRef("");
  if (state().loaded)
    structure.current = state()
      .documents.map((sheet) => (sheet.root.name === "language" ? "" : sheet.version.slice(0, 4)))
      .join("");
  const request = {
    ...aim,
    language: chosenLanguage().tag,
    screen: screens[screen],
    aids,
    turn: `${restarts} ${structure.current}`,
  };
  const [shown, trouble, touch] = usePicture(request, `${textsVersion} ${state().revision}`);
  const touchAt = (event: MouseEvent<HTMLImageElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    if (playing) touch([(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height]);
    else if (shown) goToItem(undefined, shown);
  };
  const press = (item: Item, within: Shown): void => {
    const [x, y, width, height] = item.box;
    if (playing) touch([x + width / 2, y + height / 2]);
    else if (item.key) goToText(item.key === within.standIn && "key" in aim ? aim.key : item.key);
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
  const percent = (part: number): string => `${100 * part}%`;
  return (
    <>
      <div className="row spread">
        <span className="row">
          <button aria-pressed={!playing} onClick={() => setPlaying(false)}>
            {t("pick")}
          </button>
          <button aria-pressed={playing} onClick={() => setPlaying(true)}>
            {t("play")}
          </button>
          {playing && <button onClick={() => setRestarts(restarts + 1)}>{t("restart")}</button>}
        </span>
        <Choice
          label={t("preview-language")}
          value={chosenLanguage().tag}
          options={state().languages.map((each) => [each.tag, each.name])}
          onChange={(language) => update({ language })}
        />
      </div>
      {shown && (
        <div className="screen" role="group" aria-label={t("preview")}>
          <img alt="" src={shown.image} onClick={touchAt} />
          {items.map((item, index) => (
            <button
              key={playing ? item.id : `${item.id}${item.key} ${index}`}
              data-item={item.id || item.key}
              aria-label={item.label || item.id}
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
      <p className="quiet" dir="auto" role="status">
        {trouble ||
          (aids.speech && shown?.spoken.length
            ? `🔊 ${shown.spoken.join(" ")}`
            : t(playing ? "play-help" : "pick-help"))}
      </p>
      <div className="row">
        <Choice
          label={t("scene")}
          value={"scene" in aim && scenes.includes(aim.scene) ? aim.scene : ""}
          options={[["", t("scene.edited")], ...scenes.map((scene): [string, string] => [scene, t(`scene.${scene}`)])]}
          onChange={(scene) => scene && aimAt({ scene })}
        />
        <Choice
          label={t("screen")}
          value={screen}
          options={Object.keys(screens).map((name) => [name, t(`screen.${name}`)])}
          onChange={setScreen}
        />
      </div>
      <div className="row">
        {aidNames.map((name) => (
          <Tick
            key={name}
            label={t(`aid.${name}`)}
            checked={aids[name] ?? false}
            onChange={(on) => setAids({ ...aids, [name]: on })}
          />
        ))}
      </div>
    </>
  );
}
