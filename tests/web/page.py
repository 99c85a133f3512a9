"""A browser with the edition open, used as a visitor would. Only the page's clock is hurried."""
import os
import time
import unittest

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

PHONE = (390, 664)
PATIENCE = int(os.environ.get("SENET_PATIENCE", 90))

# Lets that many seconds pass at once, as far as the page can tell.
SKIP = """
if (!window.skip) {
  const real = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => real() + skipped;
  window.skip = (seconds) => (skipped += 1000 * seconds);
}"""

SETTLE = SKIP + """
const [hurry, done] = arguments;
(function look() {
  const view = window.senet?.view();
  if (view && !view.busy) return done(view);
  if (view && hurry) skip(0.4);
  setTimeout(look, 12);
})();"""


def until(condition):
    """Gives the condition's first true value. The time is only a bound, for a busy computer."""
    end = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return value


class Page:
    """With a mouse, which every browser's driver has."""
    hurry = True

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(PATIENCE)
        self.view = None

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def settle(self):
        self.view = self.driver.execute_async_script(SETTLE, self.hurry)
        return self.view

    def skip(self, seconds):
        self.script(SKIP + "skip(arguments[0]);", seconds)

    def open(self, address):
        self.driver.get(address)
        return self.settle()

    def reload(self):
        self.driver.refresh()
        return self.settle()

    @property
    def place(self):
        return self.view["overlay"] or self.view["screen"]

    def item(self, name):
        return next((item for item in self.view["items"] if item["id"] == name), None)

    def targets(self, start=""):
        return [item["id"] for item in self.view["items"] if item["target"] and item["id"].startswith(start)]

    def centre(self, name):
        """Of the element, so that one which lay apart from its item would miss."""
        centre = self.script("""
            const box = document.querySelector(`[data-id="${arguments[0]}"]`)?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2];""", name)
        assert centre, f"no {name} on {self.place}, which has {self.targets()}"
        return centre

    def colour_at(self, x, y):
        return self.script("""const pen = document.querySelector("canvas").getContext("2d");
            return [...pen.getImageData(...arguments, 1, 1).data.slice(0, 3)];""", x, y)

    def touch(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(int(x), int(y)).pointer_down().pointer_up()
        actions.perform()

    def tap(self, *names):
        for name in names:
            self.touch(*self.centre(name))
            self.settle()

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()
        self.settle()

    def select(self, *names):
        """By the arrows and Enter alone."""
        for name in names:
            if self.view["focus"] is None:
                self.press(Keys.RIGHT)
            order, focus = self.script("""return [[...document.querySelectorAll("button[data-id]")]
                .map((button) => button.dataset.id), document.activeElement.dataset.id];""")
            assert focus == self.view["focus"], f"the browser's focus is on {focus}, not {self.view['focus']}"
            ahead = (order.index(name) - order.index(focus)) % len(order)
            behind = len(order) - ahead
            self.press(*([Keys.RIGHT] * ahead if ahead <= behind else [Keys.LEFT] * behind), Keys.ENTER)


class Chromium(Page):
    """With fingers. It can reach nothing but loopback."""

    def __init__(self, size=PHONE, ratio=1):
        options = webdriver.ChromeOptions()
        for flag in ["--headless=new", "--disable-dev-shm-usage", "--disable-gpu", "--lang=en", "--mute-audio",
                     "--disable-background-networking", "--disable-component-update", "--disable-sync",
                     "--disable-quic", "--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        super().__init__(webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options))
        self.resize(size, ratio)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def resize(self, size, ratio=1):
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=ratio,
                     mobile=True)

    def before_each_page(self, source):
        """Gives a function that undoes it."""
        added = self.command("Page.addScriptToEvaluateOnNewDocument", source=source)
        return lambda: self.command("Page.removeScriptToEvaluateOnNewDocument", **added)

    def fingers(self, phase, *points):
        self.command("Input.dispatchTouchEvent", type="touch" + phase,
                     touchPoints=[{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)])

    def touch(self, x, y):
        self.fingers("Start", (x, y))
        self.fingers("End")

    def errors(self):
        """Since the last call. A breach of the content security policy is one."""
        return [entry["message"] for entry in self.driver.get_log("browser")]


class InChromium(unittest.TestCase):
    """The cases of a class share the site that `make_site` gives and one browser, with nothing stored."""

    @classmethod
    def setUpClass(cls):
        cls.site = cls.make_site()
        cls.addClassCleanup(cls.site.close)
        cls.page = Chromium()
        cls.addClassCleanup(cls.page.driver.quit)

    def setUp(self):
        self.page.driver.get("about:blank")
        self.page.resize(PHONE)
        self.page.command("Storage.clearDataForOrigin", origin=self.site.origin, storageTypes="all")
        self.page.errors()

    def tearDown(self):
        self.assertEqual(self.page.errors(), [])
