// The school kit: the teacher's page, the rules and the tournament. Its other pages have files of their own.
#include "engine/play/playout.hpp"
#include "kiosk/curator/print/parts.hpp"
#include "kiosk/curator/print/table.hpp"

#include <algorithm>

namespace senet {
namespace {

struct Stage {
    int minutes;
    const char* key;
};

constexpr std::array<Stage, 5> stages{{{4, "school.plan.story"},
                                       {8, "school.plan.rules"},
                                       {15, "school.plan.games"},
                                       {12, "school.plan.odds"},
                                       {6, "school.plan.talk"}}};

/// The sprint or, where a museum has none, its shortest game.
Format format_for_class(const std::vector<Format>& formats) {
    return std::ranges::min(formats, {},
                            [](const Format& format) { return format.id == "sprint" ? 0 : format.minutes; });
}

int average_throws(const Position& start, const RuleSet& rules) {
    constexpr int games = 20'000;
    Random random(1);
    return static_cast<int>((play_at_random(start, rules, random, games) + games / 2) / games);
}

void add_teachers_page(Booklet& booklet, const Position& start) {
    RuleSet rules = booklet.rules;
    rules.thrower = Thrower::sticks;
    const Words& words = booklet.words;
    constexpr Type plain{.size = 44, .align = Align::start};
    booklet.start_part(words("school.title"), Orientation::portrait);
    booklet.add(Paragraph{words("school.aim"), {.size = 42}});
    booklet.add_subheading(words("school.needs"));
    booklet.add(Paragraph{words("school.needs.pair", {{"pieces", count(start.of(Side::cones))}}), plain,
                          inks::ebony, "icons/tick"});
    booklet.add(Paragraph{words("school.needs.class"), plain, inks::ebony, "icons/tick"});
    booklet.add(Paragraph{words("school.needs.history"), plain, inks::ebony, "icons/tick"});
    booklet.add_subheading(words("school.plan"));
    for (const Stage& stage : stages) {
        const auto draw_minutes = [&](Rect box) {
            booklet.pen.box(box, inks::ivory, {inks::gold, 3}, 24);
            booklet.pen.squeeze(
                {words("setup.minutes", {{"count", stage.minutes}}), {.size = 42, .bold = true}, inks::lapis},
                box.inset(10, 4));
        };
        booklet.add(Entry{320, 120, draw_minutes, {{words(stage.key), plain}}});
        booklet.add_divider(40);
    }
    booklet.add(Paragraph{words("school.length", {{"throws", average_throws(start, rules)}}), plain,
                          inks::lapis, "icons/hint"});
    booklet.skip(20);
    booklet.add(Paragraph{words("school.gallery.answers"), plain, inks::lapis, "icons/hint"});
}

/// Those that can matter from this start.
std::vector<Rule> rules_for(const RuleBook& book, const Position& start) {
    std::vector<Rule> rules;
    for (const Rule& rule : book.for_school)
        if ((!rule.opening || start.opening[0]) && count(start.of(Side::cones)) >= rule.least_pieces)
            rules.push_back(rule);
    // After the aim.
    rules.insert(rules.begin() + (rules.empty() ? 0 : 1), {0, "lessons/setup", "school.start"});
    return rules;
}

void add_rules_page(Booklet& booklet, const Position& start) {
    booklet.start_part(booklet.naming_rules(booklet.words("print.rules")), Orientation::portrait);
    booklet.skip(24);
    const std::vector<Rule> rules = rules_for(booklet.rule_book, start);
    const Rect page = booklet.take(booklet.room().h);
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const Rect strip = page.cell(static_cast<int>(index), 1, static_cast<int>(rules.size()), 0);
        booklet.pen.line({{strip.x, strip.y}, {strip.right(), strip.y}}, {inks::pale_gold, 2});
        booklet.pen.picture(
            rules[index].picture,
            booklet.in_reading_order(strip.part(0, 0, strip.h, strip.h), strip).inset(14, 14));
        Phrase told = booklet.words(rules[index].text);
        if (const std::string& reading = rules[index].reading; !reading.empty())
            told.show(told.with_italics() + ' ' + booklet.words(reading).with_italics());
        booklet.pen.squeeze({told, {.size = 46, .align = Align::start}},
                            booklet.in_reading_order(
                                strip.part(strip.h + 30, 6, strip.w - strip.h - 30, strip.h - 12), strip));
    }
}

void add_tournament(Booklet& booklet) {
    constexpr int players = 4;
    const Words& words = booklet.words;
    const auto heading = [&](const char* key) {
        return Paragraph{words(key), {.size = 42, .bold = true}, inks::lapis};
    };
    const auto cell = [&](const std::string& text) {
        return Paragraph{words.literal(text), {.size = 52, .bold = true}};
    };
    const auto letter = [&](int player) { return cell(std::string(1, static_cast<char>('A' + player))); };
    booklet.start_part(words("school.tournament"), Orientation::portrait);
    booklet.add(Paragraph{words("school.tournament.line"), {.size = 42}});
    booklet.skip(50);
    std::vector<std::vector<Paragraph>> rows{
        {heading("school.player"), heading("school.name"), heading("school.points")}};
    for (int player = 0; player < players; ++player)
        rows.push_back({letter(player)});
    add_table(booklet, rows, {0.2F, 0.6F, 0.2F}, 130);
    booklet.skip(80);
    rows = {
        {heading("school.round"), heading("match.cones"), heading("match.spools"), heading("school.winner")}};
    // One player stays put while the others move round, so that everyone meets once and has each side.
    for (int round = 0; round < players - 1; ++round) {
        const auto seat = [round](int place) { return (round + place) % (players - 1); };
        const bool swapped = round % 2 == 1;
        const Paragraph number = cell(std::to_string(round + 1));
        rows.push_back(
            {number, letter(swapped ? players - 1 : seat(0)), letter(swapped ? seat(0) : players - 1)});
        rows.push_back({number, letter(seat(1)), letter(seat(2))});
    }
    add_table(booklet, rows, {0.2F, 0.2F, 0.2F, 0.4F}, 120);
    booklet.skip(70);
    add_blank(booklet, words("school.champion"));
}

} // namespace

std::string school_kit(const Exhibit& exhibit, std::string_view language, PaperSize paper,
                       std::string_view rule_set) {
    const Position start = format_for_class(exhibit.formats_of(rule_set)).start;
    Booklet booklet(exhibit, language, paper, rule_set);
    add_teachers_page(booklet, start);
    add_history(booklet);
    add_board(booklet, start, booklet.words("school.board.line"));
    add_rules_page(booklet, start);
    add_tournament(booklet);
    for (const bool with_answers : {false, true})
        add_worksheet(booklet, with_answers);
    return booklet.finish();
}

} // namespace senet
