#include "kiosk/museum/load/fonts.hpp"

#include "kiosk/museum/load/media.hpp"

#include <algorithm>

namespace senet::reading {

std::map<std::string, FontFile> fonts_among(const std::vector<File>& files, Problems& problems) {
    constexpr std::size_t most_fonts = 200;
    std::map<std::string, FontFile> fonts;
    for (const File& file : files) {
        const auto among = [&](std::initializer_list<std::string_view> extensions) {
            return file.section == "fonts" &&
                   std::ranges::find(extensions, file.extension) != extensions.end();
        };
        const bool is_font = file.section == "fonts" && is_extension_of(Medium::font, file.extension);
        const Report report{problems, file.shown};
        if (among({".woff", ".woff2", ".eot", ".pfb", ".dfont", ".fon", ".zip"}))
            report.warning(0, because("font-format"));
        else if (is_font && fonts.size() == most_fonts)
            report.warning(0, because("too-many-fonts", most_fonts));
        else if (is_font)
            fonts["fonts/" + file.stem + file.extension].path = file.path;
    }
    return fonts;
}

} // namespace senet::reading
