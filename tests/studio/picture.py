"""Takes the manual's picture of the studio, as studio.png in $SENET_SHOTS. scripts/pictures runs it."""
from support import Browser, Studio

if __name__ == "__main__":
    studio, browser = Studio(languages=None), Browser()
    try:
        browser.open(studio)
        browser.page("Cards")
        browser.click('//a[.//bdi[.="Queen Nefertari plays"]]')
        browser.previews("Nefertari")
        browser.says("No problems")
        browser.shot("studio")
    finally:
        browser.driver.quit()
        studio.close()
