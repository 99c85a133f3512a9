// The cards: a photo, its label, its text and its hotspots.
import { KeyboardEvent, PointerEvent, useEffect, useRef, useState } from "react";
import { act, upload } from "../actions";
import { Sheet, Step } from "../api";
import { Children } from "../Children";
import {
  childrenOf,
  chosenLanguage,
  formOf,
  idOf,
  idOfPlace,
  pictureAddress,
  Place,
  rootOf,
  sheetNamed,
  valueAt,
} from "../content";
import { DropZone, Heading } from "../controls";
import { Fields } from "../Fields";
import { nameOfPlace } from "../names";
import { follow, goToField, goToText } from "../route";
import { useField } from "../saving";
import { Gone, OpenSheet, Shelf } from "../Shelf";
import { addStep, createStep, freeId, freeKey, keyStart, newTextStep } from "../steps";
import { aimAt } from "../store";
import { t } from "../words";

type Point = [number, number];

function fraction(part: number): string {
  return String(Math.round(Math.min(Math.max(part, 0), 1) * 1000) / 1000);
}

function pointIn(photo: Element | null, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const box = photo?.getBoundingClientRect() ?? new DOMRect();
  return [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
}

function addHotspot(card: Place, [x, y]: Point): void {
  let text = "";
  const steps = (): Step[] => {
    text = freeKey(`${keyStart(card.file)}.detail-${childrenOf(card, "hotspot").length + 1}`);
    return [addStep(card, { name: "hotspot", attributes: Object.entries({ x: fraction(x), y: fraction(y), text }) })];
  };
  void follow(act(`add hotspot ${x.toFixed(1)} ${y.toFixed(1)}`, steps), () => goToText(text));
}

/** The place nearest the middle that no detail covers. */
function freeSpot(card: Place): Point {
  const taken = childrenOf(card, "hotspot").map((spot) =>
    ["x", "y"].map((name) => Number(valueAt(spot, name).replace(",", "."))),
  );
  const lines = [0.5, 0.32, 0.68, 0.14, 0.86];
  const spots = lines
    .flatMap((y) => lines.map((x): Point => [x, y]))
    .sort((a, b) => Math.hypot(a[0] - 0.5, a[1] - 0.5) - Math.hypot(b[0] - 0.5, b[1] - 0.5));
  return (
    spots.find(([x, y]) => taken.every(([left = 0, top = 0]) => Math.hypot(x - left, y - top) > 0.09)) ?? [0.5, 0.5]
  );
}

const arrows: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** It can be dragged, or moved with the arrow keys. A click leads to its text. */
function Hotspot({ place, number }: { place: Place; number: number }): JSX.Element {
  const { values, change } = useField({ kind: "attributes", place, names: ["x", "y"] }, nameOfPlace(place));
  const [dragged, setDragged] = useState<Point>();
  const press = useRef({ x: 0, y: 0, drags: false });
  const [x, y] = dragged ?? [Number(values.x?.replace(",", ".")), Number(values.y?.replace(",", "."))];
  const move = (to: Point): void => change({ x: fraction(to[0]), y: fraction(to[1]) });
  const nudge = (event: KeyboardEvent): void => {
    const by = arrows[event.key];
    press.current.drags = false;
    if (!by) return;
    event.preventDefault();
    move([x + by[0] / 50, y + by[1] / 50]);
  };
  const grab = (event: PointerEvent): void => {
    press.current = { x: event.clientX, y: event.clientY, drags: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    press.current.drags ||= Math.hypot(event.clientX - press.current.x, event.clientY - press.current.y) > 3;
    if (press.current.drags) setDragged(pointIn(event.currentTarget.parentElement, event));
  };
  const drop = (): void => {
    if (dragged) move(dragged);
    setDragged(undefined);
  };
  return (
    <button
      style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
      aria-label={t("move-hotspot", { number })}
      onKeyDown={nudge}
      onPointerDown={grab}
      onPointerMove={drag}
      onPointerUp={drop}
      onClick={() => press.current.drags || goToField(place, "text")}
    >
      {number}
    </button>
  );
}

function Card({ sheet }: { sheet: Sheet }): JSX.Element {
  const scene = `card:${idOf(sheet)}`;
  useEffect(() => aimAt({ scene }), [scene]);
  const card = rootOf(sheet);
  const form = formOf("card");
  const picture = sheet.root.attributes.picture;
  const hotspot = (spot: Place): JSX.Element => (
    <>
      <Fields place={spot} form={formOf("card", "hotspot")} only={["text", "title"]} />
      <details>
        <summary>{t("place-and-region")}</summary>
        <Fields place={spot} form={formOf("card", "hotspot")} except={["text", "title"]} />
      </details>
    </>
  );
  const addSource = (): Promise<void> =>
    follow(
      act("add source", () => [addStep(card, { name: "source" })]),
      () => goToField(childrenOf(card, "source").at(-1) ?? card),
    );
  return (
    <OpenSheet sheet={sheet}>
      <Fields place={card} form={form} only={["title", "text"]} />
      <div className="stack" onFocus={() => aimAt({ scene })}>
        <Fields place={card} form={form} only={["picture"]} />
      </div>
      {picture && (
        <>
          <div className="photo">
            <img
              alt={t("photo-help")}
              src={pictureAddress(picture, true)}
              onClick={(event) => addHotspot(card, pointIn(event.currentTarget, event))}
            />
            {childrenOf(card, "hotspot").map((spot, index) => (
              <Hotspot key={idOfPlace(spot)} place={spot} number={index + 1} />
            ))}
          </div>
          <p className="quiet">{t("photo-help")}</p>
        </>
      )}
      <Children
        parent={card}
        form={formOf("card", "hotspot")}
        onAdd={picture ? () => addHotspot(card, freeSpot(card)) : undefined}
        show={hotspot}
      />
      <fieldset>
        <legend>{t("label")}</legend>
        <Fields
          place={card}
          form={form}
          except={["id", "order", "title", "text", "picture", "house", "lesson", "ways"]}
        />
      </fieldset>
      <fieldset>
        <legend>{t("ties")}</legend>
        <Fields place={card} form={form} only={["house", "lesson", "ways"]} />
      </fieldset>
      <Children parent={card} form={formOf("card", "source")} onAdd={() => void addSource()} />
    </OpenSheet>
  );
}

/** Gives the key of its title. A photo's name is its first title. */
async function addCard(photo?: File): Promise<string | undefined> {
  const picture = photo ? (await upload("picture", photo))?.name : "";
  if (picture === undefined) return undefined;
  const words =
    photo?.name
      .replace(/\.\w+$/, "")
      .replace(/[_\s-]+/g, " ")
      .trim() ?? "";
  let title = "";
  const steps = (): Step[] => {
    const id = freeId("card", words);
    title = freeKey(`card.${id}.title`);
    const attributes = Object.entries({ title, text: freeKey(`card.${id}.text`), ...(picture ? { picture } : {}) });
    return [
      ...(words ? [newTextStep(chosenLanguage().tag, title, words)] : []),
      createStep(id, { name: "card", attributes }),
    ];
  };
  return (await act(`add card ${picture}`, steps)) ? title : undefined;
}

/** One new card is opened. Several are left in the list. */
function addCards(photos: (File | undefined)[]): void {
  let title: string | undefined;
  const addAll = async (): Promise<boolean> => {
    for (const photo of photos) title = await addCard(photo);
    return photos.length === 1;
  };
  void follow(addAll(), () => title && goToText(title, "", true));
}

export function Cards({ open }: { open?: string }): JSX.Element {
  const sheet = sheetNamed("card", open);
  const listing = !sheet;
  useEffect(() => void (listing && aimAt({ scene: "explore" })), [listing]);
  if (sheet) return <Card key={sheet.file} sheet={sheet} />;
  return (
    <>
      <Heading title={t("page.cards")} line={t("cards-help")}>
        <button onClick={() => addCards([undefined])}>{t("add.card")}</button>
      </Heading>
      <Gone open={open} />
      <DropZone kind="picture" look="gold" label={t("choose-photo")} onFiles={addCards}>
        {t("drop-photo")}
      </DropZone>
      <Shelf kind="card" />
    </>
  );
}
