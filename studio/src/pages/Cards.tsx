// The cards: a photo, its label, its text and its hotspots.
import { KeyboardEvent, PointerEvent, useEffect, useRef, useState } from "react";
import { Sheet, Step } from "../api";
import { Children } from "../Children";
import {
  addStep,
  childrenOf,
  formOf,
  freeId,
  freeKey,
  idOf,
  keyStart,
  newTextStep,
  pictureAddress,
  Place,
  setStep,
  sheetsOf,
  valueAt,
  wordsOf,
} from "../content";
import { DropZone, Heading } from "../controls";
import { Fields } from "../Fields";
import { act, upload } from "../saving";
import { create, OpenSheet, Shelf } from "../Shelf";
import { aimAt, state, update } from "../store";
import { t } from "../words";

type Point = [number, number];

function fraction(part: number): string {
  return String(Math.round(Math.min(Math.max(part, 0), 1) * 1000) / 1000);
}

function hotspotSteps(card: Place, [x, y]: Point): Step[] {
  const key = freeKey(`${keyStart(card.file)}.detail-${childrenOf(card, "hotspot").length + 1}`);
  update({ wanted: key });
  return [
    newTextStep(key, t("new.hotspot")),
    addStep(card, {
      name: "hotspot",
      attributes: [
        ["x", fraction(x)],
        ["y", fraction(y)],
        ["text", key],
      ],
    }),
  ];
}

/** A click adds a hotspot. Each can be dragged, or moved with the arrow keys. */
function Photo({ card, picture }: { card: Place; picture: string }): JSX.Element {
  const image = useRef<HTMLImageElement>(null);
  const [dragged, setDragged] = useState<{ index: number; at: Point }>();
  const pointOf = (event: { clientX: number; clientY: number }): Point => {
    const box = image.current?.getBoundingClientRect() ?? new DOMRect();
    return [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
  };
  const placeOf = (spot: Place): Point => [
    Number(valueAt(spot, "x").replace(",", ".")),
    Number(valueAt(spot, "y").replace(",", ".")),
  ];
  const move = (spot: Place, to: () => Point) =>
    act(() => [setStep(spot, "x", fraction(to()[0])), setStep(spot, "y", fraction(to()[1]))]);
  const nudge = (event: KeyboardEvent, spot: Place): void => {
    const by = (
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as Record<
        string,
        Point | undefined
      >
    )[event.key];
    if (!by) return;
    event.preventDefault();
    void move(spot, () => [placeOf(spot)[0] + by[0] / 50, placeOf(spot)[1] + by[1] / 50]);
  };
  const drop = async (spot: Place, at: Point): Promise<void> => {
    await move(spot, () => at);
    setDragged(undefined);
  };
  return (
    <div className="photo">
      <img
        ref={image}
        alt={t("photo-help")}
        src={pictureAddress(picture, true)}
        onClick={(event) => {
          const at = pointOf(event);
          void act(() => hotspotSteps(card, at));
        }}
      />
      {childrenOf(card, "hotspot").map((spot, index) => {
        const [x, y] = dragged?.index === index ? dragged.at : placeOf(spot);
        const follow = (event: PointerEvent): void => {
          if (event.currentTarget.hasPointerCapture(event.pointerId)) setDragged({ index, at: pointOf(event) });
        };
        return (
          <button
            key={index}
            style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
            aria-label={t("move-hotspot", { number: index + 1 })}
            onKeyDown={(event) => nudge(event, spot)}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={follow}
            onPointerUp={() => dragged && void drop(spot, dragged.at)}
          >
            {index + 1}
          </button>
        );
      })}
    </div>
  );
}

function Card({ sheet }: { sheet: Sheet }): JSX.Element {
  const scene = `card:${idOf(sheet)}`;
  useEffect(() => aimAt({ scene }), [scene]);
  const card = { file: sheet.file, path: [] };
  const form = formOf("card");
  const picture = sheet.root.attributes.picture;
  const hotspot = (spot: Place, index: number): JSX.Element => (
    <div
      className="stack"
      onFocus={(event) => {
        event.stopPropagation();
        aimAt({ scene: `${scene}:hotspot:${index + 1}` });
      }}
    >
      <Fields place={spot} form={formOf("card", "hotspot")} only={["text", "title"]} />
      <details>
        <summary>{t("place-and-region")}</summary>
        <Fields place={spot} form={formOf("card", "hotspot")} except={["text", "title"]} />
      </details>
    </div>
  );
  return (
    <div className="stack" onFocus={() => aimAt({ scene })}>
      <OpenSheet sheet={sheet} title={wordsOf(sheet.root.attributes.title)}>
        <Fields place={card} form={form} only={["title", "text", "picture"]} />
        {picture && (state().loaded || !state().workingOn) && (
          <>
            <Photo card={card} picture={picture} />
            <p className="quiet">{t("photo-help")}</p>
          </>
        )}
        {picture && (
          <Children
            parent={card}
            form={formOf("card", "hotspot")}
            add={() => hotspotSteps(card, [0.5, 0.5])}
            show={hotspot}
          />
        )}
        <fieldset>
          <legend>{t("label")}</legend>
          <Fields place={card} form={form} except={["id", "order", "title", "text", "picture", "house", "lesson"]} />
        </fieldset>
        <fieldset>
          <legend>{t("ties")}</legend>
          <Fields place={card} form={form} only={["house", "lesson"]} />
        </fieldset>
        <Children parent={card} form={formOf("card", "source")} add={() => [addStep(card, { name: "source" })]} />
      </OpenSheet>
    </div>
  );
}

async function addCard(photo?: File): Promise<void> {
  const picture = photo ? (await upload("picture", photo))?.name : "";
  if (picture === undefined) return;
  const title = photo?.name.replace(/\.\w+$/, "").replace(/[_-]+/g, " ") || t("new.card");
  const id = freeId("card", title);
  const [titleKey, textKey] = [freeKey(`card.${id}.title`), freeKey(`card.${id}.text`)];
  update({ wanted: titleKey, language: "" });
  await create(
    id,
    {
      name: "card",
      attributes: [
        ["title", titleKey],
        ["text", textKey],
        ["picture", picture],
      ],
    },
    [newTextStep(titleKey, title), newTextStep(textKey, t("new.card-text"))],
  );
}

export function Cards({ open }: { open?: string }): JSX.Element {
  const sheet = sheetsOf("card").find((each) => idOf(each) === open);
  const listing = !sheet;
  useEffect(() => void (listing && aimAt({ scene: "explore" })), [listing]);
  if (sheet) return <Card key={sheet.file} sheet={sheet} />;
  const addAll = async (photos: File[]): Promise<void> => {
    for (const photo of photos) await addCard(photo);
  };
  return (
    <>
      <Heading title={t("page.cards")} line={t("cards-help")}>
        <button onClick={() => void addCard()}>{t("add.card")}</button>
      </Heading>
      <DropZone kind="picture" look="gold" label={t("choose-photo")} onFiles={(photos) => void addAll(photos)}>
        {t("drop-photo")}
      </DropZone>
      <Shelf kind="card" titleOf={(each) => wordsOf(each.root.attributes.title)} />
    </>
  );
}
