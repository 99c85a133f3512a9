// One lesson: its steps, each with pieces on the board, throws and a goal, and its place on the map.
import { FormEvent, useEffect, useState } from "react";
import { act } from "../actions";
import { NewTree, Sheet, Step } from "../api";
import { chapters, isOnMap, joinNamedSteps, joinSteps, nameOfChapter } from "../chapters";
import { swapStep } from "../Children";
import {
  childOf,
  childrenOf,
  formOf,
  idOf,
  idOfPlace,
  Place,
  problemsAt,
  rootOf,
  setupPlace,
  valueAt,
} from "../content";
import { Choice, OrderButtons, Problems } from "../controls";
import { Fields } from "../Fields";
import { follow, go, goToText } from "../route";
import { OpenSheet, Verdict } from "../Shelf";
import { addStep, freeKey, goalFields, keyStart, setStep, stepOn } from "../steps";
import { aimAt } from "../store";
import { attributeId } from "../targets";
import { fieldName, t } from "../words";

/** A step with no position of its own has the one before it. A lesson begins from the start of the first game. */
function positionAfter(steps: Place[]): string {
  const format = childrenOf(setupPlace("formats"), "format")[0];
  const positions = steps.map((step) => valueAt(step, "position"));
  return positions.filter(Boolean).at(-1) ?? (format ? valueAt(format, "start") : "");
}

export function newStep(text: string, before: Place[]): NewTree {
  return {
    name: "step",
    attributes: Object.entries({ text, position: positionAfter(before), throws: "2" }),
    children: [{ name: "goal", attributes: [["kind", "move"]] }],
  };
}

/** Steps that borrow a position get their own, so that moving one does not change another. */
function ownPositionSteps(lesson: Place): Step[] {
  const steps = childrenOf(lesson, "step");
  return steps.flatMap((step, index) =>
    valueAt(step, "position") ? [] : [setStep(step, "position", positionAfter(steps.slice(0, index)))],
  );
}

const newChapter = "new chapter";

function ChapterField({ lesson }: { lesson: Place }): JSX.Element {
  const [name, setName] = useState<string>();
  const label = fieldName("lesson", "chapter");
  const named = chapters().flatMap((chapter, index): [string, string][] =>
    chapter.key ? [[chapter.key, nameOfChapter(chapter, index)]] : [],
  );
  const choose = (key: string): void => {
    setName(key === newChapter ? "" : undefined);
    if (key !== newChapter) void act(`chapter ${key}`, () => joinSteps(lesson.file, key));
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void act("new chapter", () => joinNamedSteps(lesson.file, name ?? "")).then((done) => done && setName(undefined));
  };
  return (
    <form className="row" data-field="lesson.chapter" data-id={attributeId(lesson, "chapter")} onSubmit={submit}>
      <strong>{label}</strong>
      <Choice
        label={label}
        value={name === undefined ? valueAt(lesson, "chapter") : newChapter}
        options={[...named, ["", t("no-chapter")], [newChapter, t("new-chapter")]]}
        onChange={choose}
      />
      {name !== undefined && (
        <>
          <input
            type="text"
            dir="auto"
            autoFocus
            aria-label={t("chapter-name")}
            placeholder={t("chapter-name")}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <button disabled={!name.trim()}>{t("join-chapter")}</button>
        </>
      )}
      <Problems problems={problemsAt(lesson, "chapter")} />
    </form>
  );
}

