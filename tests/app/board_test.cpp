// What the board and the match's header show: gold, counts, badges, the large throw and diagrams.
#include "engine/play/toss.hpp"
#include "engine/rules/notation.hpp"
#include "kiosk/exhibit/board/diagram.hpp"
#include "kiosk/exhibit/board/geometry.hpp"
#include "kiosk/paint/text.hpp"
#include "tests/visitor/visitor.hpp"

namespace senet::test {
namespace {

constexpr PixelSize standing_screen{1080, 1920};

/// The first item with that picture whose centre is in `area`, or null.
const Item* picture_in(const View& view, std::string_view art, Rect area) {
    const auto found = std::ranges::find_if(view.items, [&](const Item& item) {
        return item.look.art == art && area.contains(item.rect.centre());
    });
    return found == view.items.end() ? nullptr : &*found;
}

/// The part of a piece's picture that either kind of piece covers below its head.
Rect body_of(const Item& piece) {
    const Rect rect = piece.rect;
    return rect.part(rect.w * 0.2F, piece.pose.angle == 0 ? rect.h * 0.22F : 0, rect.w * 0.6F,
                     rect.h * 0.78F);
}

/// The centres of the discs that count hops, after checking that they count from 1.
std::vector<Point> hop_counts(const View& view, Rect board) {
    std::vector<Point> centres;
    for (std::size_t index = 0; index + 1 < view.items.size(); ++index) {
        const Item& item = view.items[index];
        if (item.look.shape != Shape::disc || item.look.colour != Ink::lapis ||
            !board.contains(item.rect.centre()))
            continue;
        centres.push_back(item.rect.centre());
        CHECK(view.items[index + 1].look.text.shown == std::to_string(centres.size()));
    }
    return centres;
}

Rect square_in(const View& view, Square square) {
    return view.find("square:" + std::to_string(square))->rect;
}

/// Draws diagrams on a board whose squares are known.
class DiagramBench {
public:
    View draw(const Move& move, const RuleSet& rules, double seconds) {
        BoxMemory memory;
        Canvas canvas(full_hd, visitor_.app().exhibit(), "en", {}, text_measurer(), memory);
        draw_diagram(canvas, place.room, move, rules, seconds);
        return std::move(canvas).finish();
    }

