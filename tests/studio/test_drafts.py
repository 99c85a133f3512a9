"""The draft and the editions, against a plain model, whatever befalls the studio that staff have opened."""
import http.client
import io
import os
import random
import resource
import shutil
import subprocess
import threading
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from support import SENET, Studio, png, until

KEYS = ["card.age.title", "card.age.text", "rule.17"]


def shrink(content):
    """Less content is published sooner."""
    shutil.rmtree(content / "puzzles")
    for file in [*content.glob("lessons/*"), *content.glob("cards/*")]:
        if file.stem not in ("tour", "age"):
            file.unlink()


def facts(folder):
    """All that the test ever changes in a folder: some texts, and the files that are not XML."""
    texts = {text.get("key"): text.text for text in ElementTree.parse(folder / "languages/en.xml").getroot()}
    files = {file.name: file.read_bytes() for file in folder.glob("pictures/*")}
    return {key: texts[key] for key in KEYS} | files


class StaffStudio(Studio):
    """As the staff screen starts it: on a draft, and told of the folder that is on show."""

    def command(self):
        return [Path(SENET).with_name("senet-studio"), "draft", self.content, self.state, "127.0.0.1:0"]

    def ask(self, path, body=None):
        status, answer = self.api(path, body)
        assert status == 200, (path, answer)
        return answer

    def draft(self):
        self.ask("state")
        return facts(self.state / "studio-v1/draft")

    def editions(self):
        """The facts of each, oldest first, after those of the content from before any import."""
        sealed = sorted(self.state.glob("content-v1/imports/*/seal"), key=lambda seal: int(seal.parent.name))
        folders = [seal.with_name("files") for seal in sealed]
        return [facts(folder if folder.exists() else self.content) for folder in [self.content, *folders]]

    def reword(self, key, was, words):
        step = {"op": "text", "language": "en", "key": key, "forms": {"other": words}, "was": {"other": was}}
        return self.api("edit", {"steps": [step]})

    def job(self, **request):
        status, answer = self.api("job", request)
        if status == 200 and until(lambda: not self.ask("job")["running"]):
            answer = self.ask("job")["refusal"]
        return (500, answer) if answer else (200, None)

    def copy_with(self, wanted):
        """A folder like the first, with those facts."""
        folder = self.root / "copy"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(self.content, folder)
        (folder / "pictures").mkdir()
        english = (folder / "languages/en.xml").read_text()
        for name, value in wanted.items():
            if name in KEYS:
                english = english.replace(f">{facts(self.content)[name]}<", f">{value}<")
            else:
                (folder / "pictures" / name).write_bytes(value)
        (folder / "languages/en.xml").write_text(english)
        return folder

    def import_folder(self, wanted):
        subprocess.run([SENET, "import", self.copy_with(wanted), "--state", self.state], check=True,
                       capture_output=True)

    def zip_of(self, wanted):
        packed = io.BytesIO()
        folder = self.copy_with(wanted)
        with zipfile.ZipFile(packed, "w") as archive:
            for file in folder.rglob("*"):
                archive.write(file, file.relative_to(folder))
        return packed.getvalue()

    def leave_room(self, size):
        """No file of the studio's can grow past that size."""
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


class Model:
    """What must be there. It is a value: each operation gives the model after it."""

    def __init__(self, draft, undo, redo, editions):
        self.draft, self.undo, self.redo, self.editions = draft, undo, redo, editions

    def edited(self, draft):
        return self if draft == self.draft else Model(draft, self.undo + [self.draft], [], self.editions)

    def undone(self):
        return Model(self.undo[-1], self.undo[:-1], self.redo + [self.draft], self.editions)

    def redone(self):
        return Model(self.redo[-1], self.undo + [self.draft], self.redo[:-1], self.editions)

    def gone_back(self, edition):
        return Model(self.draft, self.undo, self.redo, self.editions + [edition])

    def with_edition(self, new):
        """The draft takes whatever the new edition changes, unless it has changed that itself."""
        base = self.editions[-1]
        merged = {name: (new if self.draft.get(name) == base.get(name) else self.draft).get(name)
                  for name in {*new, *self.draft}}
        after = self.edited({name: value for name, value in merged.items() if value is not None})
        return Model(after.draft, after.undo, after.redo, self.editions + [new])


