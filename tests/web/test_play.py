"""Plays the shipped content in Chromium."""
from selenium.webdriver.common.keys import Keys

import journeys
from page import InChromium, until
from site_folder import Site

ELEMENTS = """return [...document.querySelectorAll("[data-id]")].map((element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2) === element;
    return {id: element.dataset.id, rect: [x, y, width, height], target: element.tagName === "BUTTON", onTop,
            label: element.getAttribute("aria-label"), text: element.textContent, lang: element.lang, dir: element.dir};
});"""

COUNT_DRAWING = """
window.drawn = 0;
for (const [owner, name] of [[window, "requestAnimationFrame"], [CanvasRenderingContext2D.prototype, "drawImage"]]) {
  const real = owner[name];
  owner[name] = function (...given) { ++drawn; return real.apply(this, given); };
}"""

# In one go, so that no time passes between the taps however slow the computer is.
DOUBLE_TAP = """
const [clientX, clientY] = arguments, real = performance.now, now = performance.now();
performance.now = () => now;
for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"])
  document.querySelector("canvas").dispatchEvent(new PointerEvent(type, {bubbles: true, clientX, clientY}));
performance.now = real;"""


class Play(InChromium):
    make_site = Site

    def test_by_touch_from_a_server(self):
        journeys.visit_everything(self.page, self.page.tap, self.site, self.site.address, 7)
        self.page.tap("story")
        self.assertEqual(self.page.place, "story")

    def test_by_keys_from_a_file(self):
        self.page.resize((1280, 720))
        journeys.visit_everything(self.page, self.page.select, self.site, self.site.file, 18446744073709551615)

    def test_the_pharaoh_thinks_in_a_worker_from_a_file_and_plays_as_in_a_script(self):
        page = self.page
        self.addCleanup(page.before_each_page("""localStorage.clear(); window.answers = 0;
            window.Worker = class extends Worker {
                constructor(script) { super(script); this.addEventListener("message", () => ++answers); } };"""))
        page.open(self.site.file + "?seed=3")
        self.addCleanup(page.script, "localStorage.clear();")
        page.tap("play")
        options = [page.targets("format:")[-1], "level:pharaoh"]
        journeys.choose(page, page.tap, options)
        used = journeys.play(page, page.tap, plies=10)
        self.assertGreater(page.script("return answers;"), 0)
        self.assertEqual(page.view["match"], journeys.match_by_script(self.site, 3, options, used))

    def test_the_page_thinks_by_itself_if_it_is_refused_a_worker(self):
        page = self.page
        self.addCleanup(page.before_each_page("window.Worker = class { constructor() { throw new Error(); } };"))
        page.open(self.site.address + "?seed=3")
        used = journeys.play_a_match(page, page.tap, ["level:pharaoh"], plies=5)
        self.assertEqual(page.view["match"], journeys.match_by_script(self.site, 3, ["level:pharaoh"], used))

    def test_each_item_is_an_element_in_its_language(self):
        page = self.page
        page.resize((390, 664), 3)
        page.open(self.site.address + "?language=ar")
        self.assertEqual(page.script("return [document.documentElement.lang, document.dir];"), ["ar", "rtl"])
        for name in ["play", "start", "throw"]:
            page.tap(name)
            elements = {element["id"]: element for element in page.script(ELEMENTS)}
            self.assertEqual(set(elements) - {"pieces"}, {item["id"] for item in page.view["items"]})
            for item in page.view["items"]:
                element = elements[item["id"]]
                self.assertEqual([element[key] for key in ["rect", "target", "text"]],
                                 [item[key] for key in ["rect", "target", "text"]])
                if item["target"]:
                    self.assertEqual([element[key] for key in ["label", "onTop", "lang", "dir"]],
                                     [item["label"], True, "ar", "rtl"], item["id"])

    def test_a_screen_reader_can_choose_hears_the_news_and_keeps_its_place(self):
        page = self.page
        page.open(self.site.address + "?seed=1")
        for name in ["play", "start", "throw"]:
            page.script("""const button = document.querySelector(`[data-id="${arguments[0]}"]`);
                           button.focus(); button.click();""", name)
            page.settle()
            self.assertEqual(page.script("return document.activeElement.dataset.id;"), page.view["focus"])
        self.assertEqual(page.place, "match")
        self.assertIn(str(page.view["match"]["throw"]),
                      page.script("return document.querySelector('[aria-live]').textContent;"))
        self.assertEqual([effect for effect in page.view["effects"] if effect.startswith("speak:")], [])
        before = page.view["focus"]
        page.press(Keys.TAB)
        self.assertNotEqual(page.view["focus"], before)
        self.assertEqual(page.script("return document.activeElement.dataset.id;"), page.view["focus"])

    def test_the_focus_does_not_rest_on_a_square_that_a_piece_has_left(self):
        page = self.page
        page.open(self.site.address + "?seed=1")
        page.select("play", "start", "throw")
        page.script("""window.focused = [];
                       addEventListener("focusin", ({target}) => focused.push([target.dataset.id, target.tagName]));""")
        before = page.view["match"]["position"]
        for _ in range(3):
            page.press(Keys.ENTER)
        self.assertNotEqual(page.view["match"]["position"], before)
        self.assertEqual({tag for name, tag in page.script("return focused;") if name}, {"BUTTON"})

    def test_a_screen_reader_hears_a_long_screen_from_its_title(self):
        page = self.page
        page.open(self.site.address + "?seed=1")
        page.select("explore", "ways")
        self.assertIn(page.item("title")["text"],
                      page.script("return document.querySelector('[aria-live]').textContent;"))

    def test_a_screen_reader_finds_where_the_pieces_stand_and_then_the_sticks(self):
        page = self.page
        page.open(self.site.address + "?seed=1")
        page.tap("play")
        self.assertEqual(page.script("return document.querySelector('[role=heading]').textContent;"),
                         page.item("title")["text"])
        page.tap("start")
        for _ in range(3):
            elements = {element["id"]: element for element in page.script(ELEMENTS)}
            board = page.view["match"]["position"].split()[0].replace("/", "")
            for side in "CS":
                squares = [str(square) for square in range(1, 31) if board[square - 1] == side]
                self.assertIn(", ".join(squares), elements["pieces"]["label"])
            order = list(elements)
            self.assertLess(order.index("pieces"), order.index("throw"))
            self.assertLess(order.index("menu"), order.index("square:1"))
            page.tap(page.view["suggested"] or "hint")

    def test_a_double_tap_presses_nothing_that_the_first_tap_brought_under_it(self):
        page = self.page
        self.addCleanup(page.before_each_page("localStorage.clear();"))
        for way, place in [(["puzzles"], "puzzles"), (["play", "back"], "home"), (["access"], "access")]:
            page.open(self.site.address)
            page.tap(*way[:-1])
            page.script(DOUBLE_TAP, *page.centre(way[-1]))
            page.settle()
            self.assertEqual(page.place, place)

    def test_speech_uses_only_voices_on_the_device(self):
        page = self.page
        self.addCleanup(page.before_each_page("""
            window.said = [];
            window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
            speechSynthesis.getVoices = () => [{name: "far", lang: "en-GB", localService: false},
                {name: "near", lang: "en-US", localService: true}, {name: "lejos", lang: "es", localService: false}];
            speechSynthesis.speak = (utterance) => { said.push(utterance.voice.name); setTimeout(utterance.onend); };
            """))
        page.open(self.site.address + "?language=en")
        page.tap("access", "access:speech")
        self.assertEqual(set(until(lambda: page.script("return said;"))), {"near"})
        page.open(self.site.address + "?language=es")
        page.tap("play")
        self.assertEqual(page.script("return said;"), [])
        self.assertTrue(page.script("return document.querySelector('[aria-live] [lang=es]').textContent;"))

    def test_a_still_screen_draws_nothing_and_is_never_reset(self):
        page = self.page
        self.addCleanup(page.before_each_page(COUNT_DRAWING))
        page.open(self.site.address)
        until(lambda: page.script("return navigator.serviceWorker.controller !== null;"))
        page.tap("play")
        drawn = page.script("return drawn;")
        for _ in range(3):
            later = page.settle()["seconds"] + 600
            page.skip(600)
            until(lambda: page.settle()["seconds"] >= later)
        self.assertEqual((page.place, page.script("return drawn;")), ("setup", drawn))
