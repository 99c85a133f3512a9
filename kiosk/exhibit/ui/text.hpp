// Breaks text into lines. The painter measures each text once, through TextMeasurer; wrapping it to any
// width and size is then plain arithmetic. All lengths here are in ems.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace senet {

enum class Align : std::uint8_t { start, centre, end };

struct Font {
    /// Families, separated by commas, that go before the exhibit's own. May be empty.
    std::string family;
    /// The museum's font files, one a line.
    std::string files;
    std::string language;
    bool right_to_left = false;
    /// For a name or a number, which is in no language: its own letters decide its direction.
    bool own_direction = false;
    bool bold = false;
    bool italic = false;
    bool sans_serif = false;
    /// Its letters stand apart, in the scripts that allow it.
    bool spaced = false;

    bool operator==(const Font&) const = default;
};

/// How a line may end after a segment, from the most willing to the least.
enum class Break : std::uint8_t {
    forced,
    usual,
    hyphen,         ///< at a soft hyphen, which then shows
    no_break_space, ///< words pasted from a web page may all be joined by these
    inside_word,    ///< the last resort, for a word that is wider than a whole line
};

struct Segment {
    /// Where its letters end in the text, and where the next segment starts, in bytes.
    std::size_t end = 0;
    std::size_t next = 0;
    float width = 0;
    /// The space after it, which takes no room at the end of a line.
    float space = 0;
    Break after = Break::usual;
};

struct TextMetrics {
    /// The text as valid UTF-8.
    std::string text;
    std::vector<Segment> segments;
    /// The height of a capital I.
    float capital = 0.7F;
    /// From one line to the next, and from the top of a line to its baseline.
    float pitch = 1.2F;
    float baseline = 0.95F;
    float hyphen_width = 0.4F;
    bool right_to_left = false;
};

class TextMeasurer {
public:
    virtual ~TextMeasurer() = default;
    /// Safe from any thread.
    virtual std::shared_ptr<const TextMetrics> measure(const std::string& text, const Font& font) const = 0;
};

struct Wrapping {
    /// For each line, the index just past its last segment.
    std::vector<std::size_t> ends;
    float width = 0;
    /// No word had to be cut or left to stick out.
    bool whole_words = true;
};

Wrapping wrap(const TextMetrics& metrics, float width);

/// The same number of lines, made as even as they can be, so that no word is left alone on the last.
Wrapping wrap_evenly(const TextMetrics& metrics, float width);

/// The width of the widest part that cannot be broken.
float widest_word(const TextMetrics& metrics);

std::vector<std::string> lines_of(const TextMetrics& metrics, const Wrapping& wrapping);

/// The text from one segment up to another, as it was written. Like a line, it keeps its marks of italics.
std::string text_between(const TextMetrics& metrics, std::size_t first, std::size_t end);

} // namespace senet
