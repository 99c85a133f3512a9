"""Times how long an edited text takes to reach the preview in Chromium. Run it with /usr/bin/python3."""
import re
import statistics
import time

from support import Browser, Studio

WAIT_FOR_PREVIEW = """
const [words, done] = arguments;
const start = performance.now();
new MutationObserver((_, observer) => {
  if (![...document.querySelectorAll(".screen button")].some((each) => each.ariaLabel.includes(words))) return;
  observer.disconnect();
  document.querySelector(".screen img").decode().then(() => done(performance.now() - start));
}).observe(document.querySelector(".screen"), { subtree: true, attributes: true, childList: true });
document.execCommand("selectAll");
document.execCommand("insertText", false, words);
"""


def ten_times(content):
    """Nine more of every lesson, card and puzzle, and of their texts in every language."""
    def renamed(xml, copy):
        return re.sub(r'"(lesson|card)\.(?!chapter)', rf'"\1.n{copy}-', xml).replace(' id="', f' id="n{copy}-')

    for file in [file for kind in ("lessons", "cards", "puzzles") for file in (content / kind).iterdir()]:
        for copy in range(9):
            file.with_name(f"n{copy}-{file.name}").write_text(renamed(file.read_text(), copy))
    for file in (content / "languages").iterdir():
        xml = file.read_text()
        own = "".join(re.findall(r'.*key="(?:lesson|card)\.(?!chapter).*\n', xml))
        file.write_text(xml.replace("</language>", "".join(renamed(own, copy) for copy in range(9)) + "</language>"))


def measure(browser, name, prepare):
    studio = Studio(languages=None, prepare=prepare)
    try:
        browser.open(studio)
        browser.page("Texts")
        times = []
        for key in ["home.learn", "lesson.water.1", "card.age.title"]:
            browser.type("input[type=search]", key, 0)
            browser.click(f'[data-text="en {key}"] .rich')
            browser.find(f'[data-item="{key}"]')
            for turn in range(10):
                # The pauses vary, so that edits land in every stage of the check that runs behind them.
                time.sleep(0.25 * turn)
                times.append(browser.driver.execute_async_script(WAIT_FOR_PREVIEW, f"Edit {len(times)}"))
        print(f"{name}_median {statistics.median(times):.0f} ms\n{name}_worst {max(times):.0f} ms")
    finally:
        studio.close()


if __name__ == "__main__":
    chromium = Browser()
    try:
        measure(chromium, "edit_to_preview", None)
        measure(chromium, "edit_to_preview_tenfold", ten_times)
    finally:
        chromium.driver.quit()
