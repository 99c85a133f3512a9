// The museum's own pictures, recordings and fonts, with where each is used.
import { ReactNode } from "react";
import { act, tellOfRemoval } from "../actions";
import { Step } from "../api";
import { childrenOf, fileName, photoNamed, Use, uses, valueAt, wordsOf } from "../content";
import { Heading, Problems, RemoveButton, Thumb } from "../controls";
import { nameOfLanguage, nameOfPlace, nameOfText, nameOfUse, shortened } from "../names";
import { goToField, goToText } from "../route";
import { changeSteps } from "../steps";
import { now, state } from "../store";
import { t } from "../words";

function usesOfPicture(file: string): Use[] {
  return uses().filter(({ type, value }) => type === "picture" && photoNamed(value) === file);
}

function familiesIn(file: string): string[] {
  return (state().facts.families[file] ?? []).map((family) => family.toLowerCase());
}

function usesOfFont(file: string): Use[] {
  return uses().filter(({ type, value }) => type === "font" && familiesIn(file).includes(value.toLowerCase()));
}

/** A family stays in use for as long as one of its files is left. */
function usesEndedByFont(file: string): Use[] {
  const left = state().fonts.flatMap((other) => (other === file ? [] : familiesIn(other)));
  return usesOfFont(file).filter(({ value }) => !left.includes(value.toLowerCase()));
}

interface RowProps {
  file: string;
  name: string;
  picture?: ReactNode;
  /** Each is a name and the way there. */
  places: [string, () => void][];
  /** The attributes that are cleared with it. */
  ended?: (file: string) => Use[];
}

function FileRow({ file, name, picture, places, ended = () => [] }: RowProps): JSX.Element {
  const steps = (): Step[] => [
    ...ended(file).flatMap(({ place, attribute }) => changeSteps(place, attribute, "")),
    { op: "delete", file },
  ];
  const remove = async (): Promise<void> => {
    const details = ended(file)
      .flatMap(({ place }) => childrenOf(place, "hotspot"))
      .map((spot) => t("named", { kind: nameOfPlace(spot), title: shortened(wordsOf(valueAt(spot, "text"))) }));
    if (await act(`remove ${file}`, steps)) tellOfRemoval(name, details);
  };
  return (
    <li data-id={file}>
      {picture}
      <div className="growing">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <div className="row quiet">
          {places.length === 0 && t("unused")}
          {places.map(([where, goThere], index) => (
            <button key={index} className="link" onClick={goThere}>
              {where}
            </button>
          ))}
        </div>
        <Problems problems={state().problems.filter((problem) => problem.file === file)} />
      </div>
      <RemoveButton name={name} onRemove={() => void remove()} />
    </li>
  );
}

function waysTo(all: Use[]): RowProps["places"] {
  return all.map((use) => [nameOfUse(use), () => goToField(use.place, use.attribute)]);
}

export function Fonts(): JSX.Element {
  return (
    <ul className="shelf">
      {state().fonts.map((file) => (
        <FileRow
          key={file}
          file={file}
          name={fileName(file)}
          places={waysTo(usesOfFont(file))}
          ended={usesEndedByFont}
        />
      ))}
    </ul>
  );
}

function Recordings(): JSX.Element {
  const spoken = new Map(
    [...now().rows.values()].flatMap(({ key, texts }) =>
      Object.entries(texts).map(([tag, text]) => [text?.recording, { key, tag }] as const),
    ),
  );
  return (
    <ul className="shelf">
      {state().recordings.map((file) => {
        const text = spoken.get(file);
        if (!text) return <FileRow key={file} file={file} name={fileName(file)} places={[]} />;
        const { key, tag } = text;
        const name = `${shortened(now().rows.get(key)?.texts[tag]?.forms.other ?? wordsOf(key))} (${nameOfLanguage(tag)})`;
        return <FileRow key={file} file={file} name={name} places={[[nameOfText(key), () => goToText(key, tag)]]} />;
      })}
    </ul>
  );
}

export function Files(): JSX.Element {
  const { photos, recordings, fonts } = state();
  const section = (kind: string, count: number, list: JSX.Element): JSX.Element => (
    <section className="panel" aria-label={t(`files.${kind}`)}>
      <h3>{t(`files.${kind}`)}</h3>
      {count > 0 ? list : <p className="quiet">{t(`files.no-${kind}`)}</p>}
    </section>
  );
  const pictures = photos.map((file) => (
    <FileRow
      key={file}
      file={file}
      name={fileName(file)}
      picture={<Thumb picture={fileName(file)} />}
      places={waysTo(usesOfPicture(file))}
      ended={usesOfPicture}
    />
  ));
  return (
    <>
      <Heading title={t("page.files")} line={t("files-help")} />
      {section("pictures", photos.length, <ul className="shelf">{pictures}</ul>)}
      {section("recordings", recordings.length, <Recordings />)}
      {section("fonts", fonts.length, <Fonts />)}
    </>
  );
}
