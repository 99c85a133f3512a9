// Has `senet-inspect` decode the recordings and lay out the screens. All that it finds are warnings.
#pragma once

#include "kiosk/museum/check/pictures.hpp"

#include <vector>

namespace senet {

void decode_recordings(const Exhibit& exhibit, const LoadRequest& request, const CheckOptions& options,
                       std::vector<Problem>& problems);

/// Unlike the check of content, this finds fault with silence, by which a museum may mean to mute a text.
std::optional<FileFault> fault_in_recording(const std::filesystem::path& file, const CheckOptions& options);

/// `usual` grown in proportion to the languages, and to the cards, hotspots, lessons and puzzles.
Caps caps_for_screens(const Exhibit& exhibit, const Caps& usual);

void lay_out_screens(const Exhibit& exhibit, const LoadRequest& request, const PreparedPictures& pictures,
                     const CheckOptions& options, std::vector<Problem>& problems);

} // namespace senet
