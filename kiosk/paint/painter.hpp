// Turns views into pixels. The window, scripts and the layout audit all paint through this, and get the same
// picture.
#pragma once

#include "kiosk/paint/compositor.hpp"
#include "kiosk/paint/sprite_cache.hpp"

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <unordered_set>
#include <vector>

namespace senet {

class Painter {
public:
    /// With no `on_ready` it rasterises whatever a view needs there and then, so every picture is finished.
    /// Otherwise a thread of its own rasterises, and calls `on_ready` when painting again would show more.
    /// It paints into `memory`, if given, which has no row padding. The exhibit must outlive this.
    Painter(const Exhibit& exhibit, PixelSize size, std::function<void()> on_ready = {},
            std::uint32_t* memory = nullptr);

    /// Brings the picture up to date, and returns the parts that changed. While sprites are being made, a new
    /// scene is not shown at all, and a small change in the same scene leaves the old item in its place.
    std::vector<PixelRect> paint(const View& view);
    /// Paints everything afresh, as it looks once the scene has arrived. It rasterises there and then.
    void paint_whole(const View& view);

    /// A view that lasted less than a frame, such as the glow of a quick tap. It is shown if the next one
    /// has to wait.
    void offer(const View& view);
    /// Has the sprites of these views made in spare time, in order, in place of any views given before.
    void prepare(const std::vector<View>& views);

    /// Whether the last view given to `paint` is wholly in the picture.
    bool up_to_date() const { return up_to_date_; }
    /// Whether none of it is, because too much of it is still being rasterised.
    bool holding() const { return holding_; }

    Pixels pixels() const;
    /// Throws std::runtime_error if the file cannot be written.
    void save_png(const std::filesystem::path& file) const;

    /// For measuring and drawing single items on the calling thread.
    Rasteriser& rasteriser() { return rasteriser_; }

private:
    Frame frame_of(const View& view);
    void find_sprites(Frame& frame);
    Frame finished_frame(const View& view);
    void wait_for(Frame frame, const View& view);
    std::optional<Frame> newest_ready();
    void trim();

    const Exhibit* exhibit_;
    PixelSize size_;
    Compositor compositor_;
    SpriteCache cache_;
    Rasteriser rasteriser_;
    std::uint64_t frames_ = 0;

    /// Frames whose sprites have been ordered, oldest first, and those sprites' keys.
    std::deque<Frame> waiting_;
    std::unordered_set<std::uint64_t> ordered_;
    bool up_to_date_ = false;
    bool holding_ = false;
    std::optional<SpriteThread> thread_;
};

} // namespace senet
