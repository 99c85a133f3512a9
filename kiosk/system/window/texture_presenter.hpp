// The standard way to the screen: an sf::Texture, drawn as an sf::Sprite.
#pragma once

#include "kiosk/system/window/presenter.hpp"

#include <memory>

namespace sf {
class RenderWindow;
}

namespace senet {

/// A frame with a side longer than `longest_side`, or than the graphics card allows, is split over several
/// textures. Throws std::runtime_error with a sentence if the card cannot hold them.
std::unique_ptr<Presenter> make_texture_presenter(sf::RenderWindow& window, PixelSize size, int longest_side);

/// Whether the active OpenGL context draws on the processor.
bool software_opengl();

} // namespace senet
