// One reader for each kind of content file. Each reports all that is wrong and returns what is usable.
#pragma once

#include "kiosk/museum/load/fields.hpp"

namespace senet::reading {

class Pictures;

/// The newest version of the files' format that this program reads.
inline constexpr int content_version = 1;
inline constexpr int last_order = 1'000'000;

struct WordLimit {
    /// 0 for no limit.
    int words = 0;
    /// It counts for each paragraph, since the text turns pages.
    bool per_paragraph = false;
};

/// A place where the content asks for a text.
struct TextUse {
    std::string key;
    std::string file;
    int line = 0;
    WordLimit limit;
};

/// What the readers share.
struct Context {
    Pictures& pictures;
    std::vector<TextUse> uses;
    /// The lessons that cards are tied to, each with its id as the key.
    std::vector<TextUse> lessons_named;

    /// The text key in an attribute, noted among the uses.
    std::string key(const Fields& fields, std::string_view attribute, WordLimit limit = {});
};

/// A lesson, card or language, with what places it among the others.
template <typename Value>
struct Ordered {
    Value value;
    int order = last_order;
    /// Its id or tag.
    std::string name;
    int line = 0;
};

/// False, with an error, if the file is of a version that cannot be read.
bool has_readable_version(const Element& root, const Report& report);

/// Fills in what exhibit.xml says, and gives the line that names the default language.
int read_setup(const Element& root, Exhibit& exhibit, Context& context, const Report& report);

std::vector<Opening> read_hours(const Element& hours, const Report& report);

std::vector<Format> read_formats(const Element& element, const RuleSet& rules, Context& context,
                                 const Report& report);

/// Puts the book among the exhibit's, in place of any other for its rule set.
void read_rule_book(const Element& root, Exhibit& exhibit, Context& context, const Report& report);

/// It is played under the exhibit's rules. Steps that cannot be played are left out.
Ordered<Lesson> read_lesson(const Element& root, const Exhibit& exhibit, Context& context,
                            const Report& report);

Ordered<Card> read_card(const Element& root, Context& context, const Report& report);

Ordered<Puzzle> read_puzzle(const Element& root, const Report& report);

Ordered<Language> read_language(const Document& document, const Report& report);

/// The colours of `base` with the theme's laid over them. An empty `base` takes any colour's name.
Palette read_theme(const Element& root, const Palette& base, const Report& report);

} // namespace senet::reading
