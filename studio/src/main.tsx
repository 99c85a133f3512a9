// The studio's frame: the pages on one side, and the exhibit with its problems on the other.
import { useEffect, useRef } from "react";
import { createRoot } from "react-dom/client";
import { Banners } from "./Banners";
import { Choice } from "./controls";
import { Findings } from "./Findings";
import { Cards } from "./pages/Cards";
import { Downloads } from "./pages/Downloads";
import { Languages } from "./pages/Languages";
import { Lessons } from "./pages/Lessons";
import { Museum } from "./pages/Museum";
import { Publish } from "./pages/Publish";
import { Puzzles } from "./pages/Puzzles";
import { Settings } from "./pages/Settings";
import { Texts } from "./pages/Texts";
import { Preview } from "./Preview";
import { address, useRoute } from "./route";
import { undo } from "./saving";
import { update, useSnapshot, watch } from "./store";
import { t } from "./words";

const pages: Record<string, (open?: string, part?: string) => JSX.Element> = {
  museum: () => <Museum />,
  cards: (open) => <Cards open={open} />,
  lessons: (open, step) => <Lessons open={open} step={step} />,
  puzzles: (open) => <Puzzles open={open} />,
  texts: (open, only) => <Texts key={`${open ?? ""} ${only ?? ""}`} open={open} only={only} />,
  languages: (open) => <Languages open={open} />,
  settings: () => <Settings />,
  downloads: () => <Downloads />,
  publish: () => <Publish />,
};

function Studio(): JSX.Element {
  const { state, unsaved, spanish } = useSnapshot();
  const [page = "museum", open, part] = useRoute();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.documentElement.lang = spanish ? "es" : "en";
    document.title = `${t(`page.${page}`)} · ${t("studio")}`;
  }, [spanish, page]);
  // A new page starts at its top, unless a field on it has asked for the focus.
  useEffect(() => {
    if (main.current?.contains(document.activeElement) && document.activeElement !== main.current) return;
    main.current?.scrollTo(0, 0);
    main.current?.focus();
  }, [page, open]);
  const speak = (language: string): void => {
    localStorage.setItem("language", language);
    update({ spanish: language === "es" });
  };
  const saving = unsaved.some((each) => each.refusal) ? "unsaved" : unsaved.length > 0 ? "saving" : "saved";
  return (
    <div className="frame">
      <header>
        <h1>SENET</h1>
        <nav aria-label={t("studio")}>
          {Object.keys(pages).map((name) => (
            <a key={name} href={address(name)} aria-current={name === page ? "page" : undefined}>
              {t(`page.${name}`)}
            </a>
          ))}
        </nav>
        <span data-saving={saving}>{t(saving)}</span>
        <button disabled={!state?.canUndo} onClick={undo}>
          {t("undo")}
        </button>
        <Choice
          label={t("studio-language")}
          value={spanish ? "es" : "en"}
          options={[
            ["en", "English"],
            ["es", "Español"],
          ]}
          onChange={speak}
        />
      </header>
      <Banners />
      <main ref={main} className="stack" tabIndex={-1}>
        {state ? pages[page]?.(open, part) : <p>{t("working")}</p>}
      </main>
      <aside className="stack" aria-label={t("preview")}>
        {state && <Preview />}
        {state && <Findings />}
      </aside>
    </div>
  );
}

// The code has done its work, and should not stay in the address bar. A file dropped beside its place must not be opened.
history.replaceState(null, "", `/${location.hash}`);
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
createRoot(document.getElementById("studio") ?? document.body).render(<Studio />);
void watch();