    const BoardGeometry place{{.squares = {40, 300, 1500, 440}, .gate = {1580, 300, 280, 440}}, {40, 42}};

private:
    Visitor visitor_;
};

} // namespace

TEST_CASE("gold is the chosen piece and its landing, the other choices stand in rings, and a 3 counts to 3") {
    Visitor visitor;
    visitor.start("opponent:friend");
    visitor.throw_in("..C...C.../..C..S..../.......... C -", 3);
    CHECK(visitor.pictures("states/ring") == 0);
    visitor.tap("square:13");
    CHECK(visitor.squares_with("states/movable") == only(13));
    CHECK(visitor.squares_with("states/target") == only(16));
    CHECK(visitor.squares_with("states/ring") == (only(3) | only(7)));
    const View view = visitor.view();
    const Rect row = square_in(view, 20);
    const std::vector<Point> counts = hop_counts(view, row.part(0, 0, row.w * 10, row.h));
    REQUIRE(counts.size() == 3);
    for (int hop = 0; hop < 3; ++hop)
        CHECK(square_in(view, 14 + hop).contains(counts[hop]));
}

TEST_CASE("where a house will send a piece is outlined, and is not gold") {
    for (const auto& [value, landing, rest] : {std::tuple{3, 26, 30}, std::tuple{4, 27, 15}}) {
        Visitor visitor;
        visitor.start("opponent:friend");
        visitor.throw_in("C...S...../........../..C....... C -", value);
        visitor.tap("square:23");
        CHECK(visitor.squares_with("states/target") == only(landing));
        CHECK(visitor.squares_with("pieces/cone-ghost") == only(rest));
    }
}

TEST_CASE("the computer's choice is shown without gold") {
    Visitor visitor;
    visitor.start();
    visitor.run("position C.S......./........../.......... S -; throws 2");
    for (int step = 0; step < 40 && visitor.pictures("states/selected") == 0; ++step)
        visitor.run("wait 0.1");
    CHECK(visitor.squares_with("states/selected") == (only(3) | only(5)));
    CHECK(visitor.pictures("states/movable") + visitor.pictures("states/target") == 0);
}

TEST_CASE("a piece on a house is whole, and no badge or number touches a piece, on a wall or on a table") {
    const OwnContent table;
    table.edit("exhibit.xml", R"(face-to-face="no")", R"(face-to-face="yes")");
    for (const Flags& flags : {Flags{}, Flags{.content = table.path()}})
        for (const PixelSize size : {full_hd, standing_screen}) {
            Visitor visitor(flags, size);
            visitor.start("opponent:friend");
            visitor.run("position C........./....S....S/.C.....SCS C -; settle");
            const View view = visitor.view();
            const Item* plain = picture_in(view, "pieces/cone-body", square_in(view, 1));
            REQUIRE(plain != nullptr);
            for (const Square square : listed(visitor.match().position().occupied())) {
                CAPTURE(square.number);
                const Rect area = square_in(view, square);
                const Item* piece = picture_in(view, body_art(*visitor.match().position().at(square)), area);
                REQUIRE(piece != nullptr);
                CHECK(piece->rect.w == doctest::Approx(plain->rect.w));
                const Rect body = body_of(*piece);
                CHECK((picture_in(view, "pieces/house-" + std::to_string(square), area) != nullptr) ==
                      holds(marked_squares, square));
                for (const Item& item : view.items) {
                    const Point centre = item.rect.centre();
                    if (area.contains(centre) && !item.look.block.lines.empty())
                        CHECK_FALSE(item.rect.inset(0, item.rect.h * 0.15F).overlaps(body));
                    const Point nearest{std::clamp(centre.x, body.x, body.right()),
                                        std::clamp(centre.y, body.y, body.bottom())};
                    if (area.contains(centre) && item.look.shape == Shape::disc)
                        CHECK(distance(centre, nearest) >= item.rect.w / 2);
                }
            }
        }
}

TEST_CASE("a throw is large for a moment, beside the rival's remark, and is still with reduced motion") {
    for (const PixelSize size : {full_hd, standing_screen})
        for (const bool calm : {false, true}) {
            Visitor visitor({}, size);
            visitor.start();
            if (calm)
                visitor.tap("access access:reduced-motion back");
            const float small =
                picture_in(visitor.view(), "pieces/stick-pale", visitor.item("throw").rect)->rect.h;
            const std::string remark = visitor.text("remark");
            visitor.run("throws 3; tap throw; wait 0.2");
            const View flying = visitor.view();
            visitor.run("wait 0.5");
            const Item large = visitor.item("large-throw");
            CHECK(large.contents.text.shown == "3");
            CHECK(visitor.pictures("pieces/stick-pale") == 3);
            CHECK(visitor.pictures("pieces/stick-ghost") == 4);
            const View landed = visitor.view();
            const Item* stick = picture_in(landed, "pieces/stick-pale", large.rect);
            REQUIRE(stick != nullptr);
            CHECK(stick->rect.h > small * 1.4F);
            const Item* before = picture_in(flying, "pieces/stick-pale", large.rect);
            CHECK((before != nullptr && before->rect == stick->rect) == calm);
            CHECK(visitor.text("remark") == remark);
            CHECK_FALSE(visitor.item("remark").rect.overlaps(large.rect));
            CHECK(large.rect.bottom() < square_in(landed, 1).y);
            visitor.run("settle");
            CHECK(visitor.view().find("large-throw") == nullptr);
            CHECK(visitor.text("throw") == "3");
        }
}

TEST_CASE("a rival's remark gives way once it has been read and play has moved on") {
    for (const bool moves_on : {false, true}) {
        Visitor visitor;
        visitor.start();
        visitor.throw_in("S......CS./........../.......... C -", 1);
        visitor.tap("square:9");
        const std::string remark = visitor.text("remark");
        if (moves_on)
            visitor.run("throws 1; tap throw; wait 1.5; tap square:10; wait 1.5");
        else
            visitor.run("wait 3");
        const View view = visitor.view();
        const Item* bubble = view.find("remark");
        CHECK((bubble != nullptr && bubble->contents.text.shown == remark) == !moves_on);
    }
}

TEST_CASE("on a table the large throw faces its thrower, on squares that are empty") {
    const OwnContent table;
    table.edit("exhibit.xml", R"(face-to-face="no")", R"(face-to-face="yes")");
    Visitor visitor({.content = table.path()});
    visitor.start("opponent:friend");
    visitor.run("position ........../..SCSC..../.......... S -; settle; tap throw:far; wait 0.7");
    const Item large = visitor.item("large-throw");
    CHECK(large.turned);
    for (const Square square : listed(span_of(13, 16)))
        CHECK_FALSE(large.rect.contains(square_in(visitor.view(), square).centre()));
}

TEST_CASE("on a table only the throw that is being played is in sight") {
    const OwnContent table;
    table.edit("exhibit.xml", R"(face-to-face="no")", R"(face-to-face="yes")");
    Visitor visitor({.content = table.path()});
    visitor.start("opponent:friend");
    visitor.throw_in("C........./.........S/.......... C -", 2);
    visitor.tap("square:3");
    visitor.run("throws 3");
    visitor.tap("throw:far");
    CHECK(visitor.text("throw:far") == "3");
    CHECK(visitor.text("throw").empty());
    CHECK(visitor.pictures("pieces/stick-pale") == 3);
    CHECK(visitor.pictures("pieces/stick-black") == 1);
}

TEST_CASE("a house's meaning has its number, keeps out of the rival's place, and soon goes") {
    Visitor visitor;
    visitor.start();
    visitor.run("wait 8");
    visitor.throw_in("S........./C........./..C....... C -", 4);
    visitor.tap("square:23 square:27");
    CHECK(visitor.text("house") == "27");
    CHECK_FALSE(visitor.item("meaning").rect.overlaps(visitor.item("remark").rect));
    visitor.run("wait 10");
    CHECK(visitor.view().find("meaning") == nullptr);
}

TEST_CASE("scales that are asked for appear with their label, even while a house's meaning is told") {
    for (const PixelSize size : {full_hd, standing_screen}) {
        Visitor visitor({}, size);
        visitor.start();
        visitor.throw_in("S........./C........./..C....... C -", 4);
        visitor.tap("square:23 square:27");
        CHECK(visitor.view().find("scales") == nullptr);
        visitor.tap("balance");
        CHECK(visitor.text("house") == "27");
        CHECK(visitor.text("scales:label") == "Who is ahead");
    }
}

TEST_CASE("a house's panel has Close, and the playing bar has no line about the rules") {
    Visitor visitor;
    visitor.start();
    CHECK(std::ranges::none_of(visitor.view().items,
                               [](const Item& item) { return item.look.text.key == "title.note"; }));
    visitor.tap("square:28");
    CHECK(visitor.text("close") == "Close");
    CHECK(visitor.follow() == "close");
    CHECK(visitor.place() == "match");
}

TEST_CASE(
    "under other rules the name is in sight, and the dots and the houses' panels are those of the set") {
    for (const RuleSet& rules : std::span(rule_sets).subspan(1)) {
        CAPTURE(rules.name);
        Visitor visitor;
        visitor.wake();
        visitor.app().perform(action::PlayWay{std::string(rules.name)});
        visitor.run("settle");
        const RuleBook& book = visitor.app().exhibit().rule_book(rules);
        CHECK(visitor.key("rule-set") == book.name);
        CHECK(visitor.text("rules") == "Rules");
        for (const Square square : listed(marked_squares)) {
            const View view = visitor.view();
            CHECK(std::ranges::count_if(view.items, [&](const Item& item) {
                      return item.look.shape == Shape::disc &&
                             square_in(view, square).contains(item.rect.centre());
                  }) == throw_to_leave(square, rules));
            visitor.tap("square:" + std::to_string(square));
            CHECK(visitor.key("narration") == book.house(square)->text);
            CHECK(visitor.key("rule-set") == book.short_name);
            visitor.tap("close");
        }
    }
}

TEST_CASE("under every set a diagram counts each hop, and its arrows go where the move's events do") {
    DiagramBench bench;
    const auto is_in = [&](const Item& line, std::size_t point, Square square) {
        const Point at = line.look.points.at(point);
        return bench.place.square(square).inset(-20, -20).contains({line.rect.x + at.x, line.rect.y + at.y});
    };
    for (const RuleSet& rules : rule_sets) {
        Random random(7);
        std::set<std::pair<std::vector<Event::Kind>, int>> kinds;
        Position position = rules.start;
        for (int ply = 0; ply < 6000; ++ply) {
            const Throw value = toss(rules, random).value;
            const std::vector<Move> moves = legal_moves(position, value, rules);
            const Move move =
                moves.empty() ? move_of(position, no_move, value, rules) : moves[random.below(moves.size())];
            position = move.after.winner() ? rules.start : move.after;
            std::vector<Event::Kind> kind;
            Events flights;
            for (const Event& event : move.events) {
                kind.push_back(event.kind);
                if (event.kind >= Event::Kind::advanced && event.kind <= Event::Kind::sank)
                    flights.push_back(event);
            }
            if (!kinds.emplace(kind, move.landing - move.from).second)
                continue;
            CAPTURE(to_text(move.before));
            CAPTURE(move.from.number);

            View view = bench.draw(move, rules, diagram_at_rest);
            CHECK_FALSE(view.moving);
            CHECK(view.items.size() == bench.draw(move, rules, replay_seconds(move) + 0.01).items.size());
            CHECK(hop_counts(bench.draw(move, rules, 0), {0, 0, 1920, 1080}).empty());
            const std::vector<Point> counts = hop_counts(view, {0, 0, 1920, 1080});
            REQUIRE(counts.size() == move.path.size());
            for (std::size_t hop = 0; hop < counts.size(); ++hop)
                CHECK(bench.place.square(move.path[hop]).contains(counts[hop]));
            std::erase_if(view.items, [](const Item& item) {
                return item.look.shape != Shape::arrow || item.look.colour == Ink::ivory;
            });
            REQUIRE(view.items.size() == flights.size());
            for (std::size_t index = 0; index < flights.size(); ++index) {
                CHECK(is_in(view.items[index], 0, flights[index].from));
                CHECK(is_in(view.items[index], 2, flights[index].to));
            }
        }
        CHECK(kinds.size() > 20);
    }
}

} // namespace senet::test
