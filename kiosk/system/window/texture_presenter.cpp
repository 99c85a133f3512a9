#include "kiosk/system/window/texture_presenter.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/OpenGL.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <stdexcept>
#include <vector>

namespace senet {
namespace {

std::string renderer() {
    const GLubyte* name = glGetString(GL_RENDERER);
    return name ? reinterpret_cast<const char*>(name) : "an unknown renderer";
}

/// From 0xXXRRGGBB to the bytes red, green, blue and alpha, which is all that sf::Texture takes.
std::uint32_t as_rgba(std::uint32_t pixel) {
    if constexpr (std::endian::native == std::endian::big)
        return pixel << 8 | 0xFF;
    return 0xFF000000 | (pixel & 0xFF) << 16 | (pixel & 0xFF00) | (pixel >> 16 & 0xFF);
}

class TexturePresenter final : public Presenter {
public:
    TexturePresenter(sf::RenderWindow& window, PixelSize size, int longest_side)
        : window_(window), size_(size), frame_(static_cast<std::size_t>(size.width) * size.height) {
        const int side = std::min(longest_side, static_cast<int>(sf::Texture::getMaximumSize()));
        for (int y = 0; y < size.height; y += side)
            for (int x = 0; x < size.width; x += side)
                add_tile({x, y, std::min(side, size.width - x), std::min(side, size.height - y)});
        // Mesa learns a window's new size only at a swap, and would clip the first frame to the old one.
        window_.clear();
        window_.display();
    }

    std::uint32_t* frame() override { return frame_.data(); }

    void show(std::span<const PixelRect> areas) override {
        // Every tile is drawn, because OpenGL need not keep the back buffer from one frame to the next.
        window_.setView(sf::View(sf::FloatRect(0, 0, size_.width, size_.height)));
        for (Tile& tile : tiles_) {
            for (const PixelRect& area : areas)
                upload(area, tile);
            sf::Sprite sprite(tile.texture);
            sprite.setPosition(tile.area.left, tile.area.top);
            window_.draw(sprite, sf::BlendNone);
        }
        window_.display();
    }

    std::string method() const override { return "whole frames through OpenGL on " + renderer(); }

private:
    struct Tile {
        sf::IntRect area;
        sf::Texture texture;
    };

    void add_tile(sf::IntRect area) {
        Tile& tile = tiles_.emplace_back();
        tile.area = area;
        if (area.width < 1 || !tile.texture.create(area.width, area.height) ||
            glGetError() == GL_OUT_OF_MEMORY)
            throw std::runtime_error("The graphics card (" + renderer() + ") cannot hold a picture of " +
                                     std::to_string(size_.width) + "x" + std::to_string(size_.height) +
                                     " pixels: set the screen to a lower resolution.");
    }

    void upload(PixelRect changed, Tile& tile) {
        sf::IntRect part;
        if (!tile.area.intersects({changed.x, changed.y, changed.width, changed.height}, part))
            return;
        // A few rows at a time, so that converting needs no second frame's worth of memory.
        constexpr int rows_at_once = 128;
        for (int top = part.top; top < part.top + part.height; top += rows_at_once) {
            const int rows = std::min(rows_at_once, part.top + part.height - top);
            converted_.resize(static_cast<std::size_t>(part.width) * rows);
            auto to = converted_.begin();
            for (int y = top; y < top + rows; ++y) {
                const auto from = frame_.begin() + std::ptrdiff_t{y} * size_.width + part.left;
                to = std::transform(from, from + part.width, to, as_rgba);
            }
            tile.texture.update(reinterpret_cast<const sf::Uint8*>(converted_.data()), part.width, rows,
                                part.left - tile.area.left, top - tile.area.top);
        }
    }

    sf::RenderWindow& window_;
    PixelSize size_;
    std::vector<std::uint32_t> frame_;
    std::vector<std::uint32_t> converted_;
    std::deque<Tile> tiles_;
};

} // namespace

std::unique_ptr<Presenter> make_texture_presenter(sf::RenderWindow& window, PixelSize size,
                                                  int longest_side) {
    return std::make_unique<TexturePresenter>(window, size, longest_side);
}

bool software_opengl() {
    const std::string name = renderer();
    const std::array software{"llvmpipe", "softpipe", "Software Rasterizer"};
    return std::any_of(software.begin(), software.end(),
                       [&](const char* part) { return name.find(part) != std::string::npos; });
}

} // namespace senet
