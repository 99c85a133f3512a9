// The computer's answers come from another thread: late or wrong. Here the test gives them.
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/ui/taps.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

struct SlowComputer {
    Storage storage{{}};
    App app{storage.exhibit(), full_hd, 1, text_measurer()};
    /// The ticket of the last move that was asked for.
    std::uint64_t ticket = 0;

    void wait(double seconds) {
        for (int frame = 0; frame < seconds * 50; ++frame)
            app.advance(0.02);
        for (const Effect& effect : app.take_effects())
            if (const auto* asked = std::get_if<Think>(&effect); asked && asked->about == Think::About::move)
                ticket = asked->ticket;
    }

    void tap(std::string_view id) {
        const View view = app.view();
        REQUIRE(view.find(id) != nullptr);
        for (const Input& input : tap_on(view, *view.find(id)))
            app.input(input);
    }

    /// Until the computer has thrown, and must choose between its pieces on 11 and 17.
    void ask() {
        app.restart_match(parse_position("C........./S.....S.../.......... C -"));
        app.environment().ordered_throws = {2, 3};
        tap("throw");
        wait(1);
        tap("square:1");
        await_question();
    }

    void await_question() {
        const std::uint64_t last = ticket;
        for (int frame = 0; ticket == last; ++frame) {
            REQUIRE(frame < 500);
            wait(0.02);
        }
    }

    std::string record() const { return record_as_text(*app.screen().match()); }

    SlowComputer() {
        for (const char* id : {"title", "play", "start"})
            tap(id);
        ask();
    }
};

TEST_CASE_FIXTURE(SlowComputer, "an answer in time is played") {
    app.hear({ticket, {11}});
    wait(2);
    CHECK(record() == "2:1 3:11");
}

TEST_CASE_FIXTURE(SlowComputer, "the computer waits for a late answer, and plays it") {
    wait(30);
    CHECK(record() == "2:1");
    app.hear({ticket, {11}});
    wait(2);
    CHECK(record() == "2:1 3:11");
}

TEST_CASE_FIXTURE(SlowComputer, "a late hint is still given") {
    tap("undo");
    tap("hint");
    const std::uint64_t asked = app.environment().tickets;
    wait(10);
    CHECK_FALSE(app.view().find("narration")->contents.text.key.starts_with("hint."));
    app.hear({asked, {1}});
    CHECK(app.view().find("narration")->contents.text.key.starts_with("hint."));
}

TEST_CASE_FIXTURE(SlowComputer, "an illegal answer gives way to a legal move") {
    app.hear({ticket, {3}});
    wait(1.9);
    CHECK(record() == "2:1 3:17");
}

TEST_CASE_FIXTURE(SlowComputer, "an answer from before a reset or an undo is dropped") {
    const std::uint64_t stale = ticket;
    SUBCASE("reset") {
        app.end_visit();
        for (const char* id : {"title", "play", "start"})
            tap(id);
        ask();
    }
    SUBCASE("undo") {
        tap("undo");
        tap("square:1");
        await_question();
    }
    app.hear({stale, {11}});
    wait(2);
    app.hear({ticket, {17}});
    wait(2);
    CHECK(record() == "2:1 3:17");
}

} // namespace
} // namespace senet::test
