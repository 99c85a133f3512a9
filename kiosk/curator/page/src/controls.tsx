// Small parts that the forms share.
import { DragEvent, ReactNode, useState } from "react";
import { Problem, UploadKind } from "./api";
import { pictureAddress } from "./content";
import { sayProblem } from "./problems";
import { Editing } from "./saving";
import { state } from "./store";
import { t } from "./words";

export function Problems({ problems }: { problems: Problem[] }): JSX.Element {
  return (
    <>
      {problems.map((problem, index) => (
        <p key={index} className={problem.error ? "problem error" : "problem"}>
          {sayProblem(problem)}
        </p>
      ))}
    </>
  );
}

interface FileProps {
  kind: UploadKind;
  label: string;
  onFiles: (files: File[]) => void;
  look?: string;
  multiple?: boolean;
}

export function FileButton({ kind, label, onFiles, look = "", multiple }: FileProps): JSX.Element {
  return (
    <label className={`button ${look}`}>
      {label}
      <input
        type="file"
        className="unseen"
        multiple={multiple}
        accept={state().uploads[kind].extensions.join(",")}
        onChange={(event) => {
          onFiles([...(event.target.files ?? [])]);
          event.target.value = "";
        }}
      />
    </label>
  );
}

/** A place to drop files, with a button for those who would rather choose them. */
export function DropZone({ children, ...button }: FileProps & { children: ReactNode }): JSX.Element {
  const [over, setOver] = useState(false);
  const handle = (isOver: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setOver(isOver);
    if (event.type === "drop") button.onFiles([...event.dataTransfer.files]);
  };
  return (
    <div
      className={over ? "drop over" : "drop"}
      onDragOver={handle(true)}
      onDragLeave={handle(false)}
      onDrop={handle(false)}
    >
      {children} <FileButton multiple {...button} />
    </div>
  );
}

interface OrderProps {
  /** What is moved, for a screen reader. */
  name: string;
  index: number;
  count: number;
  onSwap: (other: number) => void;
  /** Null for a row that has no such button. */
  onRemove?: (() => void) | null;
}

export function OrderButtons({ name, index, count, onSwap, onRemove }: OrderProps): JSX.Element {
  return (
    <span className="row buttons">
      <button
        className="small"
        aria-label={t("earlier", { name })}
        disabled={index === 0}
        onClick={() => onSwap(index - 1)}
      >
        ↑
      </button>
      <button
        className="small"
        aria-label={t("later", { name })}
        disabled={index === count - 1}
        onClick={() => onSwap(index + 1)}
      >
        ↓
      </button>
      {onRemove !== null && <RemoveButton name={name} onRemove={onRemove} />}
    </span>
  );
}

export function RemoveButton({ name, onRemove }: { name: string; onRemove?: () => void }): JSX.Element {
  return (
    <button className="small" aria-label={`${t("remove")}: ${name}`} disabled={!onRemove} onClick={onRemove}>
      {t("remove")}
    </button>
  );
}

export function Tick({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** Each is a value and its name. */
  options: [string, string][];
  onChange: (value: string) => void;
  id?: string;
}

/** A value that is not among the options, as one typed into a file by hand, is offered too. */
export function Choice({ label, value, options, onChange, id }: ChoiceProps): JSX.Element {
  const all: [string, string][] = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  return (
    <select id={id} aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {all.map(([each, name]) => (
        <option key={each} value={each}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Heading({
  title,
  line,
  children,
}: {
  title: string;
  line?: string;
  children?: ReactNode;
}): JSX.Element {
  return (
    <div>
      <div className="row spread heading">
        <h2>{title}</h2>
        {children}
      </div>
      {line && <p className="quiet">{line}</p>}
    </div>
  );
}

export interface InputProps {
  id?: string;
  label: string;
  value: string;
  invalid?: boolean;
  typing: Editing["typing"];
  onChange: (value: string, delay?: number) => void;
}

export function LineInput({ id, value, invalid, typing, onChange, label }: InputProps): JSX.Element {
  return (
    <input
      id={id}
      type="text"
      dir="auto"
      aria-label={label}
      aria-invalid={invalid}
      value={value}
      onChange={(event) => onChange(event.target.value, 300)}
      {...typing}
    />
  );
}

/** Blank if it cannot be drawn. It is asked for again once the content has changed. */
export function Thumb({ picture }: { picture: string }): JSX.Element {
  const [failed, setFailed] = useState("");
  const source = pictureAddress(picture);
  const attempt = `${source} ${state().revision}`;
  return failed === attempt ? (
    <span className="thumb" />
  ) : (
    <img className="thumb" alt="" loading="lazy" src={source} onError={() => setFailed(attempt)} />
  );
}
