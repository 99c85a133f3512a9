"""Uploads are tried before they are taken, and what is made from a text or a picture does not outlive it unmarked."""
import subprocess
import zipfile

from selenium.webdriver.common.keys import Keys

from support import FONT, INPUTS, SENET, SOURCE, InBrowser, field, png, text, until, wav


def with_photo(content):
    (content / "pictures").mkdir()
    (content / "pictures/board.png").write_bytes(png())
    card = content / "cards/age.xml"
    card.write_text(card.read_text().replace("cards/age", "board.png").replace(
        "</card>", '<hotspot x="0.2" y="0.2" text="card.name.title"/></card>'))


class Files(InBrowser):
    def open_sound(self, language, key):
        self.browser.go(f"texts/{key}")
        self.browser.click(f'//*[@data-text="{language} {key}"]//button[.="Sound"]')

    def test_a_file_that_cannot_be_used_is_refused_by_name(self):
        browser, studio = self.begin("cards/age", prepare=with_photo)
        browser.upload("Upload a picture", str(INPUTS / "truncated.jpg"))
        browser.says("“truncated.jpg” was not taken", ".banners")
        browser.upload("Upload a picture", studio.file("board.png", b"Only words"))
        browser.says("“board.png” was not taken", ".banners")
        browser.page("Museum")
        browser.upload("Choose fonts", studio.file("notes.ttf", b"Only words"))
        browser.says("“notes.ttf” was not taken", ".banners")
        self.open_sound("en", "home.learn")
        browser.upload("Add a recording", studio.file("good.wav", wav()))
        browser.says("Recorded")
        before = studio.files()
        browser.upload("Replace the recording", studio.file("bad.mp3", b"ID3" + bytes(4000)))
        browser.says("“bad.mp3” was not taken", ".banners")
        self.assertEqual(studio.files(), before)
        self.assertEqual([name for name in sorted(before) if not name.endswith((".xml", ".xsd"))],
                         ["pictures/board.png", "recordings/en/home.learn.wav"])
        self.assertEqual(before["pictures/board.png"], png())
        self.assertEqual(len(browser.all(".banner[role=alert]")), 4)
        self.assertNotRegex(browser.find(".banners").text, r"refusal\.|/tmp|\{")
        browser.go("cards/age")
        browser.upload("Upload a picture", studio.file("board.png", png(500)))
        until(lambda: studio.files() != before)
        self.assertNotIn("“board.png” was not taken", browser.find(".banners").text)

    def test_each_photo_makes_a_card_or_a_refusal_that_stays(self):
        browser, studio = self.begin("cards")
        long_name = "Ж" * 143
        photos = [studio.file("Amulet copy.png", png(60)), studio.file("Layers.psd", b"8BPS" + bytes(99)),
                  studio.file("Amulet.png", png(61)), str(SOURCE / "tests/check/inputs/black-preview.hif")]
        browser.drop(".drop", photos)
        browser.says("black preview", ".shelf")
        browser.says("“Layers.psd” was not taken", ".banners")
        # Windows allows a name that is longer than this disk does.
        browser.script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
            document.querySelector(".drop").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))""",
                       long_name + ".png", list(png(62)))
        browser.focus_is(field("card.title"))
        self.assertEqual(browser.words(field("card.title")), long_name)
        # The new cards have no text yet, which is a red problem. Their photos, the report and the kit do not mind.
        browser.find(".findings .error")
        until(lambda: browser.all(".photo img")[0].get_attribute("naturalWidth") != "0")
        browser.page("Cards")
        self.assertEqual([title.text for title in browser.all(".shelf bdi")][-4:-1],
                         ["Amulet copy", "Amulet", "black preview"])
        browser.says("“Layers.psd” was not taken", ".banners")
        browser.page("Downloads")
        self.download("Download: Report of use", "senet-report-en.pdf")
        self.download("Download: Take-home kit", "senet-kit-en.pdf")

    def test_a_zip_with_problems_is_restored_as_a_draft(self):
        def broken(content):
            with_photo(content)
            file = content / "exhibit.xml"
            file.write_text(file.read_text().replace('maximum="70"', 'maximum="loud"'))

        browser, studio = self.begin("downloads", prepare=broken)
        before = studio.files()
        # The content has never loaded, and still there is a report.
        self.download("Download: Report of use", "senet-report-en.pdf")
        backup = self.download("Download: The whole content", "senet-content.zip")
        self.assertIn("pictures/board.png", zipfile.ZipFile(backup).namelist())
        studio.rewrite("exhibit.xml", "loud", "70")
        until(lambda: not browser.all(".findings .error"))
        browser.upload("Replace this draft with a ZIP", str(backup))
        browser.says("now holds", ".banners")
        self.assertEqual(studio.files(), before)
        browser.click(".findings .error")
        browser.focus_is(field("volume.maximum"))

    def test_files_are_listed_with_their_uses_and_removed(self):
        def with_spare(content):
            with_photo(content)
            (content / "pictures/spare.png").write_bytes(png(50))

        browser, studio = self.begin(prepare=with_spare)
        browser.upload("Choose fonts", FONT)
        until(lambda: 'font="Lato"' in studio.read("exhibit.xml"))
        self.open_sound("es", "home.learn")
        browser.upload("Add a recording", studio.file("voz.wav", wav()))
        browser.says("Recorded")
        browser.page("Files")
        browser.says("Not used anywhere", '[data-id="pictures/spare.png"]')
        browser.says("Museum: Font", '[aria-label="Fonts"]')
        browser.says(": Picture", '[data-id="pictures/board.png"]')
        until(lambda: [each.get_attribute("naturalWidth") for each in browser.all("main img")] == ["160", "20"])
        browser.shot("files")
        before = studio.files()
        for left in [3, 2, 1, 0]:
            browser.click('main [aria-label^="Remove"]')
            until(lambda: len(browser.all("main li")) == left)
        self.assertEqual([name for name in studio.files() if not name.endswith((".xml", ".xsd"))], [])
        # Nothing is left that names them, and hotspots go with their picture.
        card = studio.xml("cards/age.xml")
        self.assertEqual((card.get("picture"), card.find("hotspot")), (None, None))
        self.assertNotIn("Lato", studio.read("exhibit.xml"))
        for back in [1, 2, 3, 4]:
            browser.saved()
            browser.press("Undo")
            until(lambda: len(browser.all("main li")) == back)
        self.assertEqual(studio.files(), before)

    def test_a_removal_names_the_words_that_go_with_it(self):
        browser, studio = self.begin("cards/age", prepare=with_photo)
        browser.choose("Language shown and edited", "Español")
        browser.fill("card.credit", "Foto")
        browser.page("Files")
        browser.press("Remove: board.png")
        browser.says(", Detail 1 “", ".banners")
        browser.page("Languages")
        browser.press("Remove: Español")
        browser.says(": Credit “Foto”", ".banners")
        browser.shot("removals")

    def test_what_outlives_its_source_is_marked_until_it_is_confirmed(self):
        browser, studio = self.begin("cards/age")
        browser.upload("Upload a picture", studio.file("other.png", png()))
        browser.click('[data-stale="description"] button')
        until(lambda: not browser.all("[data-stale]"))
        self.open_sound("en", "home.learn")
        browser.type('[data-text="en home.learn"] input[type=text]', "Lurn")
        browser.upload("Add a recording", studio.file("voice.wav", wav()))
        browser.says("Recorded")

        def marks():
            browser.saved()
            return [each.get_attribute("data-stale") for each in browser.all("[data-stale]")]

        browser.click(text("en", "home.learn"))
        browser.keys(Keys.END + "s")
        self.assertEqual(marks(), ["spoken", "recording", "translation"])
        browser.shot("stale")
        browser.keys(Keys.BACKSPACE)
        self.assertEqual(marks(), [])
        browser.keys("!")
        browser.click('[data-stale="recording"] button')
        self.assertEqual(marks(), ["spoken", "translation"])
        self.assertIn('spoken="Lurn"', studio.read("languages/en.xml"))

    def test_a_white_logo_is_legible_on_the_light_theme(self):
        browser, studio = self.begin()
        browser.upload("Upload a picture", str(INPUTS / "white-logo.svg"))
        browser.press("Use the light theme")
        until(lambda: browser.all('[data-colour="sky"]')[0].get_attribute("value") == "#faf5e9")
        # The ring is white, so its middle must be dark, while the sky is pale.
        until(lambda: browser.script("""
            const image = document.querySelector(".screen img");
            const logo = document.querySelector('[data-item="logo"]');
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0, image.width, image.height);
            const green = (x, y) => canvas.getImageData(x, y, 1, 1).data[1];
            const middle = logo.offsetTop + logo.offsetHeight / 2;
            return green(logo.offsetLeft + logo.offsetWidth / 2, middle) < 60
                && green(logo.offsetLeft - 6, middle) > 200
            """))
        self.assertEqual(subprocess.run([SENET, "check", studio.content], capture_output=True).returncode, 0)
