"""Makes each kind of change in Chromium, and finds it in the exhibit."""
import resource
import subprocess
import unittest
import wave
import zipfile

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from translate.storage import xliff

from support import FONT, SOURCE, Browser, Studio, png, until


class StudioInBrowser(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.driver.quit)

    def setUp(self):
        self.studio = Studio()
        self.addCleanup(lambda: self.studio.close())
        self.browser.open(self.studio)

    def tearDown(self):
        self.browser.shot(self.id().split(".")[-1])
        faults = [entry["message"] for entry in self.browser.driver.get_log("browser") if entry["source"] != "network"]
        self.browser.driver.get("about:blank")
        self.assertEqual(faults, [])

    def download(self, button, name):
        self.browser.press(button)
        until((self.studio.root / name).exists, 300)
        return self.studio.root / name

    def test_museum_is_published_and_taken_back(self):
        browser, studio = self.browser, self.studio
        browser.fill("museum.name", 'Tom & <b>"Jerry"</b>')
        browser.upload("Upload a picture", studio.file("our logo.png", png(300, 100)))
        browser.find("img.thumb")
        browser.upload("Choose fonts", FONT)
        until(lambda: 'font="Lato"' in studio.read("exhibit.xml"))
        browser.press("Use the light theme")
        until(lambda: browser.all('[data-colour="sky"]')[0].get_attribute("value") == "#faf5e9")
        # The browser's colour picker is not part of the page, so what it would do is done for it.
        browser.driver.execute_script(
            "Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(arguments[0], '#ffcc66');"
            "arguments[0].dispatchEvent(new Event('input', {bubbles: true}))", browser.find('[data-colour="gold"]'))
        until(lambda: 'name="gold" value="#FFCC66"' in studio.read("themes/standard.xml"))
        browser.shot("museum")
        # Only the one line has changed, and the comments are still there.
        shipped = (SOURCE / "content/exhibit.xml").read_text().splitlines()
        self.assertEqual(len([line for line in studio.read("exhibit.xml").splitlines() if line not in shipped]), 1)
        self.assertNotIn("museum", studio.visit(published=True))
        browser.page("Publish")
        browser.says('Tom & <b>"Jerry"</b>', "main")
        browser.shot("publish")
        browser.click("main button.gold")
        browser.says("Everything is published")
        view = studio.visit(published=True)
        self.assertEqual((view["museum"]["text"], view["logo"]["art"]), ('Tom & <b>"Jerry"</b>', "our logo"))
        (studio.content / "pictures" / "later.png").write_bytes(png())
        browser.press("Discard my changes")
        browser.driver.switch_to.alert.accept()
        until(lambda: not (studio.content / "pictures" / "later.png").exists())
        browser.press("Undo")
        until((studio.content / "pictures" / "later.png").exists)
        browser.press("Take back the last publication")
        browser.says("goes back")
        self.assertNotIn("museum", studio.visit(published=True))
        # The folder is now the only copy of the museum's work.
        self.assertEqual(studio.api("discard", {})[0], 400)
        self.assertIn("Jerry", studio.read("exhibit.xml"))

    def test_emptying_a_text_harms_no_other(self):
        browser, studio = self.browser, self.studio
        browser.driver.execute_script("location.hash = '#/cards/age'")
        spanish = studio.read("languages/es.xml")
        browser.type('[data-field="card.description"] .rich', Keys.BACKSPACE)
        browser.driver.switch_to.active_element.send_keys("Sand.")
        until(lambda: '"card.age.picture">Sand.<' in studio.read("languages/en.xml"))
        self.assertEqual(studio.read("languages/es.xml"), spanish)
        browser.type('[data-field="card.description"] .rich', Keys.BACKSPACE)
        browser.click("main h2")
        until(lambda: "card.age.picture" not in studio.read("languages/es.xml"))
        self.assertNotIn("description", studio.read("cards/age.xml"))

        english = studio.read("languages/en.xml")
        browser.driver.execute_script("location.hash = '#/lessons/water'")
        until(lambda: browser.driver.execute_script(
            "document.querySelectorAll('main details').forEach((each) => each.open = true);"
            "return document.querySelector('[data-field=\"lesson.chapter\"]')"))
        browser.type('[data-field="lesson.chapter"] .rich', Keys.BACKSPACE)
        browser.click("main h2")
        until(lambda: "chapter=" not in studio.read("lessons/water.xml"))
        self.assertEqual(studio.read("languages/en.xml"), english)

    def test_card_from_a_photo(self):
        browser, studio = self.browser, self.studio
        browser.page("Cards")
        browser.shot("cards")
        browser.upload("Choose a photo", studio.file("blue_board.png", png()))
        browser.says("blue board", "main h2")
        browser.fill("card.text", "A board of ", Keys.CONTROL, "i", Keys.NULL, "faience", Keys.CONTROL, "i", Keys.NULL,
                     ".", Keys.ENTER, "It has a drawer.")
        self.assertIn("<p>A board of <i>faience</i>.</p><p>It has a drawer.</p>", studio.read("languages/en.xml"))
        until(lambda: browser.all(".photo img")[0].get_attribute("naturalWidth") != "0")
        photo = browser.find(".photo img")
        browser.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", photo)
        ActionChains(browser.driver).move_to_element_with_offset(photo, -photo.size["width"] // 4, 0).click().perform()
        browser.fill("hotspot.text", "The drawer.")
        browser.previews("The drawer.")
        browser.shot("card")
        self.assertRegex(studio.read("cards/blue-board.xml"), r'<hotspot x="0.2[45]\d*" y="0.[45]')
        browser.find(".photo button").send_keys(Keys.ARROW_RIGHT)
        until(lambda: any(moved in studio.read("cards/blue-board.xml") for moved in ['x="0.26', 'x="0.27']))
        browser.fill("hotspot.title", "Its drawer")
        ActionChains(browser.driver).move_to_element_with_offset(photo, photo.size["width"] // 4, 0).click().perform()
        browser.type('[aria-label="Detail 2"] [data-field="hotspot.text"] .rich', "The lid.")
        browser.press("Move earlier: Detail 2")
        browser.says("Its drawer", '[aria-label="Detail 2"]')
        self.assertNotIn("Its drawer", browser.find('[aria-label="Detail 1"]').text)
        browser.fill("card.location", "Case 12")
        browser.fill("card.number", "E 1.2")
        browser.click('//label[.="The House of Water"]')
        browser.saved()
        browser.page("Cards")
        browser.press("Move earlier: blue board")
        until(lambda: browser.all(".shelf bdi")[-2].text == "blue board")
        view = studio.visit("play", "start", "square:27", "card:blue-board")
        self.assertEqual(view["narration"]["text"], "A board of faience.\n\nIt has a drawer.")
        self.assertEqual((view["location"]["text"], view["number"]["text"]), ("Case 12", "Object number E 1.2"))
        self.assertEqual(studio.visit("explore", "card:blue-board", "hotspot:2")["narration"]["text"], "The drawer.")
        self.assertEqual(studio.visit("explore", "card:blue-board")["page"]["text"], "10 / 11")
        browser.press("Remove: blue board")
        browser.says("is removed")
        self.assertEqual(studio.read("languages/en.xml"), (SOURCE / "content/languages/en.xml").read_text())
        browser.press("Undo")
        browser.says("blue board", ".shelf")

    def test_lesson_on_a_board(self):
        browser, studio = self.browser, self.studio
        browser.page("Lessons")
        browser.shot("lessons")
        browser.press("Add a lesson")
        browser.says("The goal can be reached")
        browser.fill("step.text", "Fall in!")
        browser.choose("Goal", "Fall in the water")
        browser.says("cannot be reached", "main")
        browser.shot("lesson")
        browser.click('[data-field="step.position"] [data-square="25"]')
        browser.says("The goal can be reached")
        browser.previews("Fall in!")
        browser.press("Add a step")
        browser.press("Move earlier: Step 2")
        until(lambda: '"water"' in studio.read("lessons/new-lesson.xml").partition('"move"')[2])
        browser.press("Remove: Step 1")
        until(lambda: '"move"' not in studio.read("lessons/new-lesson.xml"))
        view = studio.visit("learn", "lessons", "lesson:new-lesson", "hint")
        self.assertEqual((view["narration"]["text"], view["lesson"]["done"]), ("Fall in!", True))

    def test_puzzle_is_proved(self):
        browser, studio = self.browser, self.studio
        browser.page("Puzzles")
        browser.press("Add a puzzle")
        browser.says("proved to be clearly the best")
        right = browser.find('[data-field="puzzle.answer"] [aria-pressed="true"]').text
        cones = [each.get_attribute("data-square") for each in browser.all('[aria-label$=": cone"]')]
        browser.click(f'[data-field="puzzle.answer"] [data-square="{next(each for each in cones if each != right)}"]')
        browser.says(f"The best move is from square {right}", "main")
        browser.shot("puzzle")
        browser.click(f'[data-field="puzzle.answer"] [data-square="{right}"]')
        browser.says("proved to be clearly the best")
        view = studio.visit("learn", "lessons", "puzzles", "previous", "puzzle:puzzle", "hint")
        self.assertTrue(view["puzzle"]["solved"])

    def test_text_from_the_preview_to_its_recording(self):
        browser, studio = self.browser, self.studio
        browser.click('[data-item="home.learn"]')
        until(lambda: browser.driver.switch_to.active_element.get_attribute("aria-label") == "home.learn (English)")
        browser.type('[data-text="en home.learn"] .rich', "<img src=x> Begin")
        browser.previews("<img src=x> Begin")
        browser.says("Stale", '[data-text="es home.learn"]')
        browser.click('//*[@data-text="en home.learn"]//button[.="Sound"]')
        browser.press("Listen")
        with wave.open(str(studio.root / "voice.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(b"\x00\x10" * 4000)
        browser.upload("Add a recording", str(studio.root / "voice.wav"))
        browser.says("Recorded")
        browser.shot("texts")
        self.assertEqual(len(studio.api("speech?language=en&key=home.learn")[1]), 44 + 8000)
        browser.click('//*[@data-text="es home.learn"]//button[.="Sound"]')
        browser.type('[data-text="es home.learn"] input[type=text]', "Aprendé")
        until(lambda: 'spoken="Aprendé"' in studio.read("languages/es.xml"))
        browser.saved()
        self.assertIn("Stale", browser.find('[data-text="es home.learn"]').text)
        browser.press("It is still right")
        until(lambda: "Stale" not in browser.all('[data-text="es home.learn"]')[0].text)
        self.assertEqual(studio.visit()["learn"]["text"], "<img src=x> Begin")
        self.assertEqual(browser.all("main img"), [])
        # A sentence that no screen says at rest is shown in its place all the same.
        browser.type("input[type=search]", "the water sends the spool back")
        browser.click('[data-text="en tell.water.spools"] .rich')
        browser.previews("Splash! The water sends the spool back to 15.")

    def test_language_through_xliff(self):
        browser, studio = self.browser, self.studio
        browser.page("Languages")
        browser.shot("languages")
        browser.choose("Choose a new language", "Polish")
        browser.press("Add the language")
        browser.says("Polski", "main h2")
        file = self.download("Download the file to translate", "senet-pl.xlf")
        store = xliff.xlifffile.parsefile(str(file))
        units = {unit.xmlelement.get("id"): unit for unit in store.units}
        units["home.play"].target = "Graj"
        units["cue.choose"].target = "Wyrzucono {liczba}."
        browser.upload("Upload a translator’s file", studio.file("bad.xlf", bytes(store)))
        browser.says("{liczba}")
        units["cue.choose"].target = "Wyrzucono {count}."
        browser.upload("Upload a translator’s file", studio.file("good.xlf", bytes(store)))
        browser.says("Texts written: 2")
        browser.previews("Graj")
        browser.shot("language")
        browser.click('//button[starts-with(., "Missing texts")]')
        browser.type('[data-text="pl title.line"] .rich', "Gra z Egiptu")
        browser.saved()
        view = studio.visit("language:pl")
        self.assertEqual((view["play"]["text"], view["subtitle"]["text"]), ("Graj", "Gra z Egiptu"))

    def test_settings_and_their_problems(self):
        browser, studio = self.browser, self.studio
        browser.page("Settings")
        browser.click('//label[.="Hints"]')
        browser.choose("Throw with", "A die")
        browser.fill("volume.maximum", "300")
        browser.says("out of range", '[data-field="volume.maximum"]')
        browser.shot("settings")
        browser.fill("volume.maximum", "55")
        until(lambda: "out of range" not in browser.all('[data-field="volume.maximum"]')[0].text)
        browser.press("Add opening hours")
        until(lambda: "tue-sun" in studio.read("exhibit.xml"))
        browser.press("Add a length of game")
        browser.press("Move earlier: Game 4")
        browser.previews("Our game")
        browser.press("Remove: Opening 1")
        until(lambda: "tue-sun" not in studio.read("exhibit.xml"))
        self.assertIn("maximum=55", studio.listing())
        view = studio.visit("play", "format:own", "start")
        self.assertNotIn("hint", view)
        self.assertIn("die", view["narration"]["label"] + view["throw"]["label"])

    def test_preview_plays_by_keyboard_in_spanish(self):
        browser = self.browser
        browser.choose("The studio’s language", "Español")
        browser.choose("Idioma que se ve y se edita", "Español")
        browser.choose("Qué monitor", "Vertical")
        browser.find('//button[.="Jugar"]').send_keys(Keys.ENTER)
        for item in ["play", "start", "throw"]:
            until(lambda: not browser.all(f'[data-item="{item}"]')[0].send_keys(Keys.ENTER))
        browser.find('[data-item="square:20"]')
        image = browser.find(".screen img")
        self.assertLess(image.size["width"], image.size["height"])
        for page in browser.all("nav a"):
            page.send_keys(Keys.ENTER)
            browser.says(page.text, "main h2")
            self.assertFalse(browser.driver.execute_script(
                "return [document.body, document.querySelector('main')].some((it) => it.scrollWidth > it.clientWidth)"))

    def test_downloads_and_a_zip_for_another_studio(self):
        browser = self.browser
        browser.fill("museum.name", "Harbour Museum")
        browser.page("Downloads")
        for title, name in [("Take-home kit", "kit"), ("School kit", "school"), ("Report of use", "report"),
                            ("Proof for sign-off", "proof")]:
            file = self.download(f"Download: {title}", f"senet-{name}-en.pdf")
            self.assertIn(b"Harbour Museum", subprocess.check_output(["pdftotext", "-l", "1", file, "-"]))
        browser.shot("downloads")
        file = self.download("Download: The whole content", "senet-content.zip")
        self.assertIn("cards/age.xml", zipfile.ZipFile(file).namelist())
        other = Studio(languages=("en", "fr"))
        self.addCleanup(other.close)
        browser.open(other)
        browser.page("Downloads")
        browser.upload("Replace this draft with a ZIP", str(file))
        browser.says("now holds")
        self.assertEqual(other.listing(), self.studio.listing())

    def test_nothing_is_lost_or_overwritten(self):
        browser, studio = self.browser, self.studio
        setup = studio.content / "exhibit.xml"
        browser.driver.set_network_conditions(offline=True, latency=0, throughput=0)
        browser.type('[data-field="museum.name"] input', "Mine")
        browser.says("Not saved: The museum’s name")
        setup.write_text(setup.read_text().replace('museum name=""', 'museum name="Theirs"'))
        browser.driver.delete_network_conditions()
        browser.says("Someone else has changed this")
        browser.shot("conflict")
        self.assertIn('"Theirs"', setup.read_text())
        browser.press("Keep mine")
        browser.saved()
        # A limit on the size of files stands in for a full disk.
        limits = resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, (100, limits[1]))
        browser.type('[data-field="museum.name"] input', "Later")
        browser.says("disk may be full")
        self.assertEqual(studio.visit()["museum"]["text"], "Mine")
        resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, limits)
        browser.saved()
        studio.stop(kill=True)
        browser.says("does not answer")
        studio.start()
        self.assertEqual(studio.visit()["museum"]["text"], "Later")
