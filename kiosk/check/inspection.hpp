// Has `senet-inspect` decode the recordings and lay out the screens. All that it finds are warnings.
#pragma once

#include "kiosk/check/pictures.hpp"

#include <vector>

namespace senet {

void decode_recordings(const Exhibit& exhibit, const LoadRequest& request, const CheckOptions& options,
                       std::vector<Problem>& problems);

void lay_out_screens(const Exhibit& exhibit, const LoadRequest& request, const PreparedPictures& pictures,
                     const CheckOptions& options, std::vector<Problem>& problems);

} // namespace senet