class Drafts(unittest.TestCase):
    def setUp(self):
        self.studio = StaffStudio(["en"], shrink)
        self.addCleanup(self.studio.close)

    def reopen(self, kill=False):
        self.studio.stop(kill)
        self.studio.start()

    def test_a_draft_starts_from_the_newest_edition(self):
        studio = self.studio
        first = studio.draft()
        for key in KEYS[:2]:
            self.assertEqual(studio.reword(key, first[key], f"New {key}")[0], 200)
            self.assertEqual(studio.job(kind="publish")[0], 200)
            self.reopen()
        self.assertEqual(studio.editions()[-1], first | {key: f"New {key}" for key in KEYS[:2]})

    def test_going_back_leaves_the_draft_as_it_is(self):
        studio = self.studio
        first = studio.draft()
        studio.reword(KEYS[0], first[KEYS[0]], "Published")
        self.assertEqual(studio.job(kind="publish")[0], 200)
        self.assertEqual(studio.job(kind="go-back", edition=0)[0], 200)
        self.reopen()
        self.assertEqual((studio.draft(), studio.editions()[-1]), (first | {KEYS[0]: "Published"}, first))
        changes = studio.ask("changes")
        self.assertEqual((len(changes["changes"]), changes["overtaken"]), (1, False))

    def test_so_does_going_back_in_a_studio_that_is_killed_as_the_edition_appears(self):
        studio = self.studio
        first = studio.draft()
        studio.reword(KEYS[0], first[KEYS[0]], "Published")
        self.assertEqual(studio.job(kind="publish")[0], 200)
        studio.api("job", {"kind": "go-back", "edition": 0})
        until((studio.state / "content-v1/imports/2/seal").exists, pause=0.001)
        self.reopen(kill=True)
        self.assertEqual((studio.draft(), studio.editions()[-1]), (first | {KEYS[0]: "Published"}, first))

    def test_the_page_is_told_of_an_import_that_the_draft_took_in_until_the_curator_does_more(self):
        studio = self.studio
        first = studio.draft()
        for turn, more in enumerate([lambda: studio.reword(KEYS[0], first[KEYS[0]], "Mine"),
                                     lambda: studio.job(kind="go-back", edition=0)]):
            self.assertFalse(studio.ask("state")["followed"])
            studio.import_folder(first | {KEYS[1]: f"Import {turn}"})
            self.assertTrue(studio.ask("state")["followed"])
            self.assertEqual(more()[0], 200)
        self.assertFalse(studio.ask("state")["followed"])

    def test_a_draft_keeps_its_own_words_and_says_so_when_an_import_changes_the_same(self):
        studio = self.studio
        first = studio.draft()
        studio.reword(KEYS[0], first[KEYS[0]], "The draft's")
        studio.import_folder(first | {KEYS[1]: "Imported"})
        self.assertEqual(studio.draft(), first | {KEYS[0]: "The draft's", KEYS[1]: "Imported"})
        self.assertFalse(studio.ask("changes")["overtaken"])
        studio.import_folder(first | {KEYS[0]: "Imported too", KEYS[1]: "Imported"})
        self.reopen()
        self.assertEqual(studio.draft()[KEYS[0]], "The draft's")
        self.assertEqual(studio.job(kind="publish")[1]["reason"], "overtaken")

    def test_undoing_a_zip_on_a_full_disk_changes_nothing_and_can_be_tried_again(self):
        studio = self.studio
        first = studio.draft()
        wanted = first | {KEYS[0]: "Zipped"} | {f"{number}.png": png(9, number + 1) for number in range(30)}
        studio.ask("upload?kind=zip&name=a.zip", studio.zip_of(wanted))
        step = {"id": studio.ask("state")["undo"]["id"]}
        studio.leave_room(100)
        self.assertEqual(studio.api("undo", step)[1]["reason"], "disk-full")
        self.assertEqual(studio.draft(), wanted)
        studio.leave_room(resource.RLIM_INFINITY)
        studio.ask("undo", step)
        self.assertEqual(studio.draft(), first)

    def test_a_backup_with_an_error_is_restored(self):
        studio = self.studio
        folder = studio.copy_with(studio.draft() | {KEYS[0]: "Backed up"})
        (folder / "lessons/broken.xml").write_text("<lesson")
        packed = shutil.make_archive(studio.root / "backup", "zip", folder)
        studio.ask("upload?kind=zip&name=a.zip", Path(packed).read_bytes())
        self.assertEqual(studio.draft()[KEYS[0]], "Backed up")
        until(lambda: any(problem["error"] for problem in studio.ask("state")["problems"]))

    def operation(self, model, chance, turn):
        """One thing that a curator may do, and the model after it."""
        studio = self.studio
        key = chance.choice(KEYS)
        state = studio.ask("state")
        self.assertEqual((state["undo"] is not None, state["redo"] is not None), (bool(model.undo), bool(model.redo)))
        kind = chance.choice(["edit"] * 4 + ["picture", "zip", "zip", "publish", "back"] + ["undo", "redo"] * 3)
        if kind == "picture":
            picture = png(20, turn + 1)
            return (lambda: studio.api(f"upload?kind=picture&name=p{turn}.png", picture),
                    model.edited(model.draft | {f"p{turn}.png": picture}))
        if kind == "zip":
            wanted = {name: f"Zip {turn} {name}" for name in KEYS}
            wanted |= {f"z{number}.png": png(number + 1, turn + 1) for number in range(chance.randrange(40))}
            packed = studio.zip_of(wanted)
            return lambda: studio.api("upload?kind=zip&name=a.zip", packed), model.edited(wanted)
        if kind == "publish":
            return lambda: studio.job(kind="publish", anyway=True), model.with_edition(model.draft)
        if kind == "back" and (earlier := studio.ask("changes")["editions"][1:]):
            number = chance.choice(earlier)["number"]
            folder = studio.state / f"content-v1/imports/{number}/files" if number else studio.content
            return lambda: studio.job(kind="go-back", edition=number), model.gone_back(facts(folder))
        if kind in ("undo", "redo") and state[kind]:
            return (lambda: studio.api(kind, {"id": state[kind]["id"]}),
                    model.undone() if kind == "undo" else model.redone())
        return (lambda: studio.reword(key, model.draft[key], f"Edit {turn}"),
                model.edited(model.draft | {key: f"Edit {turn}"}))

    def killed_during(self, act, seconds):
        """Whether it was acknowledged."""
        killer = threading.Timer(seconds, self.studio.process.kill)
        killer.start()
        try:
            acknowledged = act()[0] == 200
        except (OSError, http.client.HTTPException, ValueError):
            acknowledged = False
        killer.join()
        self.reopen(kill=True)
        return acknowledged

    def test_random_work_with_kills_and_a_full_disk_loses_nothing(self):
        studio = self.studio
        chance = random.Random(int(os.environ.get("SENET_SEED", "19")))
        model = Model(studio.draft(), [], [], studio.editions())
        for turn in range(int(os.environ.get("SENET_TURNS", "70"))):
            fate = chance.choice(["calm"] * 5 + ["kill"] * 3 + ["full"] * 2 + ["close", "import"])
            act, after = self.operation(model, chance, turn)
            allowed = [after]
            if fate == "import":
                imported = model.editions[-1] | {chance.choice(KEYS): f"Import {turn}"}
                studio.import_folder(imported)
                allowed = [model.with_edition(imported)]
            elif fate == "kill":
                if not self.killed_during(act, chance.choice([0.02, 0.1, 0.6]) * chance.random()):
                    allowed.append(model)
            elif fate == "full":
                studio.leave_room(chance.choice([0, 1000, 50_000]))
                allowed = [after if act()[0] == 200 else model]
                studio.leave_room(resource.RLIM_INFINITY)
            else:
                self.assertEqual(act()[0], 200, turn)
                if fate == "close":
                    self.reopen()
            found = (studio.draft(), studio.editions()[-1])
            fitting = [each for each in allowed if (each.draft, each.editions[-1]) == found]
            self.assertTrue(fitting, f"turn {turn}, {fate}")
            model = fitting[0]
        kept = studio.editions()
        self.assertGreater(len(kept), 5)
        self.assertTrue(all(edition in kept for edition in model.editions[-20:]))
