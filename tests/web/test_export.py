"""What `senet web` writes, and what it leaves alone. No browser is needed."""
import base64
import gzip
import json
import re
import resource
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from site_folder import SENET, SOURCE, rewrite

INPUTS = SOURCE / "tests/check/inputs"
CARD = '<card version="1" id="ours" picture="{}" title="ours.title" text="ours.text"/>'


def contents_of(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def edition_in(folder):
    return json.loads(re.search(r'id="edition">(.*?)</script>', (folder / "index.html").read_text())[1])


def carried(script):
    return gzip.decompress(base64.b64decode(script.split(b'"')[3]))


def everything_in(folder):
    return b"".join(carried(data) if data.startswith(b"senetFile(") else data for data in contents_of(folder).values())


class Export(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp(prefix="senet-export-"))
        self.addCleanup(shutil.rmtree, self.root)
        self.content = self.root / "content"
        self.folder = self.root / "sitio de año/#1 100%"
        shutil.copytree(SOURCE / "content", self.content)
        for file in (self.content / "languages").iterdir():
            if file.stem not in ("en", "es"):
                file.unlink()

    def export(self, *flags, status=0, folder=None, **options):
        done = subprocess.run([SENET, "web", folder or self.folder, "--content", self.content, *flags],
                              capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def add(self, name, data):
        (self.content / name).parent.mkdir(parents=True, exist_ok=True)
        (self.content / name).write_bytes(data)

    def add_card(self, picture, text):
        self.add("cards/ours.xml", CARD.format(picture).encode())
        texts = f'<text key="ours.title">Our board</text><text key="ours.text">{text}</text>'
        rewrite(self.content / "languages/en.xml", "</language>", texts + "</language>")

    def test_the_shipped_edition_is_whole_and_its_menu_takes_under_a_megabyte(self):
        shutil.copytree(SOURCE / "content", self.content, dirs_exist_ok=True)
        self.export("--language", "ES")
        files, edition = contents_of(self.folder), edition_in(self.folder)
        self.assertEqual(edition["defaultLanguage"], "es")
        self.assertIn(b'lang="es"', files["index.html"])
        kept = json.loads(re.match(rb"const edition = (.*);\n", files["service-worker.js"])[1])["files"]
        self.assertEqual({*kept, "service-worker.js", "senet-edition.json"}, set(files))
        self.assertIn(b"Vollkorn", files["licences.txt"])
        self.assertEqual({carried(files[font["file"]])[:4] for font in edition["fonts"]}, {b"\0\1\0\0", b"OTTO"})
        self.assertEqual({carried(files[sound])[0] for sound in edition["sounds"].values()}, {0xFF})
        script = re.search(r'<script src="(.*?)"', files["index.html"].decode())[1]
        fonts = [edition["fonts"][place]["file"] for place in edition["languages"]["es"]["firstFonts"]]
        first = ["index.html", script, edition["program"], edition["content"], edition["art"], *fonts]
        self.assertLess(sum(len(gzip.compress(files[name])) for name in first), 1_000_000)

    def test_a_new_edition_takes_the_old_ones_place_and_nothing_elses(self):
        self.export()
        old = contents_of(self.folder)
        foreign = {"notes.txt": b"ours", "files/plan.pdf": b"ours too", "files/0123456789abcdef0123.js": b"and this"}
        for name, data in foreign.items():
            (self.folder / name).write_bytes(data)
        rewrite(self.folder / "senet-edition.json", '"index.html"', '"index.html", "notes.txt", "files/../notes.txt"')
        rewrite(self.content / "exhibit.xml", 'name="" logo', 'name="Museum of the Nile" logo')
        self.export()
        self.export(folder=self.root / "fresh")
        fresh = contents_of(self.root / "fresh")
        self.assertNotEqual(set(fresh), set(old))
        self.assertEqual(contents_of(self.folder), fresh | foreign)

    def test_a_failure_changes_nothing(self):
        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

        self.assertIn("cannot write", self.export(status=1, preexec_fn=small_disk))
        self.assertFalse(self.folder.exists())
        self.export()
        before = contents_of(self.folder)
        self.export("--language", "es", status=1, preexec_fn=small_disk)
        self.export("--language", "tlh", status=1)
        rewrite(self.content / "exhibit.xml", 'maximum="70"', 'maximum="loud"')
        self.assertRegex(self.export(status=1), r"exhibit\.xml:\d+: error")
        self.assertEqual(contents_of(self.folder), before)

    def test_it_refuses_a_folder_that_is_not_its_own(self):
        self.folder.mkdir(parents=True)
        (self.folder / "index.html").write_text("The museum's home page")
        self.assertIn("new or empty folder", self.export(status=1))
        self.assertIn("not a folder", self.export(status=1, folder=self.folder / "index.html"))
        self.assertEqual(contents_of(self.folder), {"index.html": b"The museum's home page"})
        self.assertIn("content folder", self.export(status=1, folder=self.content / "web"))
        self.assertEqual(subprocess.run([SENET, "web"], capture_output=True).returncode, 2)

    def test_only_what_visitors_meet_is_published(self):
        photo = (INPUTS / "adobe-rgb.jpg").read_bytes()
        self.add("pictures/Año 1 #2.jpg", photo[:2] + b"\xff\xfe\0\x0fSecret camera" + photo[2:])
        self.add("pictures/unused.jpg", (INPUTS / "cmyk.jpg").read_bytes())
        self.add("pictures/logo.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">'
                                      b'<script>secret()</script><rect width="9" height="3"/></svg>')
        self.add("recordings/en/ours.text.ogg", (INPUTS / "opus.ogg").read_bytes())
        self.add_card("Año 1 #2.jpg", "Found in a tomb")
        name = "&lt;/script>&lt;b>{{title}}"
        rewrite(self.content / "exhibit.xml", 'name="" logo=""', f'name="{name}" logo="logo.svg"')
        rewrite(self.content / "languages/en.xml", "</language>", '<text key="plan">Secret plan</text></language>')
        self.export()
        edition, published = edition_in(self.folder), everything_in(self.folder)
        self.assertEqual(len(edition["photos"]), 2)
        self.assertLess(edition["photos"]["logo"][-1]["width"], 1500)
        self.assertIn(b"Found in a tomb", published)
        content = carried((self.folder / edition["content"]).read_bytes())
        self.assertEqual(len(re.findall(rb"files/\w+\.js", content)), 1, "the recording")
        for private in [b"Secret", b"secret()", b"Exif", b"staff.pin", bytes(self.root), bytes(SOURCE)]:
            self.assertFalse(private in published, private)
        self.assertNotIn("<b>", (self.folder / "index.html").read_text())

        settings = self.content / "exhibit.xml"
        settings.write_text(re.sub(r"\n *<offer [^>]*/>", '<offer explore="no" ways="no"/>', settings.read_text()))
        self.export()
        edition = edition_in(self.folder)
        self.assertEqual(list(edition["photos"]), ["logo"])
        content = carried((self.folder / edition["content"]).read_bytes())
        for hidden in [b"Found in a tomb", b"files/", b"cards/", b"way.kendall", b"ways.title", b"Try other rules"]:
            self.assertFalse(hidden in content, hidden)

    def test_the_museums_font_comes_cut_down_with_its_licence(self):
        font = next(Path("/usr/share/fonts").rglob("Lato-Regular.ttf")).read_bytes()
        self.add("fonts/Our type.ttf", font)
        self.add_card("cards/age", "The sign \U000133E0 is a senet board.")
        self.add("fonts/OFL.txt", b"The terms of our type")
        rewrite(self.content / "exhibit.xml", 'logo=""', 'logo="" font="Lato"')
        self.export()
        edition = edition_in(self.folder)
        first = edition["fonts"][edition["languages"]["en"]["firstFonts"][0]]
        self.assertLess(len(carried((self.folder / first["file"]).read_bytes())), len(font) / 5)
        self.assertRegex((self.folder / "licences.txt").read_text(), "(?s)Lato.*Hieroglyphs.*terms of our type")
