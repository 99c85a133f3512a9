// Composes a view into pixels on the processor, repainting only what differs from the last frame.
// The window, scripts and the layout audit all paint through this.
#pragma once

#include "kiosk/paint/sprites.hpp"

#include <filesystem>

namespace senet {

class Painter {
public:
    /// The exhibit must outlive this.
    Painter(const Exhibit& exhibit, PixelSize size);

    /// Brings the picture up to date, and returns the parts that changed. A new scene sweeps across
    /// the last one as the view's `arrival` grows.
    std::vector<PixelRect> paint(const View& view);

    /// Paints everything afresh, as it looks once the scene has arrived.
    void paint_whole(const View& view, Layers layers = Layers::all);

    /// Rasterises one of the view's items that is not ready yet, ahead of its being shown. Returns
    /// false if all are ready.
    bool prepare(const View& view);

    Pixels pixels() const;
    /// Throws std::runtime_error if the file cannot be written.
    void save_png(const std::filesystem::path& file) const;

    /// For measuring and drawing single items on the calling thread.
    Rasteriser& rasteriser() { return sprites_.rasteriser(); }

private:
    /// An item as it lies on the screen.
    struct Placed {
        std::uint64_t key;
        /// The item's own pixels, and all those that it may touch.
        PixelRect home;
        PixelRect reach;
        Pose pose;

        bool operator==(const Placed&) const = default;
    };

    std::vector<Placed> place(const View& view, Layers layers) const;
    std::vector<PixelRect> differences(const std::vector<Placed>& now) const;
    void compose(const View& view, PixelRect area, Layers layers);
    void sweep(const View& view, std::vector<PixelRect>& damage);
    void trim();

    const Exhibit* exhibit_;
    PixelSize size_;
    Surface picture_;
    Sprites sprites_;
    std::vector<Placed> placed_;
    std::uint64_t scene_ = 0;
    /// While a scene arrives: the picture that it replaces, and the column up to which it has.
    Surface leaving_;
    int swept_ = size_.width;
};

} // namespace senet
