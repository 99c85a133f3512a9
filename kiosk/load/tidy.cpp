#include "kiosk/load/tidy.hpp"

#include "kiosk/load/entities.hpp"
#include "kiosk/load/spelling.hpp"

#include <algorithm>
#include <array>
#include <variant>

namespace senet::reading {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::size_t most_attributes = 64;
constexpr std::size_t most_elements = 100'000;
constexpr std::size_t longest_tag = 16'000;
constexpr const char* as_text = " (to show a \"<\" in a text, write &lt;)";

struct Malformed {
    int line;
    std::string message;
};

bool is_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

bool is_name_letter(char letter) {
    // 0xC3 opens an accented Latin letter, and no quote or space starts with a byte below 0xC0.
    const auto byte = static_cast<unsigned char>(letter);
    return is_letter(letter) || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_' ||
           letter == '.' || letter == ':' || byte == 0xC3 || (byte >= 0x80 && byte < 0xC0);
}

std::size_t lines_in(std::string_view text) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char letter : text)
        if (letter == '&' || letter == '<' || letter == '"')
            result += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : "&quot;";
        else
            result += letter;
    return result;
}

/// The text still to be read, and the line that it starts on.
struct Cursor {
    std::string_view rest;
    int line = 1;

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest.substr(0, length);
        rest.remove_prefix(taken.size());
        line += static_cast<int>(lines_in(taken));
        return taken;
    }

    bool skip(std::string_view expected) {
        return rest.starts_with(expected) && !take(expected.size()).empty();
    }

    void skip_spaces() {
        while (skip(" ") || skip("\n") || skip("\t") || skip("\u00A0")) {
        }
    }

    bool skip_curly_quote() {
        return skip("“") || skip("”") || skip("„") || skip("«") || skip("»") || skip("‘") || skip("’");
    }

    std::string take_name() {
        if (rest.empty() || !is_letter(rest[0]))
            return {};
        std::string name =
            lower(take(std::find_if_not(rest.begin(), rest.end(), is_name_letter) - rest.begin()));
        std::replace(name.begin(), name.end(), '_', '-');
        return name;
    }

    /// Whether the tag ends here, or its next attribute starts.
    bool follows_value() const {
        Cursor ahead = *this;
        ahead.skip_spaces();
        if (ahead.skip(">") || ahead.skip("/") || ahead.skip("<"))
            return true;
        const bool is_named = !ahead.take_name().empty();
        ahead.skip_spaces();
        return is_named && ahead.skip("=");
    }

    /// A quoted value. Word processors curl either quote or both, so a curly one closes the value
    /// where the rest of the tag follows it.
    std::optional<std::string_view> take_value() {
        const std::string_view straight = rest.starts_with('\'') ? "'" : "\"";
        const bool opens_straight = skip(straight);
        if (!opens_straight && !skip_curly_quote())
            return std::nullopt;
        if (const auto end = rest.find(straight); opens_straight && end != none) {
            const std::string_view value = rest.substr(0, end);
            if (Cursor{rest.substr(end + 1)}.follows_value() && !value.ends_with('=')) {
                take(end + 1);
                return value;
            }
        }
        const std::string_view start = rest;
        for (std::size_t length = 0; !rest.empty() && rest[0] != '\n'; length = start.size() - rest.size()) {
            const bool is_straight = skip(straight);
            if (!is_straight && !skip_curly_quote())
                take(1);
            else if (follows_value())
                return start.substr(0, length);
            else if (is_straight)
                break;
        }
        return std::nullopt;
    }
};

struct Tag {
    struct Attribute {
        std::string name;
        std::string_view value;
        int line;
    };

    std::string name;
    int line = 0;
    std::vector<Attribute> attributes;
    bool is_empty = false;
};

std::variant<Tag, Malformed> take_opening_tag(Cursor& at) {
    at.skip("<");
    Tag tag{at.take_name(), at.line};
    for (at.skip_spaces(); !at.skip(">"); at.skip_spaces()) {
        if (!tag.is_empty && at.skip("/")) {
            tag.is_empty = true;
            continue;
        }
        const int line = at.line;
        const std::string name = at.take_name();
        if (name.empty() || tag.is_empty)
            return Malformed{tag.line,
                             "the tag " + cited("<" + tag.name) + " does not end with > or />" + as_text};
        at.skip_spaces();
        const bool has_sign = at.skip("=");
        at.skip_spaces();
        const auto value = has_sign ? at.take_value() : std::nullopt;
        if (!value)
            return Malformed{line, cited(name) + " needs a value between two quotes, as in " + name +
                                       "=\"...\"; a quote inside the value is written &quot;"};
        for (const auto& earlier : tag.attributes)
            if (earlier.name == name)
                return Malformed{line, cited(name) + " is given twice in one tag; remove one"};
        if (tag.attributes.size() == most_attributes)
            return Malformed{line,
                             "a tag may have at most " + std::to_string(most_attributes) + " attributes"};
        tag.attributes.push_back({name, *value, line});
    }
    return tag;
}

class Tidier {
public:
    Tidier(std::string_view text, const Report& report) : at_{text}, report_(report) {}

