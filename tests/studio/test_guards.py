"""What the studio refuses, asked over loopback of a studio that the test has started."""
import hashlib
import http.client
import io
import json
import os
import socket
import ssl
import stat
import subprocess
import unittest
import urllib.parse
import zipfile

from support import SENET, Browser, Studio, png, until, wav

SECRET = "root-of-the-test"


def zipped(*entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in [("exhibit.xml", "<exhibit/>"), *entries]:
            archive.writestr(name, contents)
    return data.getvalue()


def rename(value, was=""):
    step = {"op": "set", "file": "languages/en.xml", "path": [], "name": "name", "value": value, "was": was}
    return {"steps": [step]}


class NetworkStudio(Studio):
    """Listens as a kiosk's does, and is reached through loopback alone. It trusts only the stored certificate."""

    def start(self):
        self.process = subprocess.Popen(
            [SENET, "studio", "--content", self.content, "--state", self.state, "--listen", "0.0.0.0:0"],
            stdout=subprocess.PIPE, text=True, env={**os.environ, "TMPDIR": str(self.root)})
        self.address = self.process.stdout.readline().split()[-1]
        self.fingerprint = next(line for line in self.process.stdout if "fingerprint" in line).split()[-1]
        self.host = f"127.0.0.1:{urllib.parse.urlsplit(self.address).port}"
        self.code = self.address.split("=")[-1]
        self.certificate = self.state / "certificate-v1.pem"
        self.cookie = self.request("GET", f"/?code={self.code}")[1]["Set-Cookie"].split(";")[0]

    def request(self, method, path, body=None, headers=None, plain=False):
        connection = http.client.HTTPConnection(self.host, timeout=60) if plain else http.client.HTTPSConnection(
            self.host, timeout=60, context=ssl.create_default_context(cafile=self.certificate))
        connection.request(method, path, body, headers or {})
        self.served = None if plain else hashlib.sha256(connection.sock.getpeercert(True)).digest().hex(":").upper()
        response = connection.getresponse()
        answer = response.status, response.headers, response.read()
        connection.close()
        return answer

    def api(self, path, body=None, **headers):
        return super().api(path, body, **{"Origin": f"https://{self.host}"} | headers)


class OffLoopback(unittest.TestCase):
    def setUp(self):
        self.studio = NetworkStudio()
        self.addCleanup(self.studio.close)

    def test_it_is_https_with_one_certificate(self):
        studio, first = self.studio, self.studio.fingerprint
        self.assertTrue(studio.address.startswith("https://"))
        self.assertEqual(studio.served, first)
        self.assertEqual(stat.S_IMODE(studio.certificate.stat().st_mode), 0o600)
        self.assertIn("; Secure", studio.request("GET", "/?code=" + studio.code)[1]["Set-Cookie"])
        self.assertEqual(studio.api("edit", rename("x", "English"), Origin=f"http://{studio.host}")[0], 403)
        self.assertEqual(studio.api("edit", rename("x", "English"))[0], 200)
        self.assertEqual(studio.api("upload?kind=picture&name=a.png", png() + bytes(8 << 20))[0], 200)
        studio.stop()
        studio.start()
        self.assertEqual((studio.fingerprint, studio.served), (first, first))

    def test_a_plain_request_is_only_sent_on(self):
        studio = self.studio
        for path in ["/", "/?code=" + studio.code, "/api/state"]:
            status, headers, body = studio.request("GET", path, headers={"Cookie": studio.cookie}, plain=True)
            self.assertEqual((status, headers["Location"], headers["Set-Cookie"], body),
                             (303, f"https://{studio.host}/", None, b""))
        self.assertEqual(studio.request("GET", "/", headers={"Host": "other.example"}, plain=True)[0], 403)

    def test_a_curator_who_leaves_out_https_meets_the_warning_gets_in_and_can_download(self):
        browser = Browser()
        self.addCleanup(browser.driver.quit)
        browser.driver.get(f"http://{self.studio.host}/")
        browser.click("#details-button")
        browser.click("#proceed-link")
        browser.type("input[name=code]", self.studio.code + "\n")
        browser.find(".screen img")
        self.assertTrue(browser.driver.current_url.startswith(f"https://{self.studio.host}/"))
        browser.open(self.studio, f"https://{self.studio.host}/#/downloads")
        browser.press("Download: The whole content")
        until((self.studio.root / "senet-content.zip").exists)
        self.assertIn("exhibit.xml", zipfile.ZipFile(self.studio.root / "senet-content.zip").namelist())


class Guards(unittest.TestCase):
    def setUp(self):
        self.studio = Studio()
        self.addCleanup(self.studio.close)

    def files(self):
        return {file: file.read_bytes() for file in self.studio.content.rglob("*") if file.is_file()}

    def test_nothing_is_served_without_the_code(self):
        studio = self.studio
        self.assertTrue(studio.host.startswith("127.0.0.1:"))
        for path in ["/", "/studio.js", "/api/state", "/api/texts", "/api/changes", "/api/download", "/exhibit.xml",
                     "/api/picture?name=cards/age", f"/api/state?code={studio.code}"]:
            status, _, body = studio.request("GET", path, headers={"Cookie": studio.cookie[:-1] + "1"})
            self.assertEqual(status, 401, path)
            self.assertNotIn(b"lesson", body)
        self.assertEqual(studio.api("edit", rename("x", "English"), Cookie="")[0], 401)
        self.assertEqual(studio.request("GET", "/?code=" + studio.code.lower().replace("-", ""))[0], 200)

    def test_guesses_are_limited_and_the_code_is_new_each_time(self):
        studio = self.studio
        self.assertEqual([studio.request("GET", "/?code=AAAA")[0] for _ in range(11)], [403] * 10 + [429])
        self.assertEqual(studio.request("GET", "/?code=" + studio.code)[0], 429)
        self.assertEqual(studio.api("state")[0], 200)
        old = studio.code
        studio.stop()
        studio.start()
        self.assertEqual(studio.request("GET", "/?code=" + old)[0], 403)

    def test_other_sites_cannot_act(self):
        studio, before = self.studio, self.files()
        for headers in [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"},
                        {"Host": "other.example", "Origin": "http://other.example"}, {"Sec-Fetch-Site": "same-site"}]:
            self.assertEqual(studio.api("edit", rename("x", "English"), **headers)[0], 403, headers)
            self.assertEqual(studio.api("state", **headers)[0], 403, headers)
        self.assertEqual(studio.request("POST", "/api/undo", "{}", {"Cookie": studio.cookie})[0], 403)
        self.assertEqual(self.files(), before)
        headers = studio.request("GET", "/?code=" + studio.code)[1]
        self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
        self.assertNotIn("unsafe", headers["Content-Security-Policy"])
        self.assertIn("HttpOnly; SameSite=Strict", headers["Set-Cookie"])
        self.assertEqual(studio.api("edit", rename("x", "English"))[0], 200)

    def test_no_path_or_link_leaves_the_folder(self):
        studio = self.studio
        outside = studio.root / "outside"
        outside.mkdir()
        (outside / "card.xml").write_text(f'<card id="{SECRET}"/>')
        (studio.content / "themes").symlink_to(outside)
        (studio.content / "cards/linked.xml").symlink_to(outside / "card.xml")
        for file in ["../outside/card.xml", str(outside / "card.xml"), "themes/card.xml", "cards/linked.xml",
                     ".hidden.xml"]:
            for step in [{"op": "delete"}, {"op": "create", "element": {"name": "card"}},
                         {"op": "set", "path": [], "name": "id", "value": "x", "was": SECRET}]:
                self.assertEqual(studio.api("edit", {"steps": [step | {"file": file}]})[0], 400, file)
        self.assertEqual(studio.api("upload?kind=recording&name=a.wav&language=..&key=../outside/a", wav())[0], 400)
        self.assertEqual(studio.api("upload?kind=picture&name=../../outside/a.png", png())[1], {"name": "a.png"})
        self.assertEqual(studio.api("picture?name=../outside/card.xml")[0], 404)
        self.assertEqual(studio.api("picture?file=../outside/card.xml")[0], 404)
        self.assertEqual([file.name for file in outside.iterdir()], ["card.xml"])
        self.assertNotIn(SECRET, json.dumps([studio.api("state"), studio.api("changes")]))
        studio.api("job", {"kind": "zip"})
        until(lambda: not studio.api("job")[1]["running"])
        names = zipfile.ZipFile(io.BytesIO(studio.api("download")[1])).namelist()
        self.assertEqual([name for name in names if "linked" in name or "themes" in name], [])

    def test_a_bad_zip_changes_nothing(self):
        link = zipfile.ZipInfo("pictures")
        link.external_attr = 0o120777 << 16
        understated = bytearray(zipped(("big.txt", "x" * 100_000)))
        overstated = bytearray(understated)
        size = understated.rindex(b"PK\x01\x02") + 24
        understated[size:size + 4] = (10).to_bytes(4, "little")
        overstated[size:size + 4] = (3 << 29).to_bytes(4, "little")
        before = self.files()
        for data, cause in [(zipped(("../out.xml", "x")), "leads out"), (zipped(("a\\..\\..\\out", "x")), "leads out"),
                            (zipped((str(self.studio.root / "out"), "x")), "leads out"),
                            (zipped((link, "..")), "is a link"),
                            (bytes(understated), "damaged"), (bytes(overstated), "limit of 1024 MB"),
                            (zipped()[:40], "cut short")]:
            status, answer = self.studio.api("upload?kind=zip&name=a.zip", data)
            self.assertIn(status, (400, 422))
            self.assertIn(cause, json.dumps(answer))
        self.assertEqual(self.files(), before)
        self.assertEqual(list(self.studio.root.rglob("out*")), [])

    def test_limits_are_kept_before_the_body_is_sent(self):
        studio = self.studio
        for path, length in [("upload?kind=picture&name=a.png", 401 << 20), ("edit", 2 << 20)]:
            self.assertEqual(studio.api(path, b"", **{"Content-Length": str(length)})[0], 413)
        self.assertEqual(studio.api("edit", b"", **{"Transfer-Encoding": "chunked"})[0], 411)
        self.assertEqual(studio.api("upload?kind=picture&name=a.html", b"x")[0], 415)
        for body in [b"[" * 100_000, b"{", b'{"steps": 3}', b'{"steps": [{"op": "set"}]}']:
            self.assertEqual(studio.api("edit", body)[0], 400)

    def test_an_uploaded_drawing_is_only_ever_served_as_pixels(self):
        studio = self.studio
        drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'
        studio.api("upload?kind=picture&name=a.svg", drawing)
        step = {"op": "set", "file": "cards/age.xml", "path": [], "name": "picture", "value": "a.svg",
                "was": "cards/age"}
        studio.api("edit", {"steps": [step]})
        until(lambda: studio.api("picture?file=pictures/a.svg")[0] == 200)
        self.assertTrue(studio.api("picture?file=pictures/a.svg")[1].startswith(b"\x89PNG"))
        self.assertEqual(studio.request("GET", "/pictures/a.svg", headers={"Cookie": studio.cookie})[0], 404)

    def test_undo_spares_what_someone_else_has_changed(self):
        studio = self.studio
        studio.api("edit", rename("Ours", "English"))
        file = studio.content / "languages/en.xml"
        file.write_text(file.read_text().replace(">Menu<", ">Theirs<"))
        self.assertEqual(studio.api("undo", {"id": studio.api("state")[1]["undo"]["id"]})[0], 409)
        text = {"op": "text", "language": "en", "key": "bar.home", "forms": {"other": "Mine"}, "was": {"other": "Menu"}}
        self.assertEqual(studio.api("edit", {"steps": [text]})[0], 409)
        self.assertIn(">Theirs<", file.read_text())

    def test_a_report_that_ends_before_it_begins_is_refused(self):
        self.studio.api("job", {"kind": "report", "language": "en", "from": "2030-02-01", "to": "2030-01-31"})
        until(lambda: not self.studio.api("job")[1]["running"])
        status = self.studio.api("job")[1]
        self.assertEqual((status["refusal"]["reason"], status["download"]), ("period", ""))

    def test_staff_open_a_draft_and_close_it(self):
        state = self.studio.state
        subprocess.run([SENET, "pin", "--state", state], input=b"2580\n", check=True, capture_output=True)
        kiosk = subprocess.Popen([SENET, "script", "-", "--state", state, "--content", self.studio.content],
                                 stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(kiosk.communicate)

        def run(lines):
            for line in lines.split("; "):
                print(line, file=kiosk.stdin, flush=True)
                view = json.loads(kiosk.stdout.readline())
            return {item["id"]: item["text"] for item in view["items"]}

        def open_draft():
            shown = run("tap studio:open; settle")
            draft = Studio.__new__(Studio)
            draft.host = shown["studio:address"].split("/")[2]
            draft.cookie = draft.request("GET", "/?code=" + shown["studio:code"])[1]["Set-Cookie"].split(";")[0]
            return draft

        def is_open(draft):
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", int(draft.host.split(":")[1]))) == 0

        run("down 1 20 20; wait 3.5; up 1; tap pin:2; tap pin:5; tap pin:8; tap pin:0; tap pin:enter; tap staff:studio")
        draft = open_draft()
        self.assertEqual(draft.api("edit", rename("Drafted", "English"))[0], 200)
        run("tap studio:close")
        self.assertFalse(is_open(draft))
        draft = open_draft()
        self.assertEqual(run("tap home; settle")["language:en"], "English")
        draft.api("job", {"kind": "publish"})
        until(lambda: not draft.api("job")[1]["running"])
        self.assertEqual(run("wait 100; touch 700 200; settle")["language:en"], "Drafted")
        self.assertNotIn("Drafted", self.studio.read("languages/en.xml"))
        kiosk.kill()
        until(lambda: not is_open(draft))
