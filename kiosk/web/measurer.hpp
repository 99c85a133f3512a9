// Measures text with the browser's shaping and line breaking.
#pragma once

#include "kiosk/exhibit/ui/text.hpp"
#include "kiosk/web/host.hpp"

#include <unordered_map>

namespace senet::web {

/// The page's `Run`: a text with all that decides how it is shaped.
Json run_json(const std::string& text, const Font& font);

class Measurer : public TextMeasurer {
public:
    std::shared_ptr<const TextMetrics> measure(const std::string& text, const Font& font) const override;
    void forget() { known_.clear(); }

private:
    mutable std::unordered_map<std::string, std::shared_ptr<const TextMetrics>> known_;
};

} // namespace senet::web
