#include "tools/trials/monkey.hpp"

#include "engine/rules/notation.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "tools/trials/trials.hpp"

#include <cairo.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace senet::trials {
namespace {

constexpr int fingers = 10;
constexpr std::array keys{"Left", "Right", "Right", "Right", "Enter", "Enter", "Enter", "Escape",
                          "Up",   "Down",  "Space", "Tab",   "F4",    "Q",     "Num1",  ""};

/// The beginnings of the ids that lead to places which chance seldom finds, the furthest first.
const std::vector<std::vector<std::string_view>> errands{{"story", "start", "play"},
                                                         {"retry", "story", "start", "play"},
                                                         {"puzzle:", "puzzles"},
                                                         {"start", "way:", "ways", "explore"},
                                                         {"lesson:", "lessons", "learn"},
                                                         {"hotspot:", "card:", "explore"},
                                                         {"rules", "explore"}};

/// With hotspots, ties to a house and a lesson, and a photo large enough to be cut into tiles.
void add_object_card(const std::filesystem::path& content) {
    std::filesystem::create_directories(content / "pictures");
    cairo_surface_t* photo = cairo_image_surface_create(CAIRO_FORMAT_A8, 5000, 2500);
    const cairo_status_t status =
        cairo_surface_write_to_png(photo, (content / "pictures/object.png").c_str());
    cairo_surface_destroy(photo);
    require(status == CAIRO_STATUS_SUCCESS, cairo_status_to_string(status));
    std::ofstream(content / "cards/object.xml")
        << R"(<card id="object" order="1" picture="object.png" title="card.age.title" text="card.age.text"
              number="E 12" house="27" lesson="water"><hotspot x="0.02" y="0.5" text="card.nefertari.text"/>
              <hotspot x="0.7" y="0.9" width="0.1" height="0.1" text="card.age.text"/></card>)";
}

} // namespace

std::vector<Input> Monkey::next(const App& app) {
    if (mood_left_-- == 0) {
        obedience_ = std::array{0, 0, 70, 97}.at(random_.below(4));
        mood_left_ = 20 + random_.below(400);
        errand_ = random_.below(static_cast<int>(errands.size()));
    }
    if (random_.below(100) < obedience_) {
        const View view = app.view();
        const Item* step = step_of_errand(view);
        return step != nullptr ? tap_on(view, *step) : tap_a_target(view, true);
    }
    const int kind = random_.below(100);
    if (kind < 40)
        return tap_a_target(app.view(), false);
    if (kind < 55)
        return tap_at(anywhere(app.size()));
    if (kind < 80)
        return {contact(app)};
    return {KeyPress{keys.at(random_.below(keys.size()))}};
}

const Item* Monkey::step_of_errand(const View& view) {
    for (const std::string_view step : errands.at(errand_)) {
        std::vector<const Item*> targets = view.focus_order();
        std::erase_if(targets, [&](const Item* item) { return !item->id.starts_with(step); });
        if (!targets.empty())
            return random_.below(4) != 0 ? targets[random_.below(static_cast<int>(targets.size()))] : nullptr;
    }
    return nullptr;
}

std::vector<Input> Monkey::tap_a_target(const View& view, bool obedient) {
    if (const Item* suggested = view.find(view.next_target()); obedient && suggested != nullptr)
        return tap_on(view, *suggested);
    std::vector<const Item*> targets = view.focus_order();
    // With no lead to follow, an obedient visitor tries the board, and does not walk out of a match.
    if (obedient && view.find("throw") != nullptr)
        std::erase_if(targets,
                      [](const Item* item) { return !item->action || !is_on_board(&*item->action); });
    return targets.empty() ? tap_at({500, 500})
                           : tap_on(view, *targets[random_.below(static_cast<int>(targets.size()))]);
}

Input Monkey::contact(const App& app) {
    const int id = random_.below(1 + random_.below(fingers));
    Point at = anywhere(app.size());
    const int place = random_.below(10);
    if (place == 0) {
        at = {20, 20}; // The staff's corner.
    } else if (place < 6) {
        const View view = app.view();
        if (const auto targets = view.focus_order(); !targets.empty())
            at = pixel_of(view, *targets[random_.below(static_cast<int>(targets.size()))]);
    }

    // A poor panel reports phases out of order.
    using Phase = Contact::Phase;
    Phase phase = static_cast<Phase>(random_.below(4));
    if (random_.below(20) != 0)
        phase = !down_.contains(id)
                    ? Phase::down
                    : std::array{Phase::move, Phase::move, Phase::up, Phase::up, Phase::cancel}.at(
                          random_.below(5));
    if (phase == Phase::up && down_.contains(id) && random_.below(2) == 0)
        at = down_[id];
    if (phase == Phase::down || phase == Phase::move)
        down_[id] = at;
    else
        down_.erase(id);
    return Contact{phase, id, at.x, at.y};
}

Point Monkey::anywhere(PixelSize size) {
    // A panel that is badly calibrated reports places just off the screen.
    const auto across = [this](int side) { return static_cast<float>(random_.below(side + 20) - 10); };
    return {across(size.width), across(size.height)};
}

std::vector<Input> Monkey::let_go() {
    std::vector<Input> inputs;
    for (const auto& [id, at] : std::exchange(down_, {}))
        inputs.emplace_back(Contact{Contact::Phase::cancel, id, at.x, at.y});
    return inputs;
}

void check_rules(const App& app) {
    require(app.screen().name() != "staff", "the staff screen was reached without the PIN");
    const Match* match = app.screen().match();
    if (match == nullptr)
        return;
    // Counted from the record, since the match itself takes every missing piece to be borne off.
    std::array<int, 2> home{};
    for (const Move& move : match->record())
        home.at(index_of(move.side)) += move.has(Event::Kind::borne_off) ? 1 : 0;
    const Position& now = match->position();
    for (const Side side : both_sides)
        if (count(now.of(side) & ~now.of(rival_of(side))) + home.at(index_of(side)) !=
            count(match->start().of(side)))
            throw std::runtime_error("a piece vanished or doubled on the way from " +
                                     to_text(match->start()) + " by " + record_as_text(*match));
}

TrialFolder::TrialFolder(std::uint64_t seed)
    : flags{.state = StateFolder{folder.path() / "state"}, .seed = seed} {
    const std::string problem = set_pin(*flags.state, pin);
    require(problem.empty(), problem);
    flags.content = folder.path() / "content";
    std::filesystem::copy(shipped_locations().content, *flags.content,
                          std::filesystem::copy_options::recursive);
    add_object_card(*flags.content);
}

Memory memory_now() {
    constexpr double mib = 1 << 20;
    double all_pages = 0;
    double resident_pages = 0;
    double shared_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages >> shared_pages;
    const struct mallinfo2 heap = mallinfo2();
    return {static_cast<double>(heap.uordblks + heap.hblkhd) / mib,
            (resident_pages - shared_pages) * static_cast<double>(sysconf(_SC_PAGESIZE)) / mib};
}

} // namespace senet::trials
