"""What the page shows is what the exhibit does, and it says so in a curator's words."""
import re
import shutil

from selenium.webdriver.common.keys import Keys

from support import SOURCE, InBrowser, field, text, until

# A key, an attribute, a position, a path or a word that has no wording.
JARGON = r'[a-z]+\.[a-z0-9-]+\.[a-z]|="|[CS.]{10}/|\.xml|\b(lessons|cards|pieces)/|bearing-off|\{\w+\}|Order \d'


class Agreement(InBrowser):
    def sections(self):
        return self.browser.script("""return [...document.querySelectorAll("main section")].map((chapter) =>
            [chapter.querySelector("h3").innerText,
             ...[...chapter.querySelectorAll("a")].map((a) => a.hash.slice(10))])""")

    def listed(self):
        """The chapters, which the lessons of the other ways to play follow."""
        return self.sections()[:-1]

    def mapped(self):
        """The same, from the exhibit's own map."""
        lessons, taps = [], ["learn", "lessons"]
        while True:
            view = self.studio.visit(*taps)
            shown = [item["id"][7:] for item in view["items"] if item["id"].startswith("lesson:")]
            if lessons and shown == lessons[:len(shown)]:
                return lessons
            lessons += shown
            taps += ["next"] if "next" in view else []

    def test_lessons_are_listed_and_moved_in_their_chapters(self):
        browser, studio = self.begin("lessons")
        names = {key: words for key, words in studio.texts("en").items() if key.startswith("lesson.chapter.")}
        self.assertEqual(self.sections()[-1][1:], ["kendall", "jequier"])
        first, second, third, *_ = self.listed()
        browser.click(f'//li[a[@href="#/lessons/{first[-1]}"]]//button[.="↓"]')
        until(lambda: self.listed()[:2] == [first[:-1], [second[0], first[-1], *second[1:]]])
        browser.go("lessons/die")
        browser.click("main summary")
        browser.choose("Chapter", "A new chapter…")
        browser.keys(third[0].lower() + Keys.ENTER, 0.1)
        until(lambda: names[studio.xml("lessons/die.xml").get("chapter")] == third[0])
        browser.saved()
        browser.choose("Chapter", "A new chapter…")
        browser.keys("Dice" + Keys.ENTER)
        until(lambda: studio.xml("lessons/die.xml").get("chapter") == "lesson.chapter.dice")
        self.assertLessEqual(names.items(), studio.texts("en").items())
        browser.page("Lessons")
        browser.press("Move earlier: Chapter Dice")
        until(lambda: self.listed()[-2] == ["Dice", "die"])
        self.assertEqual(self.mapped(), [lesson for chapter in self.listed() for lesson in chapter[1:]])

    def test_a_new_goal_clears_what_belonged_to_the_old(self):
        def with_lesson(content):
            (content / "lessons/own.xml").write_text(
                '<lesson version="1" id="own" title="lesson.water.title"><step text="lesson.water.1" throws="3" '
                'position="..C..S..../........../.......... C -"><goal kind="touch" squares="13"/></step></lesson>')

        browser, studio = self.begin("lessons/own", prepare=with_lesson)
        browser.choose("Goal", "Capture")
        browser.says("The goal can be reached")
        self.assertEqual(studio.xml("lessons/own.xml").find("step/goal").attrib, {"kind": "capture"})

    def test_a_click_in_the_preview_opens_that_text_in_that_language(self):
        browser, studio = self.begin("lessons/water/2", languages=("en", "es", "fr"))
        browser.click('[data-item="lesson.water.title"]')
        browser.focus_is(text("en", "lesson.water.title"))
        browser.keys("!")
        browser.previews("Water!")
        # The praise is shown only after the goal is met, and here while it is edited.
        browser.type(field("step.success"), "Dry!")
        browser.previews("Dry!")
        browser.choose("Which screen", "Invitation")
        french = studio.texts("fr")["attract.invite"][:12]
        browser.click(f'.screen [data-item="attract.invite"][aria-label^="{french}"]')
        browser.focus_is(text("fr", "attract.invite"))

    def test_the_preview_shows_what_is_edited_or_says_why_not(self):
        browser, studio = self.begin()
        steps = studio.xml("lessons/time-limit.xml").findall("step")
        hidden = next(index for index, step in enumerate(steps) if step.get("when") == "no-time-limit")
        browser.go(f"lessons/time-limit/{hidden}")
        browser.says("Your rules hide this step", "aside")
        browser.find(f'[data-item="{steps[hidden].get("text")}"]')
        browser.go("cards/age")
        browser.enter(field("card.description"))
        browser.says("It is read aloud", "aside")
        self.assertEqual(studio.api("preview", {"scene": "card:not-loaded-yet"})[1]["note"], "unloaded")
        browser.page("Settings")
        browser.click('//label[.="Explore and its cards"]')
        browser.go("cards/age")
        browser.says("it is switched off", "aside")
        browser.go("lessons/water")
        browser.type(field("step.throws"), "9")
        browser.says("until the red problems below are mended", "aside")

    def test_what_a_release_adds_is_offered_and_taken_with_one_click(self):
        def of_the_first_release(content):
            shutil.rmtree(content)
            shutil.copytree(SOURCE / "tests/release/content-1.0.0", content)

        browser, studio = self.begin("puzzles", prepare=of_the_first_release)
        browser.says("Deutsch", ".waiting")
        browser.shot("waiting")
        self.assertEqual(browser.all(".shelf li"), [])
        browser.press("Add them to the draft")
        browser.find(".shelf li")
        browser.saved()
        self.assertEqual(browser.all(".waiting, .banner[role=alert]"), [])
        self.assertIn("languages/de.xml", studio.files())
        browser.press("Undo")
        browser.find(".waiting")

    def test_problems_and_changes_are_in_plain_words_and_lead_to_their_fields(self):
        browser, studio = self.begin("lessons")
        titles = studio.texts("en")
        for lesson in ["again", "jumping", "rebirth"]:
            browser.press(f"Remove: {titles[f'lesson.{lesson}.title']}")
            browser.says(f"“{titles[f'lesson.{lesson}.title']}” is removed")
        browser.press(f"Move earlier: {titles['lesson.capture.title']}")
        browser.go("lessons/bearing-off/1")
        browser.type(field("step.throws"), "9")
        browser.click('[data-field="step.position"] [data-square="1"]')
        browser.page("Museum")
        browser.type(field("museum.name"), "Nile")
        browser.page("Publish")
        browser.says("Nile", ".changes")
        browser.click(".changes [aria-expanded]")
        self.assertEqual([line.get_attribute("data-change") for line in browser.all(".changes li")],
                         ["lesson"] * 4 + ["language"] * 6 + ["settings", "order"])
        for language, lesson in [("English", "Lesson “"), ("Español", "Lección «")]:
            browser.choose("The studio’s language", language)
            browser.says(lesson, ".findings")
            browser.shot(f"changes-{language}")
            self.assertIsNone(re.search(JARGON, browser.find("body").text))
        self.assertNotRegex(browser.find(".findings").text, r"\b(the|is|use|of|this)\b")
        browser.click('[data-change="settings"] .link')
        browser.focus_is(field("museum.name"))
        browser.click(".findings .error")
        browser.focus_is('[aria-label="Paso 2"] ' + field("step.throws"))
