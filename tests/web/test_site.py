"""A museum's own edition on its server: privacy, photos, sound, failures, offline use and new editions."""
import json
import re
import shutil
import struct
import subprocess
import wave
import zlib

from selenium.webdriver.common.by import By

import journeys
from page import InChromium, until
from site_folder import Site, rewrite

NAME = "</script><img src=x onerror=ran=1>"
LINK = "https://www.example.org/senet/"
RECORDING_SECONDS = 7
SCRIPTED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="window.ran = 1">
<script>window.ran = 1</script><rect width="9" height="9" fill="#f0f"/></svg>"""


def png_of(width, rows):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, len(rows), 8, 2, 0, 0, 0),
              b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


def as_a_museum_has_it(content):
    escaped = NAME.replace("<", "&lt;")
    rewrite(content / "exhibit.xml", 'name="" logo=""', f'name="{escaped}" logo="logo.svg"')
    (content / "pictures").mkdir(exist_ok=True)
    (content / "pictures/logo.svg").write_text(SCRIPTED)
    # Red on the left and blue on the right, and large enough to be cut into tiles.
    row = b"\xff\0\0" * 1200 + b"\0\0\xff" * 1200
    (content / "pictures/board.png").write_bytes(png_of(2400, [row] * 1800))
    rewrite(content / "cards/age.xml", "cards/age", "board.png")
    rewrite(content / "exhibit.xml", 'link=""', f'link="{LINK}"')
    (content / "recordings/en").mkdir(parents=True, exist_ok=True)
    with wave.open(str(content / "recordings/en/card.age.text.wav"), "wb") as recording:
        recording.setparams((1, 2, 22050, 0, "NONE", ""))
        recording.writeframes((b"\0\x10" * 25 + b"\0\xf0" * 25) * 441 * RECORDING_SECONDS)


class OnAServer(InChromium):
    @staticmethod
    def make_site():
        return Site(["en", "es"], as_a_museum_has_it)

    def setUp(self):
        super().setUp()
        self.site.down = False

    def edition(self):
        return self.page.script("return JSON.parse(document.getElementById('edition').text);")

    def kept(self):
        return self.page.driver.execute_async_script("caches.keys().then(arguments[0]);")

    def open_and_keep(self):
        self.page.open(self.site.address + "?language=en")
        until(lambda: self.page.script("return navigator.serviceWorker.controller !== null;"))

    def keep_folder(self):
        shutil.copytree(self.site.folder, self.site.root / "kept")
        self.addCleanup(lambda: (shutil.rmtree(self.site.folder), (self.site.root / "kept").rename(self.site.folder)))

    def alerts(self):
        return "".join(alert.text for alert in self.page.driver.find_elements(By.CSS_SELECTOR, "[role=alert]"))

    def message(self):
        return until(self.alerts)

    def test_it_keeps_to_its_folder_and_runs_nothing_of_the_museums(self):
        page = self.page
        self.site.requests.clear()
        self.open_and_keep()
        self.assertEqual(page.item("museum")["text"], NAME)
        self.assertEqual(page.colour_at(*page.centre("logo")), [255, 0, 255])
        journeys.play_a_match(page, page.tap, plies=2)
        self.assertEqual(page.script("return [window.ran, document.cookie, document.images.length];"), [None, "", 0])
        asked = page.script("return performance.getEntriesByType('resource').map(({name}) => name);")
        asked += [self.site.origin + path for path in self.site.requests]
        self.assertEqual([address for address in asked if not address.startswith((self.site.address, "blob:"))], [])
        self.assertEqual(page.command("Page.getAppManifest")["errors"], [])
        self.assertIn("default-src 'none'", page.script("return document.querySelector('[http-equiv]').content;"))

    def test_two_fingers_zoom_a_photo_and_one_moves_it(self):
        page = self.page
        page.open(self.site.address)
        page.tap("explore", "card:age")
        x, y = page.centre("picture")

        def is_red(at):
            red, _, blue = page.colour_at(at, y)
            return red > 240 and blue < 15

        self.assertEqual([is_red(x - 30), is_red(x + 30)], [True, False])
        page.fingers("Start", (x - 20, y), (x + 20, y))
        for apart in [40, 60, 80]:
            page.fingers("Move", (x - apart, y), (x + apart, y))
        page.fingers("End")
        page.fingers("Start", (x, y))
        for moved in [30, 60, 90]:
            page.fingers("Move", (x + moved, y))
        page.fingers("End")
        page.settle()
        self.assertEqual([is_red(x + 60), is_red(x + 120)], [True, False])

    def test_a_tap_sounds_and_a_recording_is_played_from_a_file(self):
        page = self.page
        self.addCleanup(page.before_each_page("""window.played = [];
            AudioBufferSourceNode.prototype.start = function () { played.push(Math.round(this.buffer.duration)); };"""))
        page.open(self.site.file + "?language=en")
        until(lambda: page.tap("explore", "back") or page.script("return played;"))
        page.tap("explore", "card:age", "say")
        until(lambda: RECORDING_SECONDS in page.script("return played;"))

    def test_a_gallerys_ending_has_a_code_that_leads_to_the_museums_address(self):
        page = self.page
        page.resize((1280, 720))
        page.open(self.site.address + "?kiosk&seed=7")
        page.touch(640, 100)
        page.settle()
        journeys.play_a_match(page, page.tap)
        shot = self.site.root / "ending.png"
        page.driver.save_screenshot(str(shot))
        self.assertEqual(subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", shot], capture_output=True,
                                        text=True).stdout, LINK + "\n")

    def test_it_works_offline_and_a_new_edition_replaces_the_old_only_when_whole(self):
        page, site = self.page, self.site
        self.keep_folder()
        self.open_and_keep()
        old = self.edition()
        site.down = True
        page.open(site.address + "index.html?language=es")
        page.tap("explore", "card:age")
        site.down = False
        self.assertEqual(page.errors(), [])

        rewrite(site.content / "exhibit.xml", NAME.replace("<", "&lt;"), "Another museum")
        site.export()
        new = json.loads(re.search(r'id="edition">(.*?)</script>', (site.folder / "index.html").read_text())[1])
        (site.folder / new["content"]).rename(site.root / "not yet uploaded")
        page.driver.get(site.address)
        until(lambda: page.script("return window.senet !== undefined;"))
        page.settle()
        self.assertEqual((self.edition()["id"], page.item("museum")["text"]), (old["id"], NAME))

        (site.root / "not yet uploaded").rename(site.folder / new["content"])
        self.assertEqual(page.reload()["language"], "es")
        self.assertEqual(page.item("museum")["text"], "Another museum")
        until(lambda: [name.split()[-1] for name in self.kept()] == [new["id"]])
        site.down = True
        page.reload()
        self.assertEqual(page.item("museum")["text"], "Another museum")
        page.errors()

    def test_no_message_is_in_the_page_while_its_script_is_on_the_way(self):
        page = self.page
        self.keep_folder()
        script = self.site.folder / re.search(r'<script src="(.*?)"', (self.site.folder / "index.html").read_text())[1]
        script.write_text("window.before = [...document.querySelectorAll('[role=alert]')].map((a) => a.textContent);"
                          + script.read_text())
        page.open(self.site.file)
        self.assertEqual(page.script("return before.join('');"), "")
        self.assertEqual(self.alerts(), "")

    def test_a_missing_file_and_an_unable_browser_get_a_plain_message(self):
        page = self.page
        self.keep_folder()
        page.open(self.site.file)
        edition = self.edition()
        words = edition["languages"]["en"]["messages"]
        undo = page.before_each_page("delete window.WebAssembly;")
        page.driver.get(self.site.file + "?language=en")
        undo()
        self.assertEqual(self.message(), words["web.cannot-run"])

        for part in ["weights", "content"]:
            (self.site.folder / edition[part]).write_text("senetFile(")
            page.driver.get(self.site.file + "?language=en")
            self.assertEqual(self.message(), words["web.load-failed"])

        unstarted = edition["languages"][edition["defaultLanguage"]]["messages"]["web.not-started"]
        shutil.rmtree(self.site.folder / "files")
        page.driver.get(self.site.file)
        self.assertEqual(self.message(), unstarted)

        page.command("Emulation.setScriptExecutionDisabled", value=True)
        self.addCleanup(page.command, "Emulation.setScriptExecutionDisabled", value=False)
        page.driver.get(self.site.file)
        self.assertEqual(self.message(), unstarted)
        page.errors()
