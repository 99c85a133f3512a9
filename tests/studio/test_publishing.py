"""Takes the museum's work from Chromium to the kiosk, a translator and another studio, and onto a full disk."""
import resource
import subprocess
import zipfile

from translate.storage import xliff

from support import FONT, SOURCE, InBrowser, Studio, png, until


class Publishing(InBrowser):
    delay = 0

    def test_museum_is_published_and_taken_back(self):
        browser, studio = self.begin()
        browser.fill("museum.name", 'Tom & <b>"Jerry"</b>')
        browser.upload("Upload a picture", studio.file("our logo.png", png(300, 100)))
        browser.find("img.thumb")
        browser.upload("Choose fonts", FONT)
        until(lambda: 'font="Lato"' in studio.read("exhibit.xml"))
        browser.press("Use the light theme")
        until(lambda: browser.all('[data-colour="sky"]')[0].get_attribute("value") == "#faf5e9")
        # The browser's colour picker is not part of the page, so what it would do is done for it.
        browser.script(
            "Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(arguments[0], '#ffcc66');"
            "arguments[0].dispatchEvent(new Event('input', {bubbles: true}))", browser.find('[data-colour="gold"]'))
        until(lambda: 'name="gold" value="#FFCC66"' in studio.read("themes/standard.xml"))
        browser.shot("museum")
        # Only the one line has changed, and the comments are still there.
        shipped = (SOURCE / "content/exhibit.xml").read_text().splitlines()
        self.assertEqual(len([line for line in studio.read("exhibit.xml").splitlines() if line not in shipped]), 1)
        self.assertNotIn("museum", studio.visit(published=True))
        browser.page("Publish")
        browser.click('[data-change="settings"] [aria-expanded]')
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
        browser.click('//li[@data-edition][last()]/button')
        browser.says("goes back")
        browser.says("What the kiosk began with", '//li[@data-edition][span[.="On show"]]')
        self.assertNotIn("museum", studio.visit(published=True))
        self.assertIn("Jerry", studio.read("exhibit.xml"))

    def test_language_through_xliff(self):
        browser, studio = self.begin()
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
        browser.upload("Upload a translator’s file", studio.file("again.xlf", bytes(store)))
        browser.says("“again.xlf” was imported. Texts written: 0")
        browser.says("“good.xlf” was imported. Texts written: 2")
        browser.shot("language")
        browser.click('//button[starts-with(., "Missing texts")]')
        browser.type('[data-text="pl title.line"] .rich', "Gra z Egiptu", 0.03)
        browser.saved()
        view = studio.visit("language:pl")
        self.assertEqual((view["play"]["text"], view["subtitle"]["text"]), ("Graj", "Gra z Egiptu"))

    def test_downloads_and_a_zip_for_another_studio(self):
        browser, _ = self.begin()
        browser.fill("museum.name", "Harbour Museum")
        browser.page("Downloads")
        for title, name in [("Take-home kit", "kit"), ("School kit", "school"), ("Report of use", "report"),
                            ("Proof for sign-off", "proof")]:
            file = self.download(f"Download: {title}", f"senet-{name}-en.pdf")
            self.assertIn(b"Harbour Museum", subprocess.check_output(["pdftotext", "-l", "1", file, "-"]))
        browser.shot("downloads")
        browser.says("publishes your photos")
        edition = zipfile.ZipFile(self.download("Download: The browser edition", "senet-web.zip"))
        self.assertIn(b"Harbour Museum", edition.read("index.html"))
        self.assertIn("senet-edition.json", edition.namelist())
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
        browser, studio = self.begin()
        setup = studio.content / "exhibit.xml"
        browser.driver.set_network_conditions(offline=True, latency=0, throughput=0)
        self.addCleanup(browser.driver.set_network_conditions, offline=False, latency=0, throughput=-1)
        browser.type('[data-field="museum.name"] input', "Mine")
        browser.says("Not saved: Museum: The museum’s name")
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
        browser.upload("Upload a picture", studio.file("large.png", png() + bytes(20 << 20)))
        browser.says("“large.png” was not taken. The kiosk’s disk is full")
        browser.press("Close")
        browser.type('[data-field="museum.name"] input', "Later")
        browser.says("disk is full")
        self.assertEqual(studio.visit()["museum"]["text"], "Mine")
        resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, limits)
        browser.saved()
        studio.stop(kill=True)
        browser.says("does not answer")
        studio.start()
        self.assertEqual(studio.visit()["museum"]["text"], "Later")
