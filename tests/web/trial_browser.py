"""Plays the edition in Firefox or WebKit, by mouse from a server and by keys from a file. It needs an X display."""
import os
import shutil
import sys

from selenium import webdriver
from selenium.webdriver.firefox.service import Service

import journeys
from page import Page, until
from site_folder import Site


def program(name):
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH: see docs/testing.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    # Firefox's own services find no network.
    for name, value in {"dns.disabled": True, "trr.mode": 5, "captive-portal-service.enabled": False,
                        "connectivity-service.enabled": False}.items():
        options.set_preference("network." + name, value)
    return webdriver.Firefox(service=Service(program("geckodriver"), log_path=os.devnull), options=options)


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(executable_path=program("WebKitWebDriver"), options=options, service_log_path=os.devnull)


def look_at_a_phones_board(page):
    """Its squares are wider than their drawing, which must be stretched to fill them."""
    page.driver.set_window_size(480, 720)
    until(lambda: page.settle() and "menu" in page.targets())
    x, y, width, height = page.item("square:5")["rect"]
    for part in [0.1, 0.5, 0.9]:
        red, green, _ = page.colour_at(x + part * width, y + 0.7 * height)
        assert green > red + 30, "a square is not filled"


def main(name):
    site = Site()
    page = Page({"firefox": firefox, "webkit": webkit}[name]())
    try:
        page.driver.set_window_size(1100, 800)
        for way, use, address in [("mouse", page.tap, site.address), ("keys", page.select, site.file)]:
            journeys.visit_everything(page, use, site, address, 7)
            if "SENET_SHOTS" in os.environ:
                page.driver.save_screenshot(f"{os.environ['SENET_SHOTS']}/{name}-{way}.png")
            use("again")
            journeys.play(page, use, plies=2)
            assert page.view["match"] == page.reload()["match"]
            print(f"{name} {page.driver.capabilities['browserVersion']}, by {way} from {address.split(':')[0]}: "
                  "the tour, a puzzle, a card, the script's match and a reload", flush=True)
        look_at_a_phones_board(page)
    finally:
        page.driver.quit()
        site.close()


if __name__ == "__main__":
    main(sys.argv[1])
