// A PDF's pages. They fill from the top, and whatever does not fit runs on to another page.
#pragma once

#include "kiosk/curator/print/kit.hpp"
#include "kiosk/curator/print/pen.hpp"

#include <functional>

namespace senet {

enum class Orientation : std::uint8_t { portrait, landscape };

/// Paragraphs beside a picture.
struct Entry {
    float picture_width = 0;
    float picture_height = 0;
    std::function<void(Rect)> draw_picture;
    std::vector<Paragraph> paragraphs;
};

class Booklet {
    // Declared first, because the pen draws on them.
    std::string bytes_;
    Surface surface_;
    Cairo cairo_;

public:
    /// The exhibit must outlive this. An empty `rule_set` is the museum's own.
    Booklet(const Exhibit& exhibit, std::string_view language, PaperSize paper,
            std::string_view rule_set = {});
    Booklet(const Booklet&) = delete;
    Booklet& operator=(const Booklet&) = delete;

    /// Starts a page under a heading, which also goes in the PDF's table of contents.
    void start_part(const Phrase& heading, Orientation orientation);
    /// The heading of a part that holds only for these rules. It names them unless they are the museum's.
    Phrase naming_rules(Phrase heading) const;

    /// The same with nothing on the page.
    void start_page(const std::string& name, Orientation orientation);
    /// What is still free on this page.
    Rect room() const { return room_; }
    /// Takes a strip from the top of the room, on a new page if need be.
    Rect take(float height);
    void skip(float height);

    void add(const Paragraph& paragraph);
    /// An entry stays on one page unless it is longer than a page.
    void add(const Entry& entry);
    void add_subheading(const Phrase& heading);
    /// A hairline between entries.
    void add_divider(float height);

    /// `part` of `whole`, mirrored within it for a language that reads from the right.
    Rect in_reading_order(Rect part, Rect whole) const;

    /// Ends the last page and gives the PDF.
    std::string finish();

    /// The footer says whose rules these are.
    bool credits_rules = true;
    const RuleSet rules;
    const RuleBook& rule_book;
    const Words words;
    Pen pen;

private:
    void turn_page();
    void draw_footer(Rect footer);
    void run_on(const Paragraph& paragraph, float indent);
    std::vector<Paragraph> credits() const;

    const Exhibit* exhibit_;
    PaperSize paper_;
    Orientation orientation_ = Orientation::portrait;
    int page_ = 0;
    Rect room_;
    /// The height of the room on an empty page.
    float full_height_ = 0;
    Rect footer_;
    /// The credits were too long for a footer, so they close the booklet.
    bool credits_owed_ = false;
};

} // namespace senet
