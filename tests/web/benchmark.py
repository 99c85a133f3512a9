"""Measures the browser edition of the shipped content in Chromium, at a phone's size and with no graphics card."""
import gzip
import io
import math
import time
from pathlib import Path

import journeys
from page import Chromium
from site_folder import Handler, Site

PHONE, RATIO = (390, 844), 3

WATCH = """
const now = () => performance.now();
const figures = (window.figures = {frames: [], gaps: [], down: [], up: [], thinking: [], drawn: 0});
Object.defineProperty(window, "senet", {configurable: true, set(value) {
  Object.defineProperty(window, "senet", {value});
  figures.asked = now();
  request(() => afterRendering(() => (figures.menu = now())));
}});

// A message that is sent from within a frame arrives once the browser has handed that frame on.
function afterRendering(then) {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => { channel.port1.close(); then(); };
  channel.port2.postMessage(null);
}
const request = requestAnimationFrame;
let inFrame;
window.requestAnimationFrame = (work) => {
  const last = inFrame;
  return request((time) => {
    const start = now();
    inFrame = time;
    work(time);
    inFrame = undefined;
    if (last !== undefined) figures.gaps.push(time - last);
    afterRendering(() => figures.frames.push(now() - start));
  });
};

let touch;
for (const kind of ["down", "up"])
  addEventListener("pointer" + kind,
                   ({isTrusted, timeStamp}) => (touch = [isTrusted ? kind : "thinking", timeStamp]), true);
const draw = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...given) {
  if (this.canvas.isConnected) {
    ++figures.drawn;
    const [kind, since] = touch ?? [];
    touch = undefined;
    if (kind) request(() => afterRendering(() => figures[kind].push(now() - since)));
  }
  return draw.apply(this, given);
};

// No driver can touch within the moment that a search lasts, so the page does, and slides off again.
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (question) {
  post.call(this, question);
  const button = document.querySelector("button[data-id=home], button[data-id=menu]");
  if (!button) return;
  const finger = (type, place) => new PointerEvent(type, {pointerId: 99, bubbles: true, ...place});
  const down = finger("pointerdown", {clientX: parseFloat(button.style.left) + 9,
                                      clientY: parseFloat(button.style.top) + 9});
  setTimeout(() => {
    const {match} = senet.view();
    if (!match?.throw || !match.position.includes(" S ")) return;
    button.dispatchEvent(down);
    setTimeout(() => button.dispatchEvent(finger("pointercancel")), 120);
  });
};"""

DOWNLOADED = """return performance.getEntries().filter(({startTime}) => startTime < figures.asked)
    .reduce((sum, {encodedBodySize}) => sum + (encodedBodySize ?? 0), 0);"""


class Gzipping(Handler):
    def send_head(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        body = self.server.site.packed[file]
        self.send_response(200)
        for header in [("Content-Type", self.guess_type(file)), ("Content-Encoding", "gzip"),
                       ("Content-Length", len(body))]:
            self.send_header(*header)
        self.end_headers()
        return io.BytesIO(body)


def percentile(values, part):
    return sorted(values)[math.ceil(part * len(values)) - 1]


def report(name, figure, target=""):
    print(f"{name:<58}{figure:>12}   {target}", flush=True)


def arrive(page, site):
    page.command("Network.enable")
    page.command("Network.emulateNetworkConditions", offline=False, latency=40, downloadThroughput=1.25e6,
                 uploadThroughput=1.25e6)
    page.command("Emulation.setCPUThrottlingRate", rate=4)
    page.driver.get(site.address + "?language=en&seed=1")
    # Asking for the view would take time from what is being measured.
    while page.script("return figures.menu;") is None:
        time.sleep(0.5)
    report("Download before the menu, gzipped", f"{page.script(DOWNLOADED) / 1e6:.2f} MB", "target 1 MB")
    report("To the menu, at 10 Mbit/s and a quarter speed", f"{page.script('return figures.menu;') / 1000:.2f} s",
           "target 3 s")
    page.command("Emulation.setCPUThrottlingRate", rate=1)
    page.command("Network.disable")


def visit(page):
    def tap(name):
        page.fingers("Start", page.centre(name))
        time.sleep(0.08)
        page.fingers("End")
        # While frames are being drawn, the page is left alone.
        drawn = None
        for _ in range(6):
            if drawn == (drawn := page.script("return figures.drawn;")):
                break
            time.sleep(0.4)
        page.settle()

    time.sleep(4)
    page.settle()
    page.script("for (const name of ['frames', 'gaps']) figures[name] = [];")
    for journey in [journeys.take_the_tour, journeys.read_a_card]:
        journey(page, tap)
        journeys.go_home(page, tap)
    tap("play")
    journeys.choose(page, tap, [page.targets("format:")[-1], "level:pharaoh"])
    journeys.play(page, tap, plies=24)
    figures = page.script("return figures;")
    frames, gaps = figures["frames"], figures["gaps"]
    report(f"Frame, 99th percentile of {len(frames)}", f"{percentile(frames, 0.99):.1f} ms", "target 16.7 ms")
    report("  median", f"{percentile(frames, 0.5):.1f} ms")
    report("  frames that came late", f"{100 * sum(gap > 25 for gap in gaps) / len(gaps):.1f} %")
    for kind, name in [("down", "Touch to picture"), ("thinking", "  while the Pharaoh thinks"),
                       ("up", "  from lifting to what follows, such as a new screen")]:
        report(f"{name}, worst of {len(figures[kind])}", f"{max(figures[kind]):.0f} ms",
               "target 100 ms" if kind != "up" else f"median {percentile(figures[kind], 0.5):.0f} ms")

    journeys.go_home(page, tap)
    time.sleep(1)
    page.script("figures.drawn = 0; figures.frames = [];")
    time.sleep(5)
    report("Frames drawn or asked for in 5 s of a still screen",
           page.script("return figures.drawn + figures.frames.length;"), "target 0")


def main():
    site = Site(handler=Gzipping)
    site.packed = {file: gzip.compress(file.read_bytes(), 6) for file in site.folder.rglob("*") if file.is_file()}
    page = Chromium(PHONE, RATIO)
    try:
        page.hurry = False
        page.before_each_page("{" + WATCH + "}")
        arrive(page, site)
        visit(page)
    finally:
        page.driver.quit()
        site.close()


if __name__ == "__main__":
    main()
