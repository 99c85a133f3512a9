#include "kiosk/curator/translate/inline_tags.hpp"

#include "kiosk/curator/translate/wording.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace senet::xliff {
namespace {

using namespace reading;

/// With one kind of line end, and none of our marks. A character reference can give either.
std::string characters_of(const xmlNode* node) {
    std::string text = replace_all(markup::with_marks_as(content_of(node)), blank_mark, "");
    for (const std::string_view end : {"\r\n", "\r", "\u0085", "\u2028"})
        text = replace_all(text, end, "\n");
    return replace_all(text, "\u2029", markup::new_paragraph);
}

/// The code that a tag holds. A `<sub>` is another text, such as a link's title, which ours never have.
std::string code_within(const xmlNode* node) {
    std::string code;
    for (const xmlNode* child = node->children; child != nullptr; child = child->next)
        if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            code += characters_of(child);
    return code;
}

/// What a tag's code means in a text. Empty for formatting that the exhibit does not have.
std::string meaning_of_code(std::string code) {
    // memoQ wraps the code in a tag of its own, and writes `{}` where there is none.
    static const Pattern wrapped(R"re(^\s*</?(?:mq:[-\w]+|x|bpt|ept)\b.*?\b(?:val|equiv-text)="([^"]*)")re");
    if (const auto found = wrapped.find(code)) {
        code = std::string(found->at(1));
        for (const auto& [entity, letter] :
             {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}})
            code = replace_all(code, entity, letter);
    }
    static const Pattern italic(R"((?i)^<(?:(?:i|em)\b[^>]*|cf\b[^>]*\bitalic="?(?:true|on)[^>]*)>$)");
    static const Pattern upright(R"((?i)^</(?:i|em)>$)");
    static const Pattern line_end(R"((?i)^<br\s*/?>$)");
    if (italic.find(code))
        return std::string(markup::italic_on);
    if (upright.find(code))
        return std::string(markup::italic_off);
    if (line_end.find(code))
        return "\n";
    return code == "{}" || (code.starts_with('<') && code.ends_with('>')) ? "" : code;
}

struct Segment {
    std::string id;
    /// Where it is in the flattened characters.
    std::size_t start = 0;
    std::size_t end = 0;
};

struct Flat {
    std::string characters;
    std::vector<Segment> segments;

    std::string_view of(const Segment& segment) const {
        return std::string_view(characters).substr(segment.start, segment.end - segment.start);
    }

    /// The start and the end of the spaces in front of a segment's words.
    std::pair<std::size_t, std::size_t> gap_before(const Segment& segment) const {
        constexpr const char* spaces = " \t\n";
        const std::size_t start =
            std::string_view(characters).substr(0, segment.start).find_last_not_of(spaces) + 1;
        return {start, std::min(characters.find_first_not_of(spaces, segment.start), characters.size())};
    }

    bool starts_paragraph(const Segment& segment) const {
        const auto [start, end] = gap_before(segment);
        return has_paragraph_break(std::string_view(characters).substr(start, end - start));
    }
};

/// The source is read first, since a target's tags may only refer to its ids.
class Flattener {
public:
    explicit Flattener(const Codes& header) : header_(header) {}

    Flat operator()(const xmlNode* node) {
        flat_ = {};
        open_.clear();
        if (node != nullptr)
            add_children(node);
        return std::move(flat_);
    }

private:
    /// `id` starts with `/` for a tag that closes.
    std::string meaning_of(const xmlNode* node, const std::string& id, const std::string& code) {
        const bool closes = id.starts_with('/');
        const std::string type = lower(attribute(node, "ctype"));
        std::string meaning = meaning_of_code(code);
        if (meaning.empty() && name_of(node) != "g")
            meaning = meaning_of_code(attribute(node, "equiv-text"));
        if (type == "italic" || type == "x-italic" || type == "x-html-i" || type == "x-html-em" ||
            (closes && known_[id.substr(1)] == markup::italic_on))
            meaning = closes ? markup::italic_off : markup::italic_on;
        else if (type == "lb" || type == "pb")
            meaning = "\n";
        else if (meaning.empty() && header_.contains(id))
            meaning = header_.at(id);
        if (!meaning.empty() || (!code.empty() && code != "{}"))
            known_[id] = meaning;
        return known_[id].empty() ? std::string(blank_mark).append(id).append(blank_mark) : known_[id];
    }

    /// A pair is matched by `rid`, else by `id`, else by its order.
    std::string id_of(const xmlNode* node) {
        const std::string_view tag = name_of(node);
        const std::string position = attribute(node, "pos");
        std::string id = attribute(node, attribute(node, "rid").empty() ? "id" : "rid");
        if (tag == "bpt" || tag == "bx" || position == "open")
            open_.push_back(id);
        if (tag != "ept" && tag != "ex" && position != "close")
            return id;
        if (!open_.empty() && std::ranges::find(open_, id) == open_.end())
            id = open_.back();
        std::erase(open_, id);
        return '/' + id;
    }

