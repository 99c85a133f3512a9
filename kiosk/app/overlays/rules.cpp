// The rules, three to a page, and a house's card.
#include "kiosk/app/overlays/overlay.hpp"
#include "kiosk/app/rule_book.hpp"
#include "kiosk/app/screens.hpp"

namespace senet {
namespace {

constexpr int per_page = 3;

class Rules : public Screen {
public:
    std::string_view name() const override { return "rules"; }
    Patience patience() const override { return Patience::playing; }

    void act(const Action& action, const Context& context) override {
        if (action.verb == Verb::page)
            page_ = turned(page_, action.number, pages_for(rule_book(context.words()).size(), per_page));
        else if (action.verb == Verb::back)
            context.close();
    }

    void draw(Canvas& canvas, const Facts&) const override {
        const std::vector<RuleEntry> rules = rule_book(canvas.words);
        const Rect panel = sheet(canvas);
        canvas.add(panel).shaped(Shape::paper);
        const Rect legend =
            panel.part(30, panel.h - canvas.pick(66.F, 120.F), panel.w - 60, canvas.pick(56.F, 110.F));
        const Rect rows = panel.part(28, 14, panel.w - 56, legend.y - panel.y - 18);
        for (int row = 0; row < per_page; ++row)
            if (const auto index = static_cast<std::size_t>(page_) * per_page + row; index < rules.size())
                draw_rule(canvas, rules[index], rows.cell(row, 1, per_page, 8));
        Item& note = canvas.add(legend)
                         .named("legend")
                         .saying(canvas.words("rule.legend"), {.size = 30, .ink = "lapis"})
                         .showing("icons/hint", {0, 0, 40, 40})
                         .tinted("lapis");
        note.look.art_leads_text = true;
        draw_pager(canvas, page_, pages_for(rules.size(), per_page));
        draw_overlay_bar(canvas);
        canvas.suggest("next");
    }

private:
    static void draw_rule(Canvas& canvas, const RuleEntry& rule, Rect row) {
        const float side = canvas.aids.large_text || canvas.portrait() ? 100 : 160;
        const std::string id = "rule:" + std::to_string(rule.number);
        canvas.add(row.part(0, (row.h - side) / 2, side, side)).showing(rule.picture);
        const Rect words = row.part(side + 28, 0, row.w - side - 28, row.h - 6);
        const bool read = !rule.reading.shown.empty();
        canvas.add(read ? words.part(0, 0, words.w, words.h * 0.54F) : words)
            .named(id)
            .saying(rule.text, {.size = 40, .ink = "ebony", .bold = true, .align = Align::start})
            .announce();
        if (read) {
            const Rect lower = words.part(0, words.h * 0.54F, words.w, words.h * 0.46F);
            canvas.add(lower)
                .named(id + ":reading")
                .showing("icons/hint", {0, lower.h / 2 - 20, 40, 40})
                .tinted("lapis")
                .saying(rule.reading, {.size = 34, .ink = "lapis", .align = Align::start},
                        {50, 0, lower.w - 50, lower.h})
                .announce();
        }
        canvas.add(row.part(0, row.h, row.w, 2)).shaped(Shape::fill, "gold-edge");
    }

    int page_ = 0;
};

class House : public Screen {
public:
    explicit House(Square house) : number_(std::to_string(house)) {}

    std::string_view name() const override { return "house"; }
    void act(const Action&, const Context& context) override { context.close(); }

    void draw(Canvas& canvas, const Facts&) const override {
        const Rect panel = canvas.pick({198, 230, 1524, 600}, {30, 420, 1020, 1000});
        canvas.add(panel).shaped(Shape::paper);
        const Rect tile = canvas.pick(panel.part(50, 110, 400, 374), panel.part(340, 40, 340, 318));
        canvas.add(tile).showing("pieces/square-house", Fit::stretch);
        canvas.add(tile)
            .showing("pieces/house-" + number_,
                     around({tile.w / 2, tile.h * 0.56F}, tile.w * 0.68F, tile.w * 0.68F))
            .saying(canvas.words.literal(number_), {.size = 56, .ink = "ebony", .bold = true, .grows = false},
                    {14, 14, 90, 66});
        const Rect words = canvas.pick(panel.part(500, 40, 980, 520), panel.part(40, 370, 940, 600));
        canvas.add(words.part(0, 0, words.w, 190))
            .named("title")
            .saying(canvas.words("house." + number_ + ".name"),
                    {.size = 64, .ink = "lapis", .bold = true, .align = Align::start})
            .announce();
        canvas.add(words.part(0, 190, words.w, words.h - 190))
            .named("narration")
            .saying(canvas.words("house." + number_ + ".text"),
                    {.size = 48, .ink = "ebony", .align = Align::start, .at_top = true})
            .announce();
        // A child who has opened it by mistake will touch the card itself to be rid of it.
        canvas.add(body(canvas))
            .named("close")
            .labelled({canvas.words("bar.back")})
            .doing({Verb::back}, Rank::last);
        draw_overlay_bar(canvas);
    }

private:
    std::string number_;
};

} // namespace

ScreenPtr rules_overlay() {
    return std::make_unique<Rules>();
}
ScreenPtr house_overlay(Square house) {
    return std::make_unique<House>(house);
}

} // namespace senet
