// Guesses what a visitor will see next, so that its sprites can be made before they are wanted.
#pragma once

#include "kiosk/exhibit/app/app.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace senet {

/// All that the guess depends on.
struct VisitContext {
    enum class Place : std::uint8_t { attract, menu, setup, board, access, elsewhere };

    Place place = Place::attract;
    std::string language;
    bool high_contrast = false;
    bool large_text = false;
    bool speech = false;
    /// Only for `Place::access`: the screen that lies under it.
    ScreenId beneath = ScreenId::home;

    bool operator==(const VisitContext&) const = default;
};

/// `view` is the app's present one.
VisitContext context_of(const App& app, const View& view);

/// The likely next views, likeliest first. It taps through an App of its own, so it can run on any thread.
std::vector<View> likely_views(std::shared_ptr<const Exhibit> exhibit, PixelSize size,
                               const VisitContext& from);

} // namespace senet
