// ZIP files from Windows Explorer, whose names are in the computer's own code page.
#include "kiosk/curator/studio/archive.hpp"
#include "tests/visitor/visitor.hpp"

#include <glib.h>
#include <zip.h>

namespace senet::test {
namespace {

void write_windows_zip(const std::filesystem::path& file, const char* code_page,
                       const std::map<std::string, std::string>& files) {
    zip_t* zip = zip_open(file.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files) {
        g_autofree char* raw = g_convert(name.c_str(), -1, code_page, "UTF-8", nullptr, nullptr, nullptr);
        // A name that the code page cannot hold is marked as UTF-8.
        REQUIRE(zip_file_add(zip, raw != nullptr ? raw : name.c_str(),
                             zip_source_buffer(zip, bytes.data(), bytes.size(), 0), ZIP_FL_ENC_GUESS) >= 0);
    }
    REQUIRE(zip_close(zip) == 0);
}

TEST_CASE("the names in a ZIP are read in the code page that gives the pictures that its cards ask for") {
    // In CP932 the second byte of 表 is a backslash.
    for (const auto& [code_page, name] : {std::pair<const char*, std::string>{"CP850", "Coleção"},
                                          {"CP437", "Musée"},
                                          {"CP852", "Łódź"},
                                          {"CP866", "Коллекция"},
                                          {"GBK", "藏品"},

                                          {"CP932", "表紙"},
                                          {"CP949", "유물"},
                                          {"UTF-8", "Coleção"}}) {
        CAPTURE(std::string(code_page));
        const ScratchFolder scratch;
        const std::string picture = (name + "/pictures/").append(name);
        write_windows_zip(scratch.path() / "a.zip", code_page,
                          {{name + "/exhibit.xml", "<exhibit/>"},
                           {name + "/cards/a.xml", "<card picture=\"" + name + " 1\"/>"},
                           {picture + " 1.png", "used"},
                           {picture + " 2.png", "spare"},
                           {"fonts/𓏠.ttf", "marked"}});
        const auto content = studio::unpack_zip(scratch.path() / "a.zip", scratch.path() / "unpacked");
        CHECK(contents_of(content / "pictures" / (name + " 1.png")) == "used");
        CHECK(contents_of(content / "pictures" / (name + " 2.png")) == "spare");
        CHECK(contents_of(scratch.path() / "unpacked/fonts/𓏠.ttf") == "marked");
    }
}

} // namespace
} // namespace senet::test
