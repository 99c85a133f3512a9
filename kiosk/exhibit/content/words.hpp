// Turns a text's key into words: placeholders, plurals, and falling back to the default language.
#pragma once

#include "kiosk/exhibit/content/exhibit.hpp"

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

namespace senet {

/// A text ready to show and to speak.
struct Phrase {
    std::string shown;
    std::string spoken;
    /// The tag of the language that it is really in.
    std::string language;
    /// The key that it came from, or empty.
    std::string key;
    /// A recording to play in place of speech. Only for a text whose words never vary.
    std::string recording;
    /// `shown` with its marks of italics, or empty if it has none.
    std::string marked;

    const std::string& with_italics() const { return marked.empty() ? shown : marked; }
    /// Sets `shown` and `marked` from a text that may have such marks.
    void show(const std::string& text);

    bool operator==(const Phrase&) const = default;
};

/// A value for `{name}`. The one named `count` also chooses the plural form.
struct Argument {
    std::string_view name;
    std::variant<int, std::string> value;
};

class Words {
public:
    /// The exhibit must outlive this. An unknown tag gives the default language.
    Words(const Exhibit& exhibit, std::string_view tag);

    const Language& language() const { return *language_; }
    const Exhibit& exhibit() const { return *exhibit_; }

    /// The text with that key. `{limit}` (the time limit in minutes), `{warning}` (the minutes of
    /// warning before it) and `{museum}` are filled in every text, and `limit` chooses the plural form
    /// where no `count` is given. Where the text has a variant for the exhibit's switches, such as
    /// `KEY.any-time` or `KEY.no-time-limit`, that is used. A key that no language has comes back as
    /// itself.
    Phrase operator()(std::string_view key, std::initializer_list<Argument> arguments = {}) const;

    /// Whether this language or a fallback has the key. A stale description does not count.
    bool has(std::string_view key) const;

    /// Words that need no translation, such as a number or the museum's name.
    Phrase literal(std::string text) const;

private:
    const Exhibit* exhibit_;
    const Language* language_;
    /// Where a text is sought, in order: the language, its shipped texts, the default language, and
    /// shipped English. Some may be null.
    std::array<const Language*, 4> sources_{};
};

} // namespace senet
