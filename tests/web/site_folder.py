"""An exported edition, and a plain web server for it on loopback."""
import functools
import http.server
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SENET = os.environ.get("SENET", str(SOURCE / "build" / "senet"))
SUB_PATH = "museum/juego de senet"


class Handler(http.server.SimpleHTTPRequestHandler):
    def send_head(self):
        site = self.server.site
        site.requests.append(self.path)
        if site.down:
            self.close_connection = True
            return None
        # Times are in whole seconds, so two editions of one test could pass for the same.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        # Whatever works offline must be the service worker's doing.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class Site:
    def __init__(self, languages=None, prepare=None, handler=Handler):
        """Exports the shipped content, or a copy with only those languages that `prepare` has changed.
        SENET_EDITION names an export of the shipped content that is already there."""
        self.root = Path(tempfile.mkdtemp(prefix="senet-web-"))
        self.content = self.root / "content"
        self.folder = self.root / "www" / SUB_PATH
        self.folder.parent.mkdir(parents=True)
        (self.root / "state").mkdir()
        shutil.copytree(SOURCE / "content", self.content)
        for file in (self.content / "languages").iterdir():
            if languages and file.stem not in languages:
                file.unlink()
        if prepare:
            prepare(self.content)
        if "SENET_EDITION" in os.environ and not languages and not prepare:
            shutil.copytree(os.environ["SENET_EDITION"], self.folder)
        else:
            self.export()
        self.requests = []
        self.down = False
        self.server = Server(("127.0.0.1", 0), functools.partial(handler, directory=self.root / "www"))
        self.server.site = self
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.address = f"{self.origin}/{SUB_PATH.replace(' ', '%20')}/"
        self.file = (self.folder / "index.html").as_uri()

    def run(self, *arguments, **options):
        command = [SENET, *arguments, "--content", self.content, "--state", self.root / "state"]
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr + done.stdout[-2000:]
        return done.stdout

    def export(self):
        self.run("web", self.folder)

    def close(self):
        self.server.shutdown()
        self.server.server_close()
        shutil.rmtree(self.root)


def rewrite(file, old, new):
    assert old in file.read_text(), old
    file.write_text(file.read_text().replace(old, new, 1))
