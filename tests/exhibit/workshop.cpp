#include "tests/exhibit/workshop.hpp"

#include "kiosk/museum/load/shipped.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

namespace senet::test {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const auto at = text.find(from);
    REQUIRE_MESSAGE(at != std::string::npos, std::string(from));
    return text.replace(at, from.size(), to);
}

std::string as_lines(const std::vector<Problem>& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += to_text(problem);
        for (const std::string& detail : problem.details)
            lines += " [" + detail + "]";
        lines += '\n';
    }
    return lines;
}

Workshop::Workshop(Start start) {
    std::string pattern = (fs::temp_directory_path() / "senet-content-XXXXXX").string();
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    root_ = pattern;
    if (start == Start::shipped) {
        fs::copy(source_dir / "content", path(""), fs::copy_options::recursive);
        return;
    }
    write("exhibit.xml", R"(<exhibit version="1">
<language default="en"/>
<formats><format id="mini" start="........../......SCSC/.......... C -" minutes="2"/></formats>
</exhibit>)");
    write("lessons/hop.xml",
          R"(<lesson version="1" id="hop" order="1" title="lesson.hop" picture="pieces/cone">
<step text="lesson.hop.1" position="..C..S..../........../.......... C -" throws="3">
<goal kind="capture"/>
</step>
</lesson>)");
    write("cards/hop.xml",
          R"(<card version="1" id="box" title="card.box" text="card.box.text" picture="pieces/house-15">
<source>A book</source>
</card>)");
    write("languages/en.xml", R"(<language version="1" tag="en" name="English">
<text key="format.mini">Mini</text>
<text key="lesson.hop">Hop</text>
<text key="lesson.hop.1">Catch it in {limit} minutes</text>
<text key="card.box">Box</text>
<text key="card.box.text">A box</text>
</language>)");
    write("languages/es.xml", R"(<?xml version="1.0" encoding="UTF-8"?>
<language version="1" tag="es" name="Español">
<text key="format.mini">Mini</text>
<text key="lesson.hop">¡Salta, “niño”!</text>
<text key="lesson.hop.1">Atrápala en {limit} minutos</text>
<text key="card.box">Caja</text>
<text key="card.box.text">Una caja</text>
</language>)");
}

Workshop::~Workshop() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

fs::path Workshop::path(std::string_view name) const {
    return (root_ / "content" / name).lexically_normal();
}

void Workshop::write(std::string_view name, std::string_view bytes) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
}

void Workshop::edit(std::string_view name, std::string_view from, std::string_view to) const {
    write(name, replaced(read(name), from, to));
}

void Workshop::write_photo(std::string_view name) const {
    using namespace std::string_view_literals;
    write(
        name,
        "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x01\x00\x00\x00\x01\x08\x00\x00\x00\x00\x3A\x7E\x9B\x55\x00\x00\x00\x0A\x49\x44\x41\x54\x78\x9C\x63\x68\x00\x00\x00\x82\x00\x81\x77\xCD\x72\xB6\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"sv);
}

Loaded Workshop::load(std::string_view replacement) const {
    LoadRequest request{path(""), source_dir / "assets"};
    if (!replacement.empty())
        request.replacement = path(replacement);
    Loaded loaded = load_exhibit(request);
    std::erase_if(loaded.problems, [](Problem& problem) {
        return message_of(problem).find("so a fallback is shown") != std::string::npos &&
               std::erase_if(problem.details, is_own_key) > 0 && problem.details.empty();
    });
    return loaded;
}

Exhibit Workshop::load_clean(std::string_view replacement) const {
    const Loaded loaded = load(replacement);
    REQUIRE_MESSAGE(loaded.problems.empty(), as_lines(loaded.problems));
    return loaded.exhibit.value();
}

void Workshop::expect_only(std::string_view place, std::string_view words) const {
    const Loaded loaded = load();
    const std::string lines = as_lines(loaded.problems);
    INFO("expected ", std::string(place), " with ", std::string(words), " but got ", lines);
    CHECK(loaded.problems.size() == 1);
    CHECK(lines.find(place) != std::string::npos);
    CHECK(lines.find(words) != std::string::npos);
    CHECK(loaded.exhibit.has_value() == (lines.find(": error: ") == std::string::npos));
}

} // namespace senet::test
