// The museum's pictures, fonts and recordings one at a time, whether or not the content as a whole loads.
#pragma once

#include "kiosk/museum/check/trial.hpp"

#include <mutex>

namespace senet::studio {

/// Safe from any thread. Files are decoded only in the capped helpers.
class Media {
public:
    /// `prepared` is the cache that the check fills, and `published` the exhibit's own.
    Media(std::filesystem::path prepared, std::filesystem::path published);

    /// Throws Refused if the file cannot be used. Gives a font's families.
    std::vector<std::string> try_upload(const Trial& trial) const;

    /// Both are drawn afresh as PNG, so nothing of an uploaded file reaches the browser. They throw Refused.
    std::string picture(const std::filesystem::path& file, int side);
    static std::string shipped_picture(const std::string& name, int side);

private:
    std::optional<PreparedPicture> prepared_for_page(const std::filesystem::path& file);

    const std::filesystem::path prepared_;
    const std::filesystem::path published_;
    /// Held while a picture that the check has not prepared is made ready, and for the member below.
    std::mutex mutex_;
    Verdicts verdicts_;
};

} // namespace senet::studio
