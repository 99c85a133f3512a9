"""While a field has the focus, nothing changes its words, its language or its caret, and nothing moves it."""
from selenium.webdriver.common.keys import Keys

from support import InBrowser, field, text, until

PASTE = """
const data = new DataTransfer();
data.setData("text/html", arguments[0]);
data.setData("text/plain", arguments[1]);
const paste = new ClipboardEvent("paste", {clipboardData: data, bubbles: true, cancelable: true});
document.activeElement.dispatchEvent(paste);
"""

# Each in the manner of that program's clipboard.
COPIED = {
    "Word": """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style><!--
        p.MsoNormal {margin:0cm} span.Latin {mso-style-name:Latin; font-style:italic} --></style></head>
        <body><!--StartFragment--><p class=MsoNormal><span style='mso-list:Ignore'>1.&nbsp;</span><b>A</b> game
of <i style='mso-bidi-font-style:normal'>senet</i>.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
        <p class=MsoNormal>From <span class=Latin>Word</span>.<o:p></o:p></p><!--EndFragment--></body></html>""",
    "Writer": """<html><head><title>Notes</title><style type="text/css">p { margin-bottom: 0.25cm }</style></head>
        <body lang="en-GB"><p><font color="#c9211e">A game of <i>senet</i>.</font></p>
        <p><i><span style="font-style: normal">From </span><u>Writer</u></i>.</p></body></html>""",
    "Docs": """<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr"><span
        style="font-style:normal;white-space:pre-wrap;">A game of </span><span style="font-style:italic;">senet</span
        ><span style="font-style:normal;">.</span></p><br><p dir="ltr"><a href="#x">From</a> <span
        style="font-weight:700;font-style:italic;">Docs</span>.<img src="x.png"><script>oops()</script></p></b>""",
}

WATCH_PLACE = """
const field = document.activeElement;
window.places = new Set();
const look = () => {
  const box = field.getBoundingClientRect();
  places.add(`${Math.round(box.x)} ${Math.round(box.y)} ${Math.round(box.width)} ${document.activeElement === field}`);
  requestAnimationFrame(look);
};
look();
"""


