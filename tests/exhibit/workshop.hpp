// A content folder in a temporary place, for a test to edit and load.
#pragma once

#include "kiosk/museum/load/load.hpp"

#include <string>
#include <string_view>

namespace senet::test {

inline const std::filesystem::path source_dir = SENET_SOURCE_DIR;
inline constexpr auto spanish = "languages/es.xml";

std::string read_file(const std::filesystem::path& path);

/// With the first `from` made `to`. The test fails if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// One problem a line, with each of its details in square brackets.
std::string as_lines(const std::vector<Problem>& problems);

class Workshop {
public:
    enum class Start : std::uint8_t {
        /// One format, lesson and card, in English and Spanish. Its words are the test's own.
        small,
        shipped,
    };

    explicit Workshop(Start start = Start::small);
    ~Workshop();
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

    /// A place in the content folder; `../NAME` is outside it.
    std::filesystem::path path(std::string_view name) const;
    std::string read(std::string_view name) const { return read_file(path(name)); }
    void write(std::string_view name, std::string_view bytes) const;
    void edit(std::string_view name, std::string_view from, std::string_view to) const;
    /// A PNG of one pixel, whatever the name's extension.
    void write_photo(std::string_view name) const;

    /// Leaves out the warnings that a language lacks the exhibit's own texts, which have tests of their own.
    Loaded load(std::string_view replacement = {}) const;
    /// The test fails if there is any problem.
    Exhibit load_clean(std::string_view replacement = {}) const;
    /// The test fails unless there is just one problem, and its text holds `place` and `words`.
    void expect_only(std::string_view place, std::string_view words) const;

private:
    std::filesystem::path root_;
};

} // namespace senet::test