    void add_marked(const xmlNode* node) {
        const std::string type = attribute(node, "mtype");
        // A tracked change.
        if (type.ends_with("deleted") || attribute(node, "tctype", memoq_namespace) == "del")
            return;
        const std::size_t start = flat_.characters.size();
        add_children(node);
        if (type == "seg" && (flat_.segments.empty() || flat_.segments.back().end <= start))
            flat_.segments.push_back({attribute(node, "mid"), start, flat_.characters.size()});
    }

    void add_children(const xmlNode* node) {
        constexpr auto coded = std::to_array<std::string_view>({"x", "bx", "ex", "ph", "bpt", "ept", "it"});
        std::string& text = flat_.characters;
        for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
            const std::string_view tag = name_of(child);
            if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE) {
                text += characters_of(child);
            } else if (tag == "mrk") {
                add_marked(child);
            } else if (std::ranges::find(coded, tag) != coded.end()) {
                text += meaning_of(child, id_of(child), code_within(child));
            } else if (tag == "g") {
                text += meaning_of(child, attribute(child, "id"), "");
                add_children(child);
                text += meaning_of(child, '/' + attribute(child, "id"), "");
            } else if (child->type == XML_ELEMENT_NODE) {
                // Not XLIFF's, but typed as in a language file, or a tool's own mark round some words.
                const bool italic = tag == "i" || tag == "em";
                const std::string_view gap = tag == "p" ? markup::new_paragraph : tag == "br" ? "\n" : "";
                text += italic ? markup::italic_on : gap;
                add_children(child);
                text += italic ? markup::italic_off : tag == "p" ? gap : "";
            }
        }
    }

    const Codes& header_;
    Codes known_;
    std::vector<std::string> open_;
    Flat flat_;
};

/// Tools leave out, or add, the spaces between segments, which no translator sees.
std::string with_gaps(const Flat& target, const Flat& source) {
    std::set<std::string> paragraphs;
    for (const Segment& segment : source.segments)
        if (!collapsed(source.of(segment)).empty() && source.starts_paragraph(segment))
            paragraphs.insert(segment.id);
    std::string text;
    std::size_t from = 0;
    const Segment* last = nullptr;
    for (const Segment& segment : target.segments) {
        if (collapsed(target.of(segment)).empty())
            continue;
        if (last != nullptr) {
            const auto [start, end] = target.gap_before(segment);
            text.append(target.characters, from, start - from)
                .append(paragraphs.contains(segment.id) || target.starts_paragraph(segment)
                            ? markup::new_paragraph
                            : space_between(collapsed(target.of(*last)), collapsed(target.of(segment))));
            from = end;
        }
        last = &segment;
    }
    return text.append(target.characters, from);
}

void compare_segments(const Flat& source, const Flat& target, XliffUnit& unit) {
    std::map<std::string, std::string> translated;
    for (const Segment& segment : target.segments) {
        translated[segment.id] += collapsed(target.of(segment));
        unit.lacks_segment =
            unit.lacks_segment || (source.segments.empty() && translated[segment.id].empty());
    }
    if (target.segments.empty())
        return;
    for (const Segment& segment : source.segments) {
        const std::string words = collapsed(source.of(segment));
        if (!letters_of(words).empty() && letters_of(translated[segment.id]).empty())
            unit.lacks_segment = true;
        else if (source.segments.size() > 1 && words == translated[segment.id] &&
                 phrasing_of(words) == Phrasing::sentence && std::ranges::count(words, ' ') > 1)
            unit.copies_segment = true;
    }
}

} // namespace

Codes codes_in_header(const xmlNode* file) {
    Codes codes;
    if (const xmlNode* header = child_named(file, "header"))
        for (const xmlNode* tag : gathered(header, "tag", trados_namespace))
            for (const char* kind : {"ph", "bpt"})
                for (const xmlNode* code : gathered(tag, kind, trados_namespace))
                    codes[attribute(tag, "id")] = meaning_of_code(code_within(code));
    return codes;
}

void read_words(const xmlNode* node, const Codes& header, XliffUnit& unit) {
    Flattener flattened(header);
    const Flat source = flattened(child_named(node, "source"));
    const Flat segmented = flattened(child_named(node, "seg-source"));
    const Flat target = flattened(child_named(node, "target"));
    unit.source = source.characters.empty() ? segmented.characters : source.characters;
    unit.target = with_gaps(target, segmented);
    compare_segments(segmented, target, unit);
}

} // namespace senet::xliff
