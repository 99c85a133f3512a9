// Puts a browser edition in a folder, which a web server may be serving meanwhile.
#pragma once

#include "kiosk/curator/web/files.hpp"

namespace senet::web {

/// Adds the list by which `write_edition` knows an edition, for one that reaches its folder another way.
void add_record(Files& files);

/// Throws std::runtime_error unless the folder is new, is empty or holds an earlier edition.
void require_room_in(const std::filesystem::path& folder);

/// A visitor gets the old edition whole or the new one whole, wherever this stops. It removes only the files
/// that an earlier edition lists as its own. Throws std::runtime_error.
void write_edition(const Files& files, const std::filesystem::path& folder);

} // namespace senet::web
