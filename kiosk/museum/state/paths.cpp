#include "kiosk/museum/state/paths.hpp"

#include "kiosk/museum/state/folder_copy.hpp"

#include <algorithm>
#include <glib.h>
#include <stdexcept>

namespace senet {

namespace fs = std::filesystem;

namespace {

bool stays_inside(const std::string& path, int most_parts) {
    const fs::path parts(path);
    return !path.empty() && path.find('\0') == path.npos && parts.is_relative() &&
           std::distance(parts.begin(), parts.end()) <= most_parts &&
           std::none_of(parts.begin(), parts.end(),
                        [](const fs::path& part) { return part.empty() || part.string().starts_with('.'); });
}

} // namespace

fs::path path_within(const fs::path& folder, const std::string& file) {
    if (!stays_inside(file, deepest_copied_folder + 1))
        throw std::invalid_argument(file + " is not a name in the content folder");
    fs::path path = folder;
    for (const fs::path& part : fs::path(file))
        if (fs::is_symlink(path /= part))
            throw std::invalid_argument(file + " is a link; put the file itself in its place");
    return path;
}

bool is_plain_path(const std::string& path) {
    const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
    return stays_inside(path, deepest_copied_folder) && std::ranges::none_of(path, is_odd) &&
           g_utf8_validate(path.data(), std::ssize(path), nullptr) != FALSE;
}

} // namespace senet
