#include "kiosk/museum/load/repair.hpp"

#include "kiosk/museum/load/pattern.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace senet::reading {
namespace {

constexpr std::size_t most_attributes = 64;
constexpr std::size_t most_elements = 100'000;
constexpr std::size_t longest_tag = 16'000;

struct Syntax {
    std::string gap = "(?:[ \t\n]|\u00A0)*+";
    /// The high bytes are accented Latin letters.
    std::string name = R"([A-Za-z][-A-Za-z0-9_.:\xC3\x80-\xBF]*+)";
    std::string curly = "“|”|„|«|»|‘|’";
    /// A quote closes a value only where the rest of the tag follows it.
    std::string follows = "(?=" + gap + "(?:[>/<]|" + name + gap + "=))";

    /// A word processor may have curled either quote, or both.
    std::string value(const std::string& quote, const std::string& openers) const {
        return quote + "([^" + quote + "]*+)(?<!=)" + quote + follows + "|(?:" + openers + ")([^" + quote +
               "\n]*?)(?:" + quote + "|" + curly + ")" + follows;
    }

    Pattern opening{"<(" + name + ")"};
    Pattern attribute_name{"(" + gap + ")(" + name + ")"};
    Pattern attribute_value{gap + "=" + gap + "(?|" + value("\"", "\"|" + curly) + "|" + value("'", "'") +
                            ")"};
    Pattern ending{gap + "(/?)" + gap + ">"};
    Pattern closing{"</" + gap + "(" + name + ")" + gap + ">"};
    Pattern comment{R"(<!--.*?-->|(?i)<!doctype[^>\[]*+>)"};
    Pattern declaration{R"(<\?.*?\?>)"};
    Pattern cdata{R"(<!\[CDATA\[(.*?)\]\]>)"};
};

const Syntax& syntax() {
    static const Syntax compiled;
    return compiled;
}

struct Fault {
    std::string_view place;
    Cause cause;
};

std::ptrdiff_t lines_in(std::string_view text) {
    return std::count(text.begin(), text.end(), '\n');
}

std::string plain_name(std::string_view name) {
    return replace_all(lower(name), "_", "-");
}

/// Takes an opening tag from the start of `rest`, and gives it repaired. The caller adds missing line ends.
std::variant<std::string, Fault> take_opening_tag(std::string_view& rest, std::string_view name,
                                                  std::vector<std::string_view>& attributes) {
    const std::string_view start = rest;
    std::string tag = "<" + plain_name(name);
    for (std::size_t count = 1; const auto attribute = syntax().attribute_name.take(rest); ++count) {
        const std::string_view place = attribute->at(2);
        const auto value = syntax().attribute_value.take(rest);
        if (!value)
            return Fault{place, because("value-unquoted", place, plain_name(place))};
        if (count > most_attributes)
            return Fault{place, because("too-many-attributes", most_attributes)};
        attributes.emplace_back(attribute->at(0).begin(), value->at(0).end());
        tag.append(lines_in(start.substr(0, place.data() - start.data())) - lines_in(tag), '\n');
        tag += " " + plain_name(place) + "=\"" + replace_all(value->at(1), "\"", "&quot;") + '"';
    }
    if (const auto ending = syntax().ending.take(rest))
        return tag.append(ending->at(1)).append(">");
    return Fault{start, because("tag-unfinished", "<" + plain_name(name))};
}

/// Why markup that matches no pattern cannot be taken for text, or nothing if it can.
std::optional<Cause> unfinished(std::string_view markup, bool in_sentence) {
    if (markup.starts_with("<!--"))
        return because("comment-unfinished");
    if (markup.starts_with("<![CDATA["))
        return because("cdata-unfinished");
    if (lower(markup.substr(0, 9)) == "<!doctype")
        return because("doctype");
    if (markup.starts_with("</"))
        return because("closing-tag-unfinished");
    if (markup.starts_with("<?") && !in_sentence)
        return because("declaration-unfinished");
    return std::nullopt;
}

class Repair {
public:
    explicit Repair(std::string_view text) : whole_(text), rest_(text) {}