class Typing(InBrowser):
    def test_a_field_keeps_its_language_and_its_words(self):
        browser, studio = self.begin("cards/age")
        english = studio.texts("en")
        browser.choose("Language shown and edited", "Español")
        browser.type(field("card.credit"), "Foto: Museo")
        # The caret stays where it is put, through the answers that are still to come.
        browser.keys(Keys.ARROW_LEFT * 5 + "el ")
        browser.saved()
        self.assertEqual(browser.words(field("card.credit")), "Foto: el Museo")
        self.assertEqual(studio.texts("es")[studio.xml("cards/age.xml").get("credit")], "Foto: el Museo")
        self.assertEqual(studio.texts("en"), english)
        # Written in Spanish only, it is still found, and can be translated.
        browser.page("Texts")
        browser.type("input[type=search]", "el museo", 0.05)
        browser.type(text("en", "card.age.credit"), "Photo")
        until(lambda: studio.texts("en")["card.age.credit"] == "Photo")

    def test_a_plural_form_that_is_left_empty_stays_empty(self):
        def without_it(content):
            file = content / "languages/es.xml"
            file.write_text("".join(line for line in file.read_text().splitlines(True) if "setup.minutes" not in line))

        browser, studio = self.begin("texts/setup.minutes", prepare=without_it)
        forms = text("es", "setup.minutes")

        def written():
            browser.click("main h2")
            browser.saved()
            element = studio.xml("languages/es.xml").find("text[@key='setup.minutes']")
            return {form.tag: form.text for form in element}

        browser.type(forms, "1 min")
        self.assertEqual(written(), {"one": "1 min"})
        browser.reload()
        self.assertEqual([form.text for form in browser.all(forms) if form.text], ["1 min"])
        last = forms + '[aria-label$="any other number"]'
        browser.type(last, "Más")
        self.assertEqual(written(), {"one": "1 min", "other": "Más"})
        browser.type(last, Keys.BACKSPACE)
        self.assertEqual(written(), {"one": "1 min"})
        self.assertEqual(browser.words(last), "")

    def test_a_paste_keeps_paragraphs_and_italics_and_nothing_else(self):
        browser, studio = self.begin("cards/age")

        def saved_as(xml):
            browser.saved()
            self.assertIn(f">{xml}</text>", studio.read("languages/en.xml"))

        for program, html in COPIED.items():
            browser.type(field("card.text"), "")
            browser.script(PASTE, html, "Not these words")
            saved_as(f"<p>A game of <i>senet</i>.</p><p>From <i>{program}</i>.</p>")
            self.assertEqual(browser.all(".rich :not(p, div, i, br)"), [])
        browser.control("a")
        browser.control("c")
        browser.type(field("card.caption"), "So: ")
        browser.control("v")
        browser.keys(" Yes")
        saved_as("<p>So: A game of <i>senet</i>.</p><p>From <i>Docs</i>. Yes</p>")
        browser.type(field("card.caption"), "")
        browser.script(PASTE, "", "<i>One</i>\r\n\r\nTwo")
        saved_as("<p>&lt;i&gt;One&lt;/i&gt;</p><p>Two</p>")

    def test_findings_and_banners_do_not_move_the_field(self):
        browser, studio = self.begin("settings")
        browser.type(field("volume.start"), "400")
        browser.type(field("volume.maximum"), "")
        browser.script(WATCH_PLACE)
        browser.keys("6")
        browser.find('[data-field="volume.start"] .problem')
        self.proxy.lose_answer("POST /api/edit")
        browser.keys("5")
        browser.says("Not saved", ".banners")
        browser.saved()
        studio.rewrite("exhibit.xml", 'idle-seconds="45"', 'idle-seconds="soon"')
        browser.find('[data-field="timings.idle-seconds"] .problem')
        studio.rewrite("exhibit.xml", 'idle-seconds="soon"', 'idle-seconds="45"')
        until(lambda: not browser.all('[data-field="timings.idle-seconds"] .problem'))
        self.assertEqual(len(browser.script("return [...places]")), 1, browser.script("return [...places]"))
        self.assertEqual(studio.xml("exhibit.xml").find("volume").get("maximum"), "65")

    def test_prompts_are_never_saved(self):
        browser, studio = self.begin("cards")
        browser.choose("The studio’s language", "Español")
        before = studio.texts("en"), studio.texts("es")
        browser.press("Añadir una tarjeta sin foto")
        browser.focus_is(field("card.title"))
        self.assertEqual(browser.find(field("card.text")).get_attribute("aria-placeholder"), "Cuenta aquí su historia.")
        browser.find('.screen [data-item="card.card.text"][aria-label="…"]')
        browser.page("Lecciones")
        browser.press("Añadir una lección")
        browser.focus_is(field("lesson.title"))
        self.assertEqual((studio.texts("en"), studio.texts("es")), before)
        browser.press("Deshacer")
        browser.page("Publicar")
        browser.says("Corrige antes", "main")
        self.assertFalse(browser.find("main button.gold").is_enabled())
        for label, name, words in [("Título.", "card.title", "Caja"), ("Texto.", "card.text", "De ébano.")]:
            browser.click(f'//ul[@class="findings"]//button[contains(., "{label}")]')
            browser.focus_is(field(name))
            browser.keys(words)
        browser.previews("De ébano.")
        self.assertEqual(studio.texts("es"), before[1] | {"card.card.title": "Caja", "card.card.text": "De ébano."})
        self.assertEqual(studio.texts("en"), before[0])

    def test_a_text_is_found_as_it_is_seen_or_typed(self):
        browser, _ = self.begin("texts", languages=None)
        for sought, key in [("Maison de l'Eau", "house.27.name"), ("It takes 3 minutes", "attract.length"),
                            ("scribe throws again", "cue.again.computer.named")]:
            browser.type("input[type=search]", sought, 0.1)
            browser.find(text("en", key))
            self.assertLess(len(browser.all(".one-text")), 20)
        # With every language side by side, no word is broken.
        browser.type("input[type=search]", "the", 0.1)
        for tick in browser.all('main [aria-label="Languages"] input:not(:checked)'):
            tick.click()
        self.assertEqual(len(browser.all(".one-text:first-of-type .text")), 8)
        self.assertEqual(browser.script(r"""
            return [...document.querySelectorAll(".rich:not([lang^=zh]) p")].flatMap(({firstChild: words}) =>
              [...(words.data ?? "").matchAll(/\p{L}+/gu)].filter((word) => {
                const range = new Range();
                range.setStart(words, word.index);
                range.setEnd(words, word.index + word[0].length);
                return new Set([...range.getClientRects()].map((box) => box.y)).size > 1;
              }))"""), [])
        self.assertNotRegex(browser.find("main").text, r"[a-z]+\.[a-z]+\.[a-z]+")
