// The lessons in their chapters, as on the map.
import { useEffect } from "react";
import { act } from "../actions";
import { Step } from "../api";
import { chapters, hasNamesake, isOnMap, moveChapterSteps, moveLessonSteps, nameOfChapter } from "../chapters";
import { chosenLanguage, sheetNamed, sheetsOf } from "../content";
import { Heading, OrderButtons } from "../controls";
import { follow, goToText } from "../route";
import { Gone, ShelfRow } from "../Shelf";
import { createStep, freeId, freeKey } from "../steps";
import { aimAt } from "../store";
import { t } from "../words";
import { Lesson, newStep } from "./Lesson";

function addLesson(): Promise<void> {
  let title = "";
  const steps = (): Step[] => {
    const id = freeId("lesson", "new-lesson");
    const chapter = chapters().at(-1)?.key;
    title = freeKey(`lesson.${id}.title`);
    const attributes = Object.entries({ title, ...(chapter ? { chapter } : {}), picture: "lessons/path" });
    return [createStep(id, { name: "lesson", attributes, children: [newStep(freeKey(`lesson.${id}.1`), [])] })];
  };
  return follow(act("add lesson", steps), () => goToText(title));
}

export function Lessons({ open, step }: { open?: string; step?: string }): JSX.Element {
  const sheet = sheetNamed("lesson", open);
  const listing = !sheet;
  useEffect(() => void (listing && aimAt({ scene: "lessons" })), [listing]);
  if (sheet) return <Lesson key={sheet.file} sheet={sheet} open={Number(step) || 0} />;
  const all = chapters();
  const lessons = all.flatMap((chapter) => chapter.lessons);
  const ways = sheetsOf("lesson").filter((lesson) => !isOnMap(lesson));
  return (
    <>
      <Heading title={t("page.lessons")} line={t("lessons-help")}>
        <button className="gold" onClick={() => void addLesson()}>
          {t("add.lesson")}
        </button>
      </Heading>
      <Gone open={open} />
      {all.map((chapter, index) => {
        const name = nameOfChapter(chapter, index);
        return (
          <section key={chapter.key || index} className="panel" aria-label={name}>
            <div className="row spread">
              <h3>{name}</h3>
              <span className="row">
                {chapter.key && (
                  <button
                    className="small"
                    aria-label={`${t("rename")}: ${name}`}
                    onClick={() => goToText(chapter.key)}
                  >
                    {t("rename")}
                  </button>
                )}
                <OrderButtons
                  name={`${t("element.chapter")} ${name}`}
                  index={index}
                  count={all.length}
                  onSwap={(other) => void act("move chapter", () => moveChapterSteps(index, other))}
                  onRemove={null}
                />
              </span>
            </div>
            {hasNamesake(chapter.key, chosenLanguage().tag) && <p className="problem">{t("chapter-namesake")}</p>}
            <ul className="shelf">
              {chapter.lessons.map((lesson) => (
                <ShelfRow
                  key={lesson.file}
                  sheet={lesson}
                  index={lessons.indexOf(lesson)}
                  count={lessons.length}
                  canRemove={lessons.length > 1}
                  moveSteps={(by) => moveLessonSteps(lesson.file, by)}
                />
              ))}
            </ul>
          </section>
        );
      })}
      {ways.length > 0 && (
        <section className="panel" aria-label={t("off-map")}>
          <h3>{t("off-map")}</h3>
          <ul className="shelf">
            {ways.map((lesson) => (
              <ShelfRow key={lesson.file} sheet={lesson} index={0} count={1} canRemove moveSteps={() => []} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
