"""Double clicks, reloads, Back, a second tab and a lost connection lose nothing, and report nothing false."""
from selenium.webdriver.common.keys import Keys

from support import InBrowser, field, png, text, until


class Untidy(InBrowser):
    def no_alarm(self):
        self.browser.saved()
        self.assertEqual([each.text for each in self.browser.all(".banner[role=alert]")], [])

    def test_a_double_click_acts_once(self):
        browser, studio = self.begin("cards")
        cards = len(browser.all(".shelf li"))
        for self.proxy.delay in [0, 0.3]:
            browser.double_click('.shelf li:nth-child(2) [aria-label^="Remove"]')
            cards -= 1
            until(lambda: len(browser.all(".shelf li")) == cards)
            self.no_alarm()
            self.assertEqual(len(list((studio.content / "cards").iterdir())), cards)
        browser.go("cards/age")
        until(lambda: browser.all(".photo img")[0].get_attribute("naturalWidth") != "0")
        hotspots = len(studio.xml("cards/age.xml").findall("hotspot"))
        browser.double_click(".photo img")
        browser.focus_is(field("hotspot.text"))
        browser.keys("Here")
        browser.double_click('//button[.="Add a source"]')
        self.no_alarm()
        card = studio.xml("cards/age.xml")
        self.assertEqual((len(card.findall("hotspot")), len(card.findall("source"))), (hotspots + 1, 5))
        browser.double_click('//button[.="Undo"]')
        self.no_alarm()
        self.assertEqual(studio.texts("en")[studio.xml("cards/age.xml").findall("hotspot")[-1].get("text")], "Here")

    def test_a_slow_double_click_leaves_the_focus_in_the_new_field(self):
        browser, studio = self.begin("cards/age")
        self.proxy.delay = 0
        shipped = len(studio.xml("cards/age.xml").findall("hotspot"))
        for gap, words in [(0.25, "One"), (0.4, "Two")]:
            browser.double_click('//button[.="Add a detail"]', gap)
            browser.focus_is(field("hotspot.text"))
            browser.keys(words, 0.05)
            self.no_alarm()
        spots = studio.xml("cards/age.xml").findall("hotspot")[shipped:]
        self.assertEqual([studio.texts("en")[spot.get("text")] for spot in spots], ["One", "Two"])
        self.assertEqual(len({(spot.get("x"), spot.get("y")) for spot in spots}), 2)
        browser.press(f"Remove: Detail {shipped + 1}")
        browser.says(f"Removed: Card “A very old game” – Detail {shipped + 1}", "#undo")

    def test_words_for_a_card_that_another_tab_removed_wait_for_undo(self):
        browser, studio = self.begin("cards/age")
        browser.click(field("card.title"))
        self.proxy.hang("POST /api/edit")
        browser.keys(Keys.END + Keys.ENTER + "!")
        studio.api("edit", {"steps": [{"op": "delete", "file": "cards/age.xml"}]})
        self.proxy.released.set()
        browser.says("It has been removed meanwhile", ".banners")
        browser.says("has been removed", "main")
        browser.press("Undo")
        until(lambda: studio.texts("en")["card.age.title"] == "A very old game!")
        self.no_alarm()
        self.assertIn(">A very old game!</text>", studio.read("languages/en.xml"))

    def test_a_lost_answer_neither_repeats_a_request_nor_makes_a_conflict(self):
        browser, studio = self.begin("cards/age")
        self.proxy.lose_answer("POST /api/edit")
        browser.type(field("card.title"), "Very old")
        self.no_alarm()
        self.assertEqual(studio.texts("en")["card.age.title"], "Very old")
        self.proxy.lose_answer("POST /api/edit")
        browser.press("Add a source")
        browser.focus_is('[aria-label="Source 5"] input')
        self.no_alarm()
        self.assertEqual(len(studio.xml("cards/age.xml").findall("source")), 5)
        self.proxy.lose_answer("POST /api/upload")
        browser.upload("Upload a picture", studio.file("board.png", png()))
        until(lambda: studio.xml("cards/age.xml").get("picture") == "board.png")
        self.no_alarm()

    def test_a_save_that_hangs_is_told_and_outlives_a_reload(self):
        browser, studio = self.begin("cards/age")
        self.proxy.hang("POST /api/edit")
        browser.type(field("card.caption"), "Ivory")
        browser.says("Waiting for the kiosk", ".banners")
        browser.says("Not saved", ".history")
        browser.reload()
        self.assertEqual(browser.words(field("card.caption")), "Ivory")
        browser.saved()
        # The first letter's request arrives at last, and changes nothing.
        self.proxy.released.set()
        browser.page("Cards")
        browser.driver.back()
        browser.type(field("card.number"), "E 12")
        browser.driver.forward()
        self.no_alarm()
        card = studio.xml("cards/age.xml")
        self.assertEqual((studio.texts("en")[card.get("caption")], card.get("number")), ("Ivory", "E 12"))

    def test_a_second_tab(self):
        browser, studio = self.begin("texts/home.learn")
        driver, first = browser.driver, browser.driver.current_window_handle
        browser.type(text("en", "home.learn"), "Mine")
        browser.saved()
        driver.switch_to.new_window("tab")
        browser.size()
        browser.open(studio, self.proxy.address + "#/texts/home.learn")
        browser.type(text("en", "home.learn"), "Theirs")
        browser.saved()
        browser.go("cards/age")
        browser.type(field("card.title"), "Old")
        browser.saved()
        driver.close()
        driver.switch_to.window(first)
        browser.says("Card “Old”", "#undo")
        self.assertEqual(browser.words(text("en", "home.learn")), "Mine")
        browser.keys("!")
        browser.says("Yours: Mine!\nTheirs: Theirs", ".banners")
        browser.shot("conflict")
        self.assertEqual(studio.texts("en")["home.learn"], "Theirs")
        browser.press("Keep theirs")
        until(lambda: browser.words(text("en", "home.learn")) == "Theirs")
        browser.press("Undo")
        browser.says("Undone. Changed: Card “Old”", ".banners")
        # The history outlives the studio.
        studio.stop(kill=True)
        studio.start()
        self.proxy.follow(studio)
        browser.open(studio, self.proxy.address)
        browser.says("Card “", "#redo")
        browser.press("Redo")
        until(lambda: studio.texts("en")["card.age.title"] == "Old")

    def test_a_list_of_changes_that_is_out_of_date_is_not_shown(self):
        browser, studio = self.begin()
        browser.type(field("museum.name"), "Nile", 0.03)
        browser.page("Publish")
        browser.says("Not yet published", "main")
        browser.script("""
            const real = fetch;
            const held = new Promise((go) => (window.answer = go));
            window.fetch = async (path, ...rest) => {
              if (path.endsWith("changes")) await held;
              return real(path, ...rest);
            };""")
        browser.press("Undo")
        browser.says("Working", "main")
        self.assertFalse(browser.find("main button.gold").is_enabled())
        browser.script("answer()")
        until(lambda: "Working" not in browser.find("main").text)

    def test_a_reload_finds_its_job_again(self):
        browser, studio = self.begin()
        browser.type(field("museum.name"), "Nile")
        browser.page("Publish")
        browser.double_click("main button.gold")
        until(lambda: studio.api("job")[1]["kind"] == "publish")
        browser.reload()
        browser.script("""
            window.told = new Set();
            new MutationObserver(() => told.add(document.querySelector("main h3")?.textContent))
              .observe(document.body, {subtree: true, childList: true, characterData: true})""")
        browser.says("Published. Visitors see it", ".banners")
        browser.says("Everything is published", "main")
        self.assertNotIn("Not yet published", browser.script("return [...told]"))
        self.no_alarm()
        browser.page("Downloads")
        browser.press("Download: Proof for sign-off")
        browser.find(".banners progress")
        browser.reload()
        until((studio.root / "senet-proof-en.pdf").exists, 300)