function StepFields({ step, position }: { step: Place; position: string }): JSX.Element {
  const form = formOf("lesson", "step");
  const goal = childOf(step, "goal");
  const goalForm = formOf("lesson", "step", "goal");
  const kind = valueAt(goal, "kind") || "read";
  // Whatever narrows the goal is in plain sight.
  const inSight = ["from", "squares", "reason"].filter(
    (name) =>
      valueAt(goal, name) || (name === "squares" && kind === "touch") || (name === "reason" && kind === "refused"),
  );
  const [narrowing, setNarrowing] = useState(false);
  const offered = goalFields(kind).filter((name) => !inSight.includes(name));
  return (
    <>
      <Fields place={step} form={form} only={["text", "position"]} inherited={{ position }} />
      <div className="halves" data-id={attributeId(step, "")}>
        <Fields place={step} form={form} only={["throws"]} />
        <div data-id={attributeId(goal, "")}>
          <Fields place={goal} form={goalForm} only={["kind"]} inherited={{ kind }} />
        </div>
      </div>
      <div>
        <Verdict place={step} good={t("reachable")} />
        <Problems problems={[...problemsAt(step, ""), ...problemsAt(goal, "")]} />
      </div>
      <Fields
        place={goal}
        form={goalForm}
        only={["reason", "from", "squares"].filter(
          (name) => inSight.includes(name) || (narrowing && offered.includes(name)),
        )}
      />
      {!narrowing && offered.length > 0 && (
        <div>
          <button className="small" onClick={() => setNarrowing(true)}>
            {t("narrow-goal")}
          </button>
        </div>
      )}
      <Fields place={step} form={form} only={["success", "retry"]} />
      <details>
        <summary>{t("more")}</summary>
        <Fields place={step} form={form} except={["text", "position", "throws", "success", "retry"]} />
      </details>
    </>
  );
}

export function Lesson({ sheet, open }: { sheet: Sheet; open: number }): JSX.Element {
  const id = idOf(sheet);
  const lesson = rootOf(sheet);
  const steps = childrenOf(lesson, "step");
  const index = Math.min(open, steps.length - 1);
  const step = steps[index];
  useEffect(() => aimAt({ lesson: id, step: index }), [id, index]);
  const show = (wanted: number): void => go("lessons", id, wanted);
  const add = (): Promise<void> => {
    let key = "";
    const addSteps = (): Step[] => {
      const before = childrenOf(lesson, "step");
      key = freeKey(`${keyStart(sheet.file)}.${before.length + 1}`);
      return [addStep(lesson, newStep(key, before))];
    };
    return follow(act("add step", addSteps), () => goToText(key));
  };
  const swap = (moved: Place, other: number): Promise<void> =>
    follow(
      act("move step", () => [...ownPositionSteps(lesson), swapStep(moved, steps[other])]),
      () => show(other),
    );
  const remove = (removed: Place): Promise<boolean> =>
    act("remove step", () => [...ownPositionSteps(lesson), stepOn(removed, "remove")]);
  const name = `${t("element.step")} ${index + 1}`;
  return (
    <OpenSheet sheet={sheet}>
      <Fields place={lesson} form={formOf("lesson")} only={["title"]} />
      <details>
        <summary>{t("lesson-names")}</summary>
        <div className="stack">
          {isOnMap(sheet) && <ChapterField lesson={lesson} />}
          <Fields place={lesson} form={formOf("lesson")} except={["id", "order", "title", "chapter"]} />
        </div>
      </details>
      <div className="row" role="group" aria-label={t("steps")}>
        <strong>{t("steps")}</strong>
        {steps.map((_, each) => (
          <button key={each} aria-pressed={each === index} onClick={() => show(each)}>
            {each + 1}
          </button>
        ))}
        <button onClick={() => void add()}>{t("add.step")}</button>
      </div>
      {step && (
        <section
          key={idOfPlace(step)}
          className="panel stack"
          aria-label={name}
          onFocus={({ target }) => target.closest(".text") ?? aimAt({ lesson: id, step: index })}
        >
          <div className="row spread">
            <h3>{name}</h3>
            <OrderButtons
              name={name}
              index={index}
              count={steps.length}
              onSwap={(other) => void swap(step, other)}
              onRemove={steps.length > 1 ? () => void remove(step) : undefined}
            />
          </div>
          <StepFields step={step} position={positionAfter(steps.slice(0, index))} />
        </section>
      )}
    </OpenSheet>
  );
}
