// A list of elements within a file, such as a card's hotspots, with the buttons that add, order and remove them.
import { ReactNode } from "react";
import { act } from "./actions";
import { Form, Step } from "./api";
import { childrenOf, idOfPlace, locate, Place, problemsAt } from "./content";
import { LineInput, OrderButtons, Problems } from "./controls";
import { Fields } from "./Fields";
import { nameOfPlace } from "./names";
import { useField } from "./saving";
import { stepOn } from "./steps";
import { attributeId } from "./targets";
import { t } from "./words";

export function swapStep(place: Place, other: Place | undefined): Step {
  return stepOn(place, "swap", { other: other && locate(other)?.path.at(-1) });
}

function Words({ place, label }: { place: Place; label: string }): JSX.Element {
  const { values, change, typing } = useField({ kind: "words", place }, nameOfPlace(place));
  return (
    <div className="field">
      <LineInput
        label={label}
        value={values.value ?? ""}
        typing={typing}
        onChange={(value, delay) => change({ value }, delay)}
      />
    </div>
  );
}

interface Props {
  parent: Place;
  form: Form;
  /** Without it there is no button to add one. */
  onAdd?: () => void;
  /** In the place of all of its fields. */
  show?: (place: Place) => ReactNode;
}

export function Children({ parent, form, onAdd, show }: Props): JSX.Element {
  const places = childrenOf(parent, form.name);
  return (
    <>
      {places.map((place, index) => {
        const name = `${t(`element.${form.name}`)} ${index + 1}`;
        const id = idOfPlace(place);
        return (
          <section key={id} className="panel stack" aria-label={name}>
            <div className="row spread">
              <h3>{name}</h3>
              <OrderButtons
                name={name}
                index={index}
                count={places.length}
                onSwap={(other) => void act(`move ${id}`, () => [swapStep(place, places[other])])}
                onRemove={() => void act(`remove ${id}`, () => [stepOn(place, "remove")])}
              />
            </div>
            <div className="stack" data-id={attributeId(place, "")}>
              {form.words ? (
                <Words place={place} label={name} />
              ) : (
                (show?.(place) ?? <Fields place={place} form={form} />)
              )}
              <Problems problems={problemsAt(place, "")} />
            </div>
          </section>
        );
      })}
      {onAdd && (
        <div>
          <button onClick={onAdd}>{t(`add.${form.name}`)}</button>
        </div>
      )}
    </>
  );
}
