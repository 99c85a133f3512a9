"""What a visitor's own device keeps, and how a gallery's screen differs."""
import json
import random
import shutil

import journeys
from page import PHONE, InChromium, until
from site_folder import Site, rewrite

STORED = "return Object.entries(localStorage);"


def with_opening_hours(content):
    rewrite(content / "exhibit.xml", "\n  <hours>", '<hours><open days="mon-sun" from="09:00" to="18:00"/>')


class Device(InChromium):
    @staticmethod
    def make_site():
        return Site(["en", "es"], with_opening_hours)

    def begin_a_match(self, options=()):
        self.page.open(self.site.address + "?seed=5")
        return journeys.play_a_match(self.page, self.page.tap, options, plies=4)

    def back(self):
        until(lambda: self.page.script("return history.state;"))
        before = self.page.targets()
        self.page.script("history.back();")
        until(lambda: self.page.settle() and self.page.targets() != before)

    def test_it_opens_in_the_browsers_language_if_that_is_offered(self):
        for wanted, opened in [(["nl", "es-MX", "en"], "es"), (["nl", "en-GB"], "en")]:
            undo = self.page.before_each_page(
                f"Object.defineProperty(navigator, 'languages', {{value: {json.dumps(wanted)}}});")
            view = self.page.open(self.site.address + "?language=tlh&seed=x")
            undo()
            self.assertEqual((view["screen"], view["language"]), ("home", opened))

    def test_language_access_and_stars_survive_a_reload(self):
        page = self.page
        page.open(self.site.address + "?language=en")
        journeys.take_the_tour(page, page.tap)
        journeys.go_home(page, page.tap)
        if "language:es" not in page.targets():
            page.tap("language")
        page.tap("language:es", "access", "access:large-text")
        journeys.go_home(page, page.tap)
        page.tap("learn")
        before = page.view["items"]
        self.assertEqual((page.place, page.reload()["language"]), ("lessons", "es"))
        page.tap("learn")
        self.assertEqual(page.view["items"], before)

    def test_a_match_survives_reloads_and_turning_and_goes_on_as_it_would_have(self):
        page = self.page
        used = self.begin_a_match()
        for size in [PHONE[::-1], PHONE]:
            if page.view["match"]["throw"] is None:
                page.tap("throw")
                used.append("throw")
            match = page.view["match"]
            page.resize(size)
            until(lambda: page.script("return document.querySelector('canvas').width;") == size[0])
            self.assertEqual(page.settle()["match"], match)
            self.assertEqual(page.reload()["match"], match)
            used += journeys.play(page, page.tap, len(match["record"]) + 4)
        self.assertEqual(page.view["match"], journeys.match_by_script(self.site, 5, [], used))

    def test_each_folder_has_its_own_storage(self):
        self.begin_a_match()
        shutil.copytree(self.site.folder, self.site.root / "www" / "other")
        self.assertEqual(self.page.open(self.site.origin + "/other/")["screen"], "home")
        self.assertEqual(self.page.open(self.site.address + "index.html")["screen"], "match")

    def test_back_goes_back_and_leaves_from_the_menu(self):
        page = self.page
        page.open(self.site.address)
        journeys.read_a_card(page, page.tap)
        self.back()
        self.assertTrue(page.targets("card:"))
        self.back()
        self.assertEqual(page.place, "home")
        page.tap("play", "start")
        self.back()
        self.assertEqual(page.place, "leave")
        page.tap("leave")
        until(lambda: page.script("return history.state === null;"))
        page.driver.back()
        self.assertEqual(page.driver.current_url, "about:blank")

    def test_it_plays_whatever_is_stored(self):
        page = self.page
        self.begin_a_match()
        [(key, good)] = page.script(STORED)
        visit = json.loads(good)
        chance = random.Random(1)

        def muddled(value):
            if isinstance(value, dict) and chance.random() < 0.9:
                return {name: muddled(part) if name != "version" else part for name, part in value.items()}
            return chance.choice([value, -1, 2 ** 70, 0.5, "gone", None, [99, "x"], {"a": {}}])

        def with_match(**changes):
            return json.dumps(visit | {"language": "es", "match": visit["match"] | changes})

        lost = [good[:len(good) // 2], "[" * 90_000, json.dumps(visit | {"version": 2}), with_match(plays=[1, 30, 7]),
                with_match(course="kendall")]
        for stored in lost + [json.dumps(muddled(visit)) for _ in range(3)]:
            with self.subTest(stored[:300]):
                # The page that is left may write its own visit as it goes.
                undo = page.before_each_page(f"localStorage.setItem(...{json.dumps([key, stored])});")
                view = page.reload()
                undo()
                if stored in lost:
                    self.assertEqual((view["screen"], view["language"] == "es"), ("home", '"es"' in stored))
                page.tap(*(["play", "start"] if page.place == "home" else []))
                self.assertEqual(page.place, "match")

    def test_it_plays_when_storage_is_refused(self):
        self.addCleanup(self.page.before_each_page(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});"))
        self.begin_a_match()
        self.assertEqual(self.page.reload()["screen"], "home")

    def test_a_gallerys_screen_attracts_resets_rests_and_has_no_way_out(self):
        page = self.page
        page.resize((1280, 720))
        self.addCleanup(page.before_each_page("window.hour = 12; Date.prototype.getHours = () => hour;"))
        self.assertEqual(page.open(self.site.address + "?kiosk&language=en")["screen"], "attract")
        page.fingers("Start", (10, 10))
        page.skip(5)
        until(lambda: page.settle()["seconds"] > 5)
        page.fingers("End")
        page.settle()
        self.assertEqual(page.place, "home")
        page.tap("language:es", "play")
        self.back()
        until(lambda: page.script("return history.state;"))
        self.assertEqual(page.script(STORED), [])
        for place in ["idle", "attract"]:
            until(lambda: page.skip(4) or page.settle() and page.place == place)
        self.assertEqual(page.view["language"], "en")
        page.script("hour = 22;")
        until(lambda: page.settle() and page.targets() == ["wake"])
