// What staff write to a stick. PDFs are made by another run of `senet`, so that their memory is not the
// exhibit's.
#pragma once

#include "kiosk/exhibit/app/effect.hpp"
#include "kiosk/museum/state/media.hpp"

namespace senet {

/// `content` is what the exhibit shows, and `language` the report's. May run on a worker thread.
Exported carry_out_export(const ExportTo& request, const StateFolder& state, const Exhibit& content,
                          const std::string& language, const std::string& day, Progress& progress);

} // namespace senet
