"""Gives a gallery's screen random input in Chromium for that many seconds, and fails unless its memory stays level."""
import collections
import random
import statistics
import sys
import time
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from page import Chromium
from site_folder import Site

SIZE = (1280, 720)
SAMPLES = 30
KEYS = [Keys.LEFT, Keys.RIGHT, Keys.RIGHT, Keys.ENTER, Keys.ENTER, Keys.TAB, Keys.SPACE, Keys.ESCAPE]


def megabytes_under(process):
    """Of a process and all that it has started, with shared pages counted once. Pages of files, such as the browser's
    own code, are left out: their share changes whenever another browser starts or ends."""
    try:
        folder = Path(f"/proc/{process}")
        lines = (folder / "smaps_rollup").read_text().splitlines()
        own = sum(int(line.split()[1]) for line in lines if line.startswith(("Pss_Anon:", "Pss_Shmem:")))
        children = [child for task in folder.glob("task/*/children") for child in task.read_text().split()]
    except OSError:
        return 0
    return own / 1000 + sum(map(megabytes_under, children))


def act(page, chance):
    def anywhere():
        return chance.uniform(0, SIZE[0] - 1), chance.uniform(0, SIZE[1] - 1)

    # The driver's own way to run a script keeps every result in the page.
    page.view = page.command("Runtime.evaluate", expression="senet.view()", returnByValue=True)["result"]["value"]
    roll = chance.random()
    targets = page.targets()
    if roll < 0.7 and targets:
        x, y, width, height = page.item(roll < 0.4 and page.view["suggested"] or chance.choice(targets))["rect"]
        page.touch(x + width / 2, y + height / 2)
    elif roll < 0.8:
        ActionChains(page.driver, duration=0).send_keys(chance.choice(KEYS)).perform()
    elif roll < 0.88:
        count = chance.randint(1, 3)
        for phase in ["Start", "Move", "Move"]:
            page.fingers(phase, *[anywhere() for _ in range(count)])
        page.fingers(chance.choice(["End", "Cancel"]))
    elif roll < 0.997:
        time.sleep(chance.random())
    else:
        for _ in range(6):
            page.skip(30)
            time.sleep(0.5)


def main(seconds):
    site = Site()
    page = Chromium(SIZE)
    chance = random.Random(1)
    samples, places = [], collections.Counter()
    try:
        page.open(site.address + "?kiosk&seed=1")
        start = time.monotonic()
        while len(samples) < SAMPLES:
            while time.monotonic() - start < seconds * (len(samples) + 1) / SAMPLES:
                act(page, chance)
                places[page.place] += 1
            page.command("HeapProfiler.collectGarbage")
            heap = page.command("Runtime.getHeapUsage")["usedSize"] / 1e6
            samples.append(megabytes_under(page.driver.service.process.pid))
            print(f"{time.monotonic() - start:6.0f} s {places.total():7} inputs   browser {samples[-1]:4.0f} MB   "
                  f"scripts {heap:4.1f} MB   {page.command('Memory.getDOMCounters')['nodes']} nodes", flush=True)
            assert (errors := page.errors()) == [], errors
    finally:
        page.driver.quit()
        site.close()
    print("Visited:", ", ".join(f"{place} {count}" for place, count in places.most_common()))
    # The first third fills the caches.
    third = SAMPLES // 3
    middle, last = (statistics.median(samples[first:first + third]) for first in [third, 2 * third])
    print(f"Median memory: {middle:.0f} MB in the second third, {last:.0f} MB in the last")
    assert not {"pin", "staff"} & set(places) and last < 1.05 * middle


if __name__ == "__main__":
    main(float(sys.argv[1]))
