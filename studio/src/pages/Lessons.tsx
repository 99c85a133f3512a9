// The lessons: steps, each with pieces on the board, throws and a goal.
import { useEffect } from "react";
import { NewTree, Sheet } from "../api";
import { removeChild, swapChildren } from "../Children";
import {
  addStep,
  childOf,
  childrenOf,
  formOf,
  freeId,
  freeKey,
  idOf,
  keyStart,
  newTextStep,
  Place,
  problemsAt,
  setStep,
  sheetsOf,
  valueAt,
  wordsOf,
  setupPlace,
} from "../content";
import { Heading, OrderButtons, Problems } from "../controls";
import { Fields } from "../Fields";
import { go } from "../route";
import { act } from "../saving";
import { create, OpenSheet, Shelf, Verdict } from "../Shelf";
import { aimAt, update } from "../store";
import { t } from "../words";

function newStep(key: string, position: string): NewTree {
  return {
    name: "step",
    attributes: [
      ["text", key],
      ["position", position],
      ["throws", "2"],
    ],
    children: [{ name: "goal", attributes: [["kind", "move"]] }],
  };
}

/** The start of the shortest game, as something to begin from. */
function firstPosition(): string {
  const format = childrenOf(setupPlace("formats"), "format")[0];
  return format ? valueAt(format, "start") : "";
}

function Lesson({ sheet, open }: { sheet: Sheet; open: number }): JSX.Element {
  const id = idOf(sheet);
  const lesson = { file: sheet.file, path: [] };
  const steps = childrenOf(lesson, "step");
  const index = Math.min(open, steps.length - 1);
  const step = steps[index];
  useEffect(() => aimAt({ lesson: id, step: index }), [id, index]);
  const form = formOf("lesson", "step");
  // A step with no position of its own has the one before it.
  const positionAt = (last: number): string =>
    steps
      .slice(0, last + 1)
      .map((each) => valueAt(each, "position"))
      .filter(Boolean)
      .at(-1) ?? firstPosition();
  const show = (wanted: number): void => go("lessons", id, wanted);
  const add = async (): Promise<void> => {
    const key = freeKey(`${keyStart(sheet.file)}.${steps.length + 1}`);
    if (await act(() => [newTextStep(key, t("new.step")), addStep(lesson, newStep(key, positionAt(steps.length)))]))
      show(steps.length);
  };
  // Steps that borrow a position get their own first, so that moving one does not change another.
  const settlePositions = async (): Promise<boolean> =>
    steps.every((each) => valueAt(each, "position")) ||
    act(() =>
      steps.flatMap((each, at) => (valueAt(each, "position") ? [] : [setStep(each, "position", positionAt(at))])),
    );
  const swap = async (moved: Place, other: number): Promise<void> => {
    if ((await settlePositions()) && (await swapChildren(moved, steps[other]))) show(other);
  };
  const remove = async (removed: Place): Promise<void> => {
    if (await settlePositions()) await removeChild(removed, form);
  };
  const name = `${t("element.step")} ${index + 1}`;
  const goal = step && childOf(step, "goal");
  return (
    <OpenSheet sheet={sheet} title={wordsOf(sheet.root.attributes.title)}>
      <details open={steps.length <= 1}>
        <summary>{t("lesson-names")}</summary>
        <Fields place={lesson} form={formOf("lesson")} except={["id", "order"]} />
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
      {step && goal && (
        <section key={`${index} of ${steps.length}`} className="panel stack" aria-label={name}>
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
          <Fields place={step} form={form} only={["text", "position"]} inherited={{ position: positionAt(index) }} />
          <div className="halves">
            <Fields place={step} form={form} only={["throws"]} />
            <Fields place={goal} form={formOf("lesson", "step", "goal")} only={["kind"]} inherited={{ kind: "read" }} />
          </div>
          <div>
            <Verdict sheet={sheet} child={index} good={t("reachable")} />
            <Problems problems={[...problemsAt(step, ""), ...problemsAt(goal, "")]} element="step" />
          </div>
          {valueAt(goal, "kind") === "touch" && (
            <Fields place={goal} form={formOf("lesson", "step", "goal")} only={["squares"]} />
          )}
          <Fields place={step} form={form} only={["success", "retry"]} />
          <details>
            <summary>{t("more")}</summary>
            <div className="stack">
              <Fields place={step} form={form} except={["text", "position", "throws", "success", "retry"]} />
              {!goal.absent && (
                <Fields
                  place={goal}
                  form={formOf("lesson", "step", "goal")}
                  except={valueAt(goal, "kind") === "touch" ? ["kind", "squares"] : ["kind"]}
                />
              )}
            </div>
          </details>
        </section>
      )}
    </OpenSheet>
  );
}

function addLesson(): Promise<void> {
  const id = freeId("lesson", t("new.lesson"));
  const [title, text] = [freeKey(`lesson.${id}.title`), freeKey(`lesson.${id}.1`)];
  const chapter = sheetsOf("lesson").at(-1)?.root.attributes.chapter ?? "";
  update({ wanted: title, language: "" });
  return create(
    id,
    {
      name: "lesson",
      attributes: [
        ["title", title],
        ["chapter", chapter],
        ["picture", "lessons/path"],
      ],
      children: [newStep(text, firstPosition())],
    },
    [newTextStep(title, t("new.lesson")), newTextStep(text, t("new.step"))],
  );
}

export function Lessons({ open, step }: { open?: string; step?: string }): JSX.Element {
  const sheet = sheetsOf("lesson").find((each) => idOf(each) === open);
  const listing = !sheet;
  useEffect(() => void (listing && aimAt({ scene: "lessons" })), [listing]);
  if (sheet) return <Lesson key={sheet.file} sheet={sheet} open={Number(step) || 0} />;
  return (
    <>
      <Heading title={t("page.lessons")} line={t("lessons-help")}>
        <button className="gold" onClick={() => void addLesson()}>
          {t("add.lesson")}
        </button>
      </Heading>
      <Shelf
        kind="lesson"
        titleOf={(each) => wordsOf(each.root.attributes.title)}
        canRemove={() => sheetsOf("lesson").length > 1}
      />
    </>
  );
}
