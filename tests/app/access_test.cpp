// The exhibit by keys and by ear.
#include "tests/visitor/visitor.hpp"

#include <set>

namespace senet::test {
namespace {

/// Has three keys and ears, and never looks at the view.
class Listener {
public:
    void press(const std::string& key) {
        visitor_.heard.clear();
        visitor_.run("key " + key + "; settle");
        REQUIRE(++presses_ < 5000);
        REQUIRE_MESSAGE(visitor_.has_heard("speak:"), "a key was met with silence");
    }

    bool heard(std::string_view words) const { return visitor_.has_heard(words); }

    /// Goes round until it hears those words. Returns false if it never does.
    bool seek(std::string_view words) {
        for (int stop = 0; stop < 40 && !last_heard(words); ++stop)
            press("Right");
        return last_heard(words);
    }

    /// Throws, moves or goes on, as the last words invite.
    void play_on() {
        if (last_heard("Puede ") || last_heard("Casa ") || last_heard("última casilla")) {
            REQUIRE(seek("Puede "));
            press("Enter");
            if (!heard("Elige otra vez"))
                return;
        }
        press("Enter");
    }

private:
    /// A focused item is said last, in at most three parts.
    bool last_heard(std::string_view words) const {
        const std::vector<std::string>& all = visitor_.heard;
        const auto square = std::find_if(all.rbegin(), all.rend(), [](const std::string& effect) {
            return effect.starts_with("speak:Casilla ");
        });
        const auto parts = square != all.rend() && square - all.rbegin() < 3 ? square + 1
                           : all.size() <= 2                                 ? all.rend()
                                                                             : all.rbegin() + 1;
        return std::any_of(all.rbegin(), parts,
                           [words](const std::string& effect) { return mentions(effect, words); });
    }

    Visitor visitor_;
    int presses_ = 0;
};

TEST_CASE("every key that moves on cuts short what was being said") {
    for (const char* key : {"Left", "Right", "Enter", "Escape"}) {
        Visitor visitor;
        visitor.run("key Enter; settle; tap explore; settle; key Right; settle");
        visitor.app().input(KeyPress{key});
        const auto is_hush = [](const Effect& effect) { return std::holds_alternative<Hush>(effect); };
        CHECK_MESSAGE(std::ranges::any_of(visitor.app().take_effects(), is_hush), key);
    }
}

TEST_CASE("three keys and speech alone lead through a language, the tour and a whole match") {
    Listener listener;
    listener.press("Enter");
    CHECK(listener.heard("First, your language."));
    REQUIRE(listener.seek("Español"));
    listener.press("Enter");
    CHECK(listener.heard("Aprende"));
    listener.press("Enter");
    CHECK(listener.heard("con tus conos de marfil"));
    CHECK(listener.heard("tres filas"));
    CHECK(listener.heard("Casillas con carretes: 22"));
    while (!listener.heard("estas son modernas"))
        listener.play_on();

    REQUIRE(listener.seek("Jugar partida"));
    listener.press("Enter");
    REQUIRE(listener.seek("Describir el tablero"));
    listener.press("Enter");
    CHECK(listener.heard("Casillas con tus conos: 14, 16."));
    CHECK(listener.heard("Casillas con carretes: 13, 15."));
    REQUIRE(listener.seek("Lanzar los palos"));
    bool computer_heard = false;
    while (!listener.heard("Has ganado") && !listener.heard("Aprendiz gana")) {
        listener.play_on();
        computer_heard =
            computer_heard || (listener.heard("El Aprendiz avanza") && listener.heard("Un carrete va"));
    }
    CHECK(computer_heard);
}

TEST_CASE("the keys reach every target, under a visible focus, and a mapped key works as an arrow does") {
    const OwnContent content;
    content.edit("exhibit.xml", "<keys>\n", "<keys><key name=\"F2\" role=\"next\"/>");
    for (const char* way : {"", "play", "play start throw", "learn", "learn lessons", "explore", "access"}) {
        Visitor visitor({.content = content.path()});
        visitor.wake();
        visitor.tap(way);
        const std::size_t targets = visitor.view().focus_order().size();
        std::set<std::string> reached;
        for (std::size_t press = 0; press < targets; ++press) {
            visitor.run("key F2");
            reached.insert(visitor.app().focus());
            CHECK(visitor.view().items.back().look.shape == Shape::focus);
            CHECK(visitor.view().items.back().rect == visitor.item(visitor.app().focus()).rect);
        }
        CHECK(reached.size() == targets);
        const std::string here = visitor.app().focus();
        visitor.run("key Left; key Right");
        CHECK(visitor.app().focus() == here);
    }
}

TEST_CASE("by keys, a listener hears whose turn it is, of another throw, and how many moves there are") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("access access:speech back play opponent:pairs start");
    visitor.run("position C...C...../S...S...../.......... C -; throws 1 2 3; settle; key Right");
    const auto select = [&](int times) {
        for (int time = 0; time < times; ++time) {
            visitor.heard.clear();
            visitor.run("key Enter; settle");
        }
    };
    select(1);
    CHECK(visitor.has_heard("Possible moves: 2."));
    select(2);
    CHECK(visitor.has_heard("Another throw."));
    CHECK_FALSE(visitor.has_heard("turn."));
    select(3);
    CHECK(visitor.has_heard("It is the spools' turn."));
    CHECK(visitor.has_heard("Partner 1"));
}

TEST_CASE("with fewer words, choosing a piece by keys is never silent") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("access access:speech access:brief back play start");
    visitor.run("position C...C...../S...S...../.......... C -; throws 1 1; settle; key Right");
    for (int press = 0; press < 6; ++press) {
        visitor.heard.clear();
        visitor.run("key Enter; settle");
        CHECK_MESSAGE(visitor.has_heard("speak:"), press);
    }
    CHECK(visitor.match().record().size() == 2);
}