    /// Throws Malformed.
    std::string run() {
        while (!at_.rest.empty())
            if (at_.rest[0] == '<')
                markup();
            else
                plain_text();
        if (!open_.empty())
            throw Malformed{open_.back().line, "<" + open_.back().name + "> is never closed; add </" +
                                                   open_.back().name +
                                                   ">, or see whether the file was cut short"};
        if (elements_ == 0)
            throw Malformed{1, "the file is empty: it holds no XML element"};
        return std::move(out_);
    }

private:
    void markup() {
        const int line = at_.line;
        if (at_.skip("<!--"))
            take_until("-->", "this comment");
        else if (at_.skip("<![CDATA["))
            write_text(take_until("]]>", "this CDATA section"), line);
        else if (lower(at_.rest.substr(0, 9)) == "<!doctype")
            document_type();
        else if (!in_sentence_ && at_.skip("<?"))
            take_until("?>", "this declaration");
        else if (at_.skip("</"))
            closing_tag();
        else if (at_.rest.size() > 1 && is_letter(at_.rest[1]))
            opening_tag();
        else
            write_text(at_.take(1), line);
    }

    std::string_view take_until(std::string_view end, const std::string& what) {
        const auto length = at_.rest.find(end);
        if (length == none)
            throw Malformed{at_.line, what + " never ends; close it with " + std::string(end)};
        const std::string_view inside = at_.take(length);
        at_.take(end.size());
        return inside;
    }

    void document_type() {
        const int line = at_.line;
        if (take_until(">", "this DOCTYPE").find('[') != none)
            throw Malformed{line,
                            "a DOCTYPE that defines entities is not read; remove it and write the texts out"};
    }

    void plain_text() {
        const int line = at_.line;
        write_text(without_entities(at_.take(at_.rest.find('<')), line, report_), line);
    }

    void write_text(std::string_view text, int line) {
        const std::string words = collapsed(text);
        if (!words.empty() && open_.empty())
            throw Malformed{line + static_cast<int>(lines_in(text.substr(0, text.find(words[0])))),
                            cited(words) + " stands outside the file's main element; remove it, or make it a "
                                           "comment between <!-- and -->"};
        if (!words.empty() && !in_sentence_)
            reach_line(line);
        in_sentence_ = in_sentence_ || !words.empty();
        if (in_sentence_)
            write(escaped(text));
    }

    void opening_tag() {
        Cursor ahead{at_.rest.substr(0, longest_tag), at_.line};
        // No tag belongs inside a sentence, so a "<" there that opens none is text, as in "a<b".
        if (in_sentence_)
            ahead.rest = ahead.rest.substr(0, ahead.rest.find('<', 1));
        const std::size_t offered = ahead.rest.size();
        const auto taken = take_opening_tag(ahead);
        if (const auto* malformed = std::get_if<Malformed>(&taken)) {
            if (in_sentence_)
                return write_text(at_.take(1), at_.line);
            if (offered == longest_tag && ahead.rest.find('>') == none)
                throw Malformed{at_.line,
                                "a tag may be at most " + std::to_string(longest_tag) + " bytes long"};
            throw Malformed(*malformed);
        }
        at_.take(offered - ahead.rest.size());
        write_tag(std::get<Tag>(taken));
    }

    void write_tag(const Tag& tag) {
        if (open_.empty() && elements_ > 0)
            throw Malformed{tag.line, "<" + tag.name +
                                          "> comes after the end of the file's main element; move it "
                                          "above that closing tag, or to a file of its own"};
        if (open_.size() == most_levels)
            throw Malformed{tag.line, "elements are nested more than " + std::to_string(most_levels) +
                                          " levels deep; see whether closing tags are missing"};
        if (++elements_ > most_elements)
            throw Malformed{tag.line,
                            "a file may hold at most " + std::to_string(most_elements) + " elements"};
        reach_line(tag.line);
        write("<" + tag.name);
        for (const auto& [name, value, line] : tag.attributes) {
            reach_line(line);
            write(" " + name + "=\"" + escaped(without_entities(value, line, report_)) + '"');
        }
        write(tag.is_empty ? "/>" : ">");
        if (!tag.is_empty)
            open_.push_back({tag.name, tag.line});
        in_sentence_ = false;
    }

    void closing_tag() {
        const int line = at_.line;
        at_.skip_spaces();
        const std::string name = at_.take_name();
        at_.skip_spaces();
        if (!at_.skip(">"))
            throw Malformed{line, "the closing tag " + cited("</" + name) + " does not end with >" + as_text};
        if (open_.empty())
            throw Malformed{line, "</" + name + "> closes nothing; remove it"};
        if (open_.back().name != name)
            throw mismatch(name, line);
        write("</" + name + ">");
        open_.pop_back();
        in_sentence_ = false;
    }

    Malformed mismatch(const std::string& name, int line) const {
        const Tag& inner = open_.back();
        if (std::none_of(open_.begin(), open_.end(), [&](const Tag& tag) { return tag.name == name; }))
            return {line, "</" + name + "> does not match <" + inner.name + "> of line " +
                              std::to_string(inner.line) + "; did you mean </" + inner.name + ">?"};
        return {inner.line, "<" + inner.name + "> is still open at </" + name + "> on line " +
                                std::to_string(line) + "; add </" + inner.name + ">, or end the tag with />" +
                                as_text};
    }

    void write(std::string_view text) {
        out_ += text;
        out_line_ += static_cast<int>(lines_in(text));
    }

    /// Makes up for the line ends of whatever was left out.
    void reach_line(int line) {
        write(std::string(static_cast<std::size_t>(std::max(line - out_line_, 0)), '\n'));
    }

    Cursor at_;
    const Report& report_;
    std::string out_;
    int out_line_ = 1;
    std::vector<Tag> open_;
    std::size_t elements_ = 0;
    /// Whether there have been words since the last tag.
    bool in_sentence_ = false;
};

} // namespace

std::optional<std::string> tidy_xml(std::string_view text, const Report& report) {
    try {
        return Tidier(text, report).run();
    } catch (const Malformed& malformed) {
        report.error(malformed.line, malformed.message);
        return std::nullopt;
    }
}

} // namespace senet::reading
