"""Random edits in random fields and languages, with double clicks and reloads, leave exactly those words in the files.

SENET_SEED chooses another run, and SENET_EDITS a longer one.
"""
import os
import random

from selenium.webdriver.common.keys import Keys

from support import InBrowser, field, text

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "ar": "العربية"}
WORDS = ["Nile", "ébano", "a&b", "<i>", "l’eau", "نهر", "棋", "12", '"x"', "50%"]
# The route, the field, and the file, element and attribute that it edits.
TEXT_FIELDS = [(f"cards/{card}", f"card.{name}", f"cards/{card}.xml", ".", name)
               for card in ["age", "sticks"] for name in ["title", "text", "credit", "date", "location"]]
TEXT_FIELDS += [(f"lessons/water/{step}", f"step.{name}", "lessons/water.xml", f"step[{step + 1}]", name)
                for step in [0, 2] for name in ["text", "success", "retry"]]
LINE_FIELDS = [("cards/age", "card.number", "cards/age.xml", ".", "number"),
               ("museum", "museum.name", "exhibit.xml", "museum", "name")]
KEYS = ["home.learn", "bar.home", "title.line"]


class RandomEdits(InBrowser):
    def test_the_files_hold_exactly_what_was_typed(self):
        chance = random.Random(int(os.environ.get("SENET_SEED", 20)))
        browser, studio = self.begin(languages=tuple(LANGUAGES))
        expected = {language: studio.texts(language) for language in LANGUAGES}
        in_fields, lines = {}, {}
        sources = len(studio.xml("cards/age.xml").findall("source"))

        def type_into(selector):
            words = " ".join(chance.sample(WORDS, chance.randint(1, 2)))
            slip = chance.choice(["", "q" + Keys.BACKSPACE])
            browser.type(selector, words[:2] + slip + words[2:], chance.uniform(0.05, 0.2))
            self.assertEqual(browser.words(selector), words)
            return words

        def open_page(route):
            browser.go(route)
            browser.find(f'nav [aria-current][href="#/{route.split("/")[0]}"]')

        for _ in range(int(os.environ.get("SENET_EDITS", 24))):
            self.proxy.delay = chance.uniform(0.05, 0.5)
            language = chance.choice(list(LANGUAGES))
            kind = chance.choices(["field", "text", "line", "add"], [6, 2, 2, 1])[0]
            if kind == "field":
                route, name, *place = chance.choice(TEXT_FIELDS)
                open_page(route)
                browser.pick("Language shown and edited", LANGUAGES[language])
                in_fields[(language, *place)] = type_into(field(name))
            elif kind == "text":
                key = chance.choice(KEYS)
                open_page("museum")
                browser.pick("Language shown and edited", LANGUAGES[language])
                open_page(f"texts/{key}")
                expected[language][key] = type_into(text(language, key))
            elif kind == "line":
                route, name, *place = chance.choice(LINE_FIELDS)
                open_page(route)
                lines[tuple(place)] = type_into(field(name))
            else:
                open_page("cards/age")
                browser.double_click('//button[.="Add a source"]')
                sources += 1
                browser.focus_is(f'[aria-label="Source {sources}"] input')
            if chance.random() < 0.3:
                browser.reload()

        browser.saved()
        self.assertEqual([each.text for each in browser.all(".banner[role=alert]")], [])
        for (language, file, element, attribute), words in in_fields.items():
            expected[language][studio.xml(file).find(element).get(attribute)] = words
        for language in LANGUAGES:
            self.assertEqual(studio.texts(language), expected[language])
        for (file, element, attribute), words in lines.items():
            self.assertEqual(studio.xml(file).find(element).get(attribute), words)
        self.assertEqual(len(studio.xml("cards/age.xml").findall("source")), sources)
