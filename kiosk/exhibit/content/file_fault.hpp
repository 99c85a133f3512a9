// Why one of a museum's pictures, fonts or recordings cannot be used.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace senet {

struct FileFault {
    /// Beside each stand the names of its particulars.
    enum class Kind : std::uint8_t {
        not_tried,          ///< the computer's fault, such as a full disk or a missing program
        unsupported_format, ///< `format`, such as `.psd` or `GIF`
        not_a_picture,
        not_a_font,      ///< or too damaged to be known as one
        not_a_recording, ///< likewise
        damaged,
        too_large,       ///< `megabytes`, the limit
        too_many_pixels, ///< `width`, `height`, and `megapixels`, the limit
        too_long,        ///< `minutes`, the limit
        too_slow,
        too_much_memory,
        newer_heic,   ///< as from iOS 18, which Debian 12's libheif cannot read
        deep_colours, ///< a TIFF with unusual numbers for colours, such as 32-bit whole ones
        silent,
    };

    Kind kind = Kind::not_tried;
    /// In English, without the file's name: the cause and, after a semicolon, any remedy.
    std::string sentence;
    std::map<std::string, std::string> particulars;
};

} // namespace senet
