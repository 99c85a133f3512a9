// Every text in every box that it can appear in.
#pragma once

#include "kiosk/audit/scenes.hpp"

namespace senet {

/// Takes an item that shows a text, and the view that it belongs to.
using PlacementVisitor = std::function<void(const Item&, const View&)>;

/// Visits the texts of every scene and, in the boxes whose words vary with the game, all the other
/// texts that can stand there. `visit_scene`, if given, also sees each scene whole.
void visit_placements(const Exhibit& exhibit, const Viewing& viewing, const PlacementVisitor& visit,
                      const SceneVisitor& visit_scene = {});

} // namespace senet
