"""What visitors do, in any browser and by any means. `use` is a page's `tap` or `select`. These go by ids and by the
view's hand, never by wording."""
import json


def reach(page, use, name):
    """A phone keeps some of the bar's buttons in a menu."""
    if name not in page.targets() and "menu" in page.targets():
        use("menu")
    use(name)


def go_home(page, use):
    for _ in range(5):
        if page.place == "home":
            return
        reach(page, use, next((name for name in ["leave", "home", "back", "close"] if name in page.targets()), "home"))
    assert page.place == "home", page.place


def follow_the_hand(page, use, is_done):
    for _ in range(120):
        if is_done():
            return
        reach(page, use, page.view["suggested"] or "hint")
    raise AssertionError(f"the hand leads nowhere on {page.place}")


def take_the_tour(page, use):
    use("learn")
    assert page.view["lesson"]["step"] <= 1 and not page.view["lesson"]["done"]
    follow_the_hand(page, use, lambda: page.item("stars"))
    assert page.view["lesson"]["done"]


def solve_a_puzzle(page, use):
    use("puzzles")
    if page.place == "puzzles":
        use(page.targets("puzzle:")[0])
    assert not page.view["puzzle"]["solved"]
    follow_the_hand(page, use, lambda: page.view["puzzle"]["solved"])


def read_a_card(page, use):
    use("explore")
    card = page.targets("card:")[0]
    title = page.item(card)["text"]
    use(card)
    assert page.item("picture")["art"] and any(item["text"] == title for item in page.view["items"])


def choose(page, use, options):
    """On the set-up screen, which may have several pages."""
    for option in [*options, "start"]:
        for _ in range(4):
            if option not in page.targets():
                use("next" if "next" in page.targets() else "previous")
        use(option)


def own_squares(match):
    """From the front."""
    board = match["position"].split()[0].replace("/", "")
    side = match["position"].split()[1]
    return [square for square in range(30, 0, -1) if board[square - 1] == side]


def play(page, use, plies=1000):
    """Moves the foremost piece that can go, until the match ends or is that long. Gives the ids that it used."""
    used = []
    untried = []
    while page.place in ["match", "house"] and len(page.view["match"]["record"]) < plies:
        assert len(used) < 1500, "the match goes nowhere"
        if page.place == "house":
            name = "close" if "close" in page.targets() else "back"
        elif page.view["suggested"]:
            name, untried = page.view["suggested"], []
        else:
            untried = untried or own_squares(page.view["match"])
            name = f"square:{untried.pop(0)}"
        used.append(name)
        use(name)
    return used


def play_a_match(page, use, options=(), plies=1000):
    """From the menu. Gives the ids that it used on the board."""
    use("play")
    choose(page, use, options)
    assert page.place == "match"
    return play(page, use, plies)


def match_by_script(site, seed, options, used):
    """The match as `senet script` has it after the same touches."""
    lines = ["touch 700 200"] + [f"tap {name}" for name in ["play", *options, "start", *used]]
    answers = site.run("script", "-", "--seed", str(seed), input="".join(f"{line}\nsettle\n" for line in lines))
    return json.loads(answers.splitlines()[-1])["match"]


def visit_everything(page, use, site, address, seed):
    """The tour, a puzzle, a card and a whole match, which must be the one that a script gets."""
    page.open(f"{address}?seed={seed}&language=en")
    for journey in [take_the_tour, solve_a_puzzle, read_a_card]:
        journey(page, use)
        go_home(page, use)
    used = play_a_match(page, use)
    assert page.place == "result" and page.view["match"]["result"]
    assert page.view["match"] == match_by_script(site, seed, [], used)
