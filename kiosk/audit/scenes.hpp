// Walks through every screen and overlay by tapping, as a visitor and then a technician would.
#pragma once

#include "kiosk/ui/canvas.hpp"

#include <functional>
#include <memory>

namespace senet {

struct Viewing {
    PixelSize size;
    std::string language;
    Aids aids;
};

/// Takes a scene's name, such as `match` or `card:age`, and its view.
using SceneVisitor = std::function<void(const std::string&, const View&)>;

/// The screens that most visitors meet, in the order that they meet them.
void visit_first_scenes(std::shared_ptr<const Exhibit> exhibit, PixelSize size, const SceneVisitor& visit);

/// Every screen and overlay, every card and page, and the first step of a few lessons.
void visit_scenes(const Exhibit& exhibit, const Viewing& viewing, const SceneVisitor& visit);

} // namespace senet
