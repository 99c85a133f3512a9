// Has `senet-picture` prepare the museum's pictures and test its fonts, and puts the results in place of the
// originals.
#pragma once

#include "kiosk/museum/check/check.hpp"

#include <map>
#include <string>

namespace senet {

/// By the picture's or the font's name.
using PreparedPictures = std::map<std::string, PreparedPicture>;

/// `exhibit` is as the loader gave it. Adds the problems and verdicts to `checked`.
PreparedPictures prepare_pictures(const Exhibit& exhibit, const LoadRequest& request,
                                  const CheckOptions& options, Checked& checked);

/// Prepares one picture or font into the cache, whatever that holds. `extension` is in small letters.
std::optional<FileFault> prepare_afresh(const std::filesystem::path& file, const std::string& extension,
                                        int side, const CheckOptions& options);

/// Afterwards the exhibit names no original. For a picture that is not among `prepared`, the shipped art of
/// the same name serves; without such art, whatever named the picture shows none.
void use_pictures(Exhibit& exhibit, const LoadRequest& request, const PreparedPictures& prepared);

} // namespace senet
