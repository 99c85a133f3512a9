// The studio's frame: the pages on one side, and on the other the exhibit, its problems and the banners.
import { useEffect, useLayoutEffect, useRef } from "react";
import { createRoot } from "react-dom/client";
import { Banners } from "./Banners";
import { Choice } from "./controls";
import { Findings } from "./Findings";
import { dropSecondClicks, focusWanted, forgetWantedOnInput, holdStill } from "./focus";
import { History } from "./History";
import { Cards } from "./pages/Cards";
import { Downloads } from "./pages/Downloads";
import { Files } from "./pages/Files";
import { Languages } from "./pages/Languages";
import { Lessons } from "./pages/Lessons";
import { Museum } from "./pages/Museum";
import { Publish } from "./pages/Publish";
import { Puzzles } from "./pages/Puzzles";
import { Settings } from "./pages/Settings";
import { Texts } from "./pages/Texts";
import { Preview } from "./Preview";
import { address, useRoute } from "./route";
import { update, useSnapshot, watch } from "./store";
import { t } from "./words";

const pages: Record<string, (open?: string, part?: string) => JSX.Element> = {
  museum: () => <Museum />,
  cards: (open) => <Cards open={open} />,
  lessons: (open, step) => <Lessons open={open} step={step} />,
  puzzles: (open) => <Puzzles open={open} />,
  texts: (open, only) => <Texts key={`${open ?? ""} ${only ?? ""}`} open={open} only={only} />,
  languages: (open) => <Languages open={open} />,
  files: () => <Files />,
  settings: () => <Settings />,
  downloads: () => <Downloads />,
  publish: () => <Publish />,
};

function Studio(): JSX.Element {
  const { state, spanish } = useSnapshot();
  const [asked = "", open, part] = useRoute();
  const page = Object.keys(pages).includes(asked) ? asked : "museum";
  const main = useRef<HTMLElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.documentElement.lang = spanish ? "es" : "en";
    document.title = `${t(`page.${page}`)} · ${t("studio")}`;
  }, [spanish, page]);
  useEffect(() => void (main.current && sheet.current && holdStill(main.current, sheet.current)), []);
  // A new page starts at its top.
  useLayoutEffect(() => {
    if (sheet.current) sheet.current.style.cssText = "";
    main.current?.scrollTo(0, 0);
    main.current?.focus();
  }, [page, open]);
  useEffect(() => void (main.current && focusWanted(main.current)));
  const speak = (language: string): void => {
    localStorage.setItem("language", language);
    update({ spanish: language === "es" });
  };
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
      <History />
      <main ref={main} tabIndex={-1}>
        <div ref={sheet} className="stack">
          {state ? pages[page]?.(open, part) : <p>{t("working")}</p>}
        </div>
      </main>
      <div className="side">
        <aside className="stack" aria-label={t("preview")}>
          {state && <Preview />}
          {state && <Findings />}
        </aside>
        <Banners />
      </div>
    </div>
  );
}

// The code has done its work, and should not stay in the address bar. A file dropped beside its place must not be opened.
history.replaceState(null, "", `/${location.hash}`);
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
dropSecondClicks();
forgetWantedOnInput();
createRoot(document.getElementById("studio") ?? document.body).render(<Studio />);
void watch();
