// A list of elements within a file, such as a card's hotspots, with the buttons that add, order and remove them.
import { ReactNode } from "react";
import { Form, Step } from "./api";
import { childrenOf, forgetStep, keysIn, Place, problemsAt, stepOn, treeAt } from "./content";
import { LineInput, OrderButtons, Problems } from "./controls";
import { Fields } from "./Fields";
import { act, save, unsavedValue } from "./saving";
import { t } from "./words";

export function removeChild(place: Place, form: Form): Promise<boolean> {
  const tree = treeAt(place);
  return act(() => [stepOn(place, "remove"), forgetStep(tree ? keysIn(tree, form) : [])]);
}

export function swapChildren(place: Place, other: Place | undefined): Promise<boolean> {
  return act(() => [stepOn(place, "swap", { other: other?.path.at(-1) })]);
}

function Words({ place, label }: { place: Place; label: string }): JSX.Element {
  const field = { id: `${place.file} ${String(place.path)}`, label, saved: () => treeAt(place)?.text ?? "" };
  const change = (value: string, delay?: number): void =>
    save(field, value, (was) => [stepOn(place, "words", { value, was })], delay);
  return (
    <div className="field">
      <LineInput
        id={field.id}
        label={label}
        value={unsavedValue<string>(field.id) ?? field.saved()}
        invalid={false}
        onChange={change}
      />
    </div>
  );
}

interface Props {
  parent: Place;
  form: Form;
  add: () => Step[];
  /** In the place of all of its fields. */
  show?: (place: Place, index: number) => ReactNode;
}

export function Children({ parent, form, add, show }: Props): JSX.Element {
  const places = childrenOf(parent, form.name);
  return (
    <>
      {places.map((place, index) => {
        const name = `${t(`element.${form.name}`)} ${index + 1}`;
        return (
          <section key={`${String(place.path)} of ${places.length}`} className="panel stack" aria-label={name}>
            <div className="row spread">
              <h3>{name}</h3>
              <OrderButtons
                name={name}
                index={index}
                count={places.length}
                onSwap={(other) => void swapChildren(place, places[other])}
                onRemove={() => void removeChild(place, form)}
              />
            </div>
            {form.words ? (
              <Words place={place} label={name} />
            ) : (
              (show?.(place, index) ?? <Fields place={place} form={form} />)
            )}
            <Problems problems={problemsAt(place, "")} element={form.name} />
          </section>
        );
      })}
      <div>
        <button onClick={() => void act(add)}>{t(`add.${form.name}`)}</button>
      </div>
    </>
  );
}