    /// Throws Fault.
    Repaired run() {
        while (!rest_.empty()) {
            // Line ends that were left out are made up for, except where they would part a word.
            const std::string_view before = rest_;
            const std::string piece = take_piece();
            if (!was_in_sentence_ || !in_sentence_)
                repaired_.append(std::exchange(lines_owed_, 0), '\n');
            lines_owed_ += lines_in(before.substr(0, rest_.data() - before.data())) - lines_in(piece);
            repaired_ += piece;
            was_in_sentence_ = in_sentence_;
        }
        return {std::move(repaired_), std::move(tags_)};
    }

private:
    std::string take_piece() {
        const std::string_view start = rest_;
        if (start[0] != '<') {
            rest_.remove_prefix(std::min(start.find('<'), start.size()));
            return text(start.substr(0, rest_.data() - start.data()));
        }
        if (const auto tag = syntax().closing.take(rest_)) {
            tags_.push_back({span_of(tag->at(0))});
            follow_tag(tag->at(1));
            return "</" + plain_name(tag->at(1)) + ">";
        }
        if (auto tag = take_tag())
            return std::move(*tag);
        if (syntax().comment.take(rest_) ||
            ((!in_sentence_ || elements_ == 0) && syntax().declaration.take(rest_)))
            return {};
        if (const auto section = syntax().cdata.take(rest_))
            return text(replace_all(replace_all(section->at(1), "&", "&amp;"), "<", "&lt;"));
        if (const auto cause = unfinished(start, in_sentence_))
            throw Fault{start, *cause};
        if (elements_ == 0)
            throw Fault{start, because("tag-unnamed")};
        rest_.remove_prefix(1);
        return text("&lt;");
    }

    std::optional<std::string> take_tag() {
        // Inside a sentence, a "<" that opens no tag is text, as in "a<b".
        const std::string_view offered =
            rest_.substr(0, std::min(longest_tag, in_sentence_ ? rest_.find('<', 1) : longest_tag));
        std::string_view ahead = offered;
        const auto opening = syntax().opening.take(ahead);
        if (!opening)
            return std::nullopt;
        std::vector<std::string_view> attributes;
        auto tag = take_opening_tag(ahead, opening->at(1), attributes);
        if (const auto* fault = std::get_if<Fault>(&tag)) {
            if (in_sentence_)
                return std::nullopt;
            if (offered.size() == longest_tag && ahead.find('>') == std::string_view::npos)
                throw Fault{offered, because("tag-too-long", longest_tag)};
            throw Fault(*fault);
        }
        if (++elements_ > most_elements)
            throw Fault{offered, because("too-many-elements", most_elements)};
        const std::string_view written = offered.substr(0, offered.size() - ahead.size());
        TagPlace& place =
            tags_.emplace_back(TagPlace{span_of(written), {}, std::get<std::string>(tag).ends_with("/>")});
        for (const std::string_view attribute : attributes)
            place.attributes.push_back(span_of(attribute));
        rest_.remove_prefix(written.size());
        follow_tag(opening->at(1));
        return std::get<std::string>(std::move(tag));
    }

    Span span_of(std::string_view part) const {
        const auto start = static_cast<std::size_t>(part.begin() - whole_.begin());
        return {start, start + part.size()};
    }

    /// Italics are part of a sentence. Any other tag ends it.
    void follow_tag(std::string_view name) { in_sentence_ = in_sentence_ && plain_name(name) == "i"; }

    std::string text(std::string_view words) {
        // tinyxml2 would drop a space that stands alone between two tags.
        if (in_sentence_ && !words.empty() && words.find_first_not_of(" \t\n") == words.npos)
            return "&#32;" + std::string(words);
        in_sentence_ = in_sentence_ || !collapsed(words).empty();
        return in_sentence_ ? std::string(words) : std::string(lines_in(words), '\n');
    }

    std::string_view whole_;
    std::string_view rest_;
    std::vector<TagPlace> tags_;
    std::string repaired_;
    std::ptrdiff_t lines_owed_ = 0;
    std::size_t elements_ = 0;
    /// Whether there have been words since the last tag.
    bool in_sentence_ = false;
    bool was_in_sentence_ = false;
};

} // namespace

std::optional<Repaired> repair_xml(std::string_view text, const Report& report) {
    try {
        return Repair(text).run();
    } catch (const Fault& fault) {
        report.error(line_of(fault.place, text), fault.cause);
        return std::nullopt;
    }
}

} // namespace senet::reading
