"""A studio on loopback, on a copy of the shipped content, and a browser that uses it as a curator would."""
import http.client
import io
import json
import os
import shutil
import struct
import subprocess
import tempfile
import time
import unittest
import urllib.parse
import wave
import zlib
from pathlib import Path
from xml.etree import ElementTree

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from proxy import Proxy

SOURCE = Path(__file__).resolve().parents[2]
SENET = os.environ.get("SENET", str(SOURCE / "build" / "senet"))
INPUTS = Path(__file__).resolve().parent / "inputs"
FONT = "/usr/share/fonts/truetype/lato/Lato-Regular.ttf"
HAS_FOCUS = "return document.activeElement.matches(arguments[0])"


def until(condition, seconds=int(os.environ.get("SENET_PATIENCE", 90)), pause=0.08):
    """Gives the condition's first true value. The time is only a bound, for a busy computer."""
    end = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except (WebDriverException, LookupError, FileNotFoundError):
            if time.monotonic() > end:
                raise
        if time.monotonic() > end:
            raise AssertionError("it never happened")
        time.sleep(pause)


def png(width=600, height=400):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    rows = b"".join(b"\0" + bytes([47, 100 + y % 100, 155]) * width for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def wav():
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x00\x10\x00\xf0" * 2000)
    return data.getvalue()


class Studio:
    def __init__(self, languages=("en", "es"), prepare=None):
        self.root = Path(tempfile.mkdtemp(prefix="senet-test-"))
        self.content = self.root / "content"
        self.state = self.root / "state"
        shutil.copytree(SOURCE / "content", self.content)
        for file in (self.content / "languages").iterdir():
            if languages and file.stem not in languages:
                file.unlink()
        if prepare:
            prepare(self.content)
        self.start()

    def command(self):
        return [SENET, "studio", "--content", self.content, "--state", self.state]

    def start(self):
        self.process = subprocess.Popen(self.command(),
                                        stdout=subprocess.PIPE, text=True, env={**os.environ, "TMPDIR": str(self.root)})
        self.address = self.process.stdout.readline().split()[-1]
        self.host = urllib.parse.urlsplit(self.address).netloc
        self.code = self.address.split("=")[-1]
        self.cookie = self.request("GET", f"/?code={self.code}")[1]["Set-Cookie"].split(";")[0]

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate()

    def close(self):
        self.stop()
        shutil.rmtree(self.root)

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection(self.host, timeout=60)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        answer = response.status, response.headers, response.read()
        connection.close()
        return answer

    def api(self, path, body=None, **headers):
        """As the page asks. Gives the status and the answer."""
        own = {"Cookie": self.cookie, "Origin": f"http://{self.host}", "Content-Type": "application/octet-stream"}
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        status, heads, answer = self.request("GET" if body is None else "POST", "/api/" + path, sent, own | headers)
        return status, json.loads(answer) if heads["Content-Type"] == "application/json" else answer

    def file(self, name, data):
        (self.root / name).write_bytes(data)
        return str(self.root / name)

    def read(self, name):
        return (self.content / name).read_text()

    def xml(self, name):
        return ElementTree.parse(self.content / name).getroot()

    def texts(self, language):
        """The words of each text in a language's file, by key."""
        return {text.get("key"): "".join(text.itertext()) for text in self.xml(f"languages/{language}.xml")}

    def files(self):
        return {str(file.relative_to(self.content)): file.read_bytes() for file in self.content.rglob("*")
                if file.is_file() and "/." not in str(file.relative_to(self.root))}

    def rewrite(self, name, old, new):
        """As someone would in Notepad."""
        assert old in self.read(name), old
        (self.root / "rewritten").write_text(self.read(name).replace(old, new))
        (self.root / "rewritten").replace(self.content / name)

    def visit(self, *lines, published=False):
        """The exhibit's last view, after waking it and tapping each id."""
        commands = ["touch 700 200"] + [line if " " in line else f"tap {line}" for line in lines]
        script = "".join(f"{command}\nsettle\n" for command in commands)
        flags = ["--state", self.state] if published else ["--content", self.content]
        run = subprocess.run([SENET, "script", "-", *flags], input=script, capture_output=True, text=True)
        assert run.returncode == 0 and not run.stderr, run.stderr
        view = json.loads(run.stdout.splitlines()[-1])
        return view | {item["id"]: item for item in view["items"] if item["id"] not in view}

    def listing(self):
        return subprocess.run([SENET, "check", "--print", self.content], capture_output=True, text=True).stdout


def field(name):
    return f'[data-field="{name}"] :is(input:not([type=file]), .rich)'


def text(language, key):
    return f'[data-text="{language} {key}"] .rich'


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        for flag in ["--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu", "--lang=en",
                     "--mute-audio", "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"]:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        self.size()

    def size(self):
        # What a laptop of 1366 by 768 leaves for the page.
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": 1366, "height": 650, "deviceScaleFactor": 1, "mobile": False})

    def open(self, studio, address=None):
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                    {"behavior": "allow", "downloadPath": str(studio.root)})
        self.driver.get(address or studio.address)
        self.find("main h2")

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def go(self, route):
        self.script("location.hash = arguments[0]", f"#/{route}")

    def reload(self):
        self.driver.refresh()
        self.find("main h2")

    def all(self, selector):
        return self.driver.find_elements(By.XPATH if selector.startswith("//") else By.CSS_SELECTOR, selector)

    def find(self, selector):
        return until(lambda: self.all(selector)[0])

    def click(self, selector):
        until(lambda: self.all(selector)[0].is_enabled() and not self.all(selector)[0].click())

    def press(self, name):
        """A button, link or summary, by the words that a curator sees or hears.

        It is pressed by key. The check's findings come and go as it works, and a click misses what they have moved.
        """
        control = f'//*[self::button or self::a or self::summary][normalize-space()="{name}" or @aria-label="{name}"]'
        until(lambda: self.all(control)[0].is_enabled() and not self.all(control)[0].send_keys(Keys.ENTER))

    def page(self, name):
        self.click(f'//nav/a[.="{name}"]')
        self.find(f'//main//h2[.="{name}"]')

    def double_click(self, selector, gap=0.12):
        """The clicks are numbered here. The driver goes by the clock, and on a busy computer makes two single ones."""
        until(lambda: self.all(selector)[0].is_enabled())
        box = self.script("arguments[0].scrollIntoView({block: 'center'}); return arguments[0].getBoundingClientRect()",
                          self.find(selector))
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
        for count, pause in [(1, gap), (2, 0)]:
            for kind in ["mousePressed", "mouseReleased"]:
                self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", at | {"type": kind, "clickCount": count})
            time.sleep(pause)

    def keys(self, keys, pause=0.2):
        """Into whatever has the focus, one at a time, as a person does."""
        chain = ActionChains(self.driver)
        for key in keys:
            chain.send_keys(key).pause(pause)
        chain.perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def enter(self, selector):
        """Clicks into a field, and again if a picture or a finding has just moved it from under the pointer."""
        until(lambda: self.click(selector) or self.script(HAS_FOCUS, selector))

    def type(self, selector, keys, pause=0.2):
        """Over whatever the field holds."""
        self.enter(selector)
        self.control("a")
        self.keys(keys, pause)

    def fill(self, name, keys, pause=0.03):
        self.type(field(name), keys, pause)
        self.saved()

    def words(self, selector):
        return self.script("return arguments[0].value ?? arguments[0].innerText.trim()", self.find(selector))

    def focus_is(self, selector):
        until(lambda: self.script(HAS_FOCUS, selector))

    def drop(self, selector, files):
        box = self.script("return arguments[0].getBoundingClientRect()", self.find(selector))
        drag = {"x": box["x"] + 20, "y": box["y"] + 10, "data": {"items": [], "files": files, "dragOperationsMask": 1}}
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", drag | {"type": kind})

    def pick(self, label, option):
        until(lambda: not Select(self.all(f'select[aria-label="{label}"]')[0]).select_by_visible_text(option))

    def choose(self, label, option):
        self.pick(label, option)
        self.saved()

    def upload(self, label, file):
        self.find(f'//label[normalize-space()="{label}"]/input').send_keys(file)

    def saved(self):
        self.find('[data-saving="saved"]')

    def says(self, words, within="body"):
        try:
            until(lambda: words in self.all(within)[0].text)
        except AssertionError:
            raise AssertionError(f"{words!r} is not in {self.all(within)[0].text!r}") from None

    def previews(self, words):
        until(lambda: any(words in each for each in self.driver.execute_script(
            "return [...document.querySelectorAll('.screen button')].map((each) => each.ariaLabel)")))

    def shot(self, name):
        """With SENET_SHOTS naming a folder, the tests leave pictures of the pages there."""
        if folder := os.environ.get("SENET_SHOTS"):
            time.sleep(1)
            self.driver.save_screenshot(f"{folder}/{name}.png")


class InBrowser(unittest.TestCase):
    """Each test has a studio of its own, whose answers reach the page `delay` seconds late."""

    delay = 0.3

    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.driver.quit)

    def begin(self, route="museum", **content):
        self.studio = Studio(**content)
        self.addCleanup(self.studio.close)
        self.proxy = Proxy(self.studio, self.delay)
        self.addCleanup(self.proxy.close)
        self.browser.open(self.studio, f"{self.proxy.address}#/{route}")
        return self.browser, self.studio

    def tearDown(self):
        driver = self.browser.driver
        self.browser.shot(self.id().split(".")[-1])
        # The security policy is also reported when it keeps a pasted style from being applied.
        faults = [entry["message"] for entry in driver.get_log("browser")
                  if entry["source"] != "network" and "inline style" not in entry["message"]
                  and "beforeunload" not in entry["message"]]
        self.browser.script("localStorage.clear()")
        driver.get("about:blank")
        self.assertEqual(faults, [])

    def download(self, button, name):
        self.browser.press(button)
        until((self.studio.root / name).exists, 300)
        return self.studio.root / name