TEST_CASE("a card is read aloud, in its spoken form where it has one") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("explore card:tutankhamun");
    CHECK_FALSE(visitor.has_heard("speak:"));
    visitor.tap("access access:speech back");
    CHECK(visitor.has_heard("13.5 centimetres"));
    CHECK(mentions(visitor.text("narration"), "13.5 cm"));
}

TEST_CASE("the volume goes from silence to the curator's maximum, and no further") {
    Visitor visitor;
    visitor.wake();
    visitor.tap("access");
    for (int tap = 0; tap < 12; ++tap)
        visitor.tap("volume:up");
    CHECK(visitor.app().visit().volume == 70);
    for (int tap = 0; tap < 12; ++tap)
        visitor.tap("volume:down");
    visitor.heard.clear();
    visitor.tap("back play start throw");
    CHECK(visitor.heard.empty());
}

TEST_CASE("with less movement nothing sweeps, turns, stretches or fades") {
    struct Frames {
        int swept = 0, turned = 0, stretched = 0, faded = 0;
    };
    const auto flourishes = [](const char* choices) {
        Visitor visitor;
        visitor.wake();
        visitor.tap(choices);
        visitor.tap("play start");
        visitor.run("position ........../........../C.S.S..... C -; throws 2 2 4 3 1");
        Frames frames;
        while (visitor.place() != "result" || visitor.app().busy()) {
            const View view = visitor.view();
            frames.swept += view.arrival < 1;
            for (const Item& item : view.items) {
                frames.turned += item.pose.angle != 0;
                frames.stretched += item.pose.scale_x != 1 || item.pose.scale_y != 1;
                // The outline that a piece leaves behind is always faint.
                frames.faded += item.pose.opacity != 1 && !item.look.art.ends_with("-outline");
            }
            visitor.run(visitor.app().busy() ? "wait 0.1" : "tap " + view.next_target());
        }
        return std::array{frames.swept, frames.turned, frames.stretched, frames.faded};
    };
    for (const int frames : flourishes(""))
        CHECK(frames > 0);
    CHECK(flourishes("access access:reduced-motion back") == std::array{0, 0, 0, 0});
}

TEST_CASE("a keypad for blind visitors works with no setting up") {
    Visitor visitor;
    visitor.run("key F16");
    CHECK(visitor.place() == "attract");
    visitor.run("key F15; key F19");
    CHECK(visitor.app().focus() == "language:es");
    visitor.run("key F18; key VolumeUp; key SpeechFaster");
    CHECK(visitor.has_heard("Volume 5 of 7."));
    CHECK(speech_rates.at(visitor.app().visit().speech_rate_step) == 120);
    visitor.run("key F20; key F20; settle");
    CHECK(visitor.place() == "lesson");
    visitor.run("key F16");
    CHECK_FALSE(visitor.app().visit().aids.speech);
}

} // namespace
} // namespace senet::test
