"""A studio on loopback, on a copy of the shipped content, and a browser that uses it as a curator would."""
import http.client
import json
import os
import shutil
import struct
import subprocess
import tempfile
import time
import urllib.parse
import zlib
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

SOURCE = Path(__file__).resolve().parents[2]
SENET = os.environ.get("SENET", str(SOURCE / "build" / "senet"))
FONT = "/usr/share/fonts/truetype/lato/Lato-Regular.ttf"


def until(condition, seconds=60):
    """Gives the condition's first true value. The time is only a bound, for a busy computer."""
    end = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except (WebDriverException, IndexError, FileNotFoundError):
            if time.monotonic() > end:
                raise
        if time.monotonic() > end:
            raise AssertionError("it never happened")
        time.sleep(0.03)


def png(width=600, height=400):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    rows = b"".join(b"\0" + bytes([47, 100 + y % 100, 155]) * width for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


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

    def start(self):
        self.process = subprocess.Popen([SENET, "studio", "--content", self.content, "--state", self.state],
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


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        for flag in ["--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu", "--lang=en",
                     "--mute-audio", "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"]:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        # What a laptop of 1366 by 768 leaves for the page.
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": 1366, "height": 650, "deviceScaleFactor": 1, "mobile": False})

    def open(self, studio):
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                    {"behavior": "allow", "downloadPath": str(studio.root)})
        self.driver.get(studio.address)
        self.find(".screen img")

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

    def type(self, selector, *keys):
        field = self.find(selector)
        field.click()
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(*keys)

    def fill(self, field, *keys):
        self.type(f'[data-field="{field}"] :is(input:not([type=file]), .rich)', *keys)
        self.saved()

    def choose(self, label, option):
        until(lambda: not Select(self.all(f'select[aria-label="{label}"]')[0]).select_by_visible_text(option))
        self.saved()

    def upload(self, label, file):
        self.find(f'//label[normalize-space()="{label}"]/input').send_keys(file)

    def saved(self):
        self.find('[data-saving="saved"]')

    def says(self, words, within="body"):
        until(lambda: words in self.all(within)[0].text)

    def previews(self, words):
        until(lambda: any(words in each for each in self.driver.execute_script(
            "return [...document.querySelectorAll('.screen button')].map((each) => each.ariaLabel)")))

    def shot(self, name):
        """With SENET_SHOTS naming a folder, the tests leave pictures of the pages there."""
        if folder := os.environ.get("SENET_SHOTS"):
            time.sleep(1)
            self.driver.save_screenshot(f"{folder}/{name}.png")
