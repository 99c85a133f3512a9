#include "kiosk/system/window/x11/image_presenter.hpp"

#include "kiosk/system/window/x11/errors.hpp"

#include <sys/shm.h>

#include <algorithm>
#include <bit>
#include <vector>

#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>

namespace senet::x11 {
namespace {

std::size_t pixel_count(PixelSize size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

/// Sends the changed areas to the X server, through shared memory where the server allows it.
class ImagePresenter final : public Presenter {
public:
    ImagePresenter(Surface surface, PixelSize size, const Visual& visual)
        : surface_(surface), context_(XCreateGC(surface.display, surface.id, 0, nullptr)) {
        if (!share(pixel_count(size) * sizeof(std::uint32_t)))
            unshared_.resize(pixel_count(size));
        constexpr int order = std::endian::native == std::endian::little ? LSBFirst : MSBFirst;
        image_ = {.width = size.width,
                  .height = size.height,
                  .format = ZPixmap,
                  .data = shared() ? segment_.shmaddr : reinterpret_cast<char*>(unshared_.data()),
                  .byte_order = order,
                  .bitmap_unit = 32,
                  .bitmap_bit_order = order,
                  .bitmap_pad = 32,
                  .depth = 24,
                  .bytes_per_line = size.width * 4,
                  .bits_per_pixel = 32,
                  .red_mask = visual.red_mask,
                  .green_mask = visual.green_mask,
                  .blue_mask = visual.blue_mask,
                  .obdata = reinterpret_cast<XPointer>(&segment_)};
        XInitImage(&image_);
    }

    ~ImagePresenter() override {
        XFreeGC(surface_.display, context_);
        if (shared()) {
            XShmDetach(surface_.display, &segment_);
            shmdt(segment_.shmaddr);
        }
    }

    std::uint32_t* frame() override { return reinterpret_cast<std::uint32_t*>(image_.data); }

    void show(std::span<const PixelRect> areas) override {
        for (const auto& [x, y, width, height] : areas) {
            if (shared())
                XShmPutImage(surface_.display, surface_.id, context_, &image_, x, y, x, y, width, height,
                             False);
            else
                XPutImage(surface_.display, surface_.id, context_, &image_, x, y, x, y, width, height);
        }
        // The server must have read this frame before the next is written over it.
        XSync(surface_.display, False);
    }

    std::string method() const override {
        return shared() ? "changed areas as shared-memory X images" : "changed areas as X images";
    }

private:
    bool shared() const { return unshared_.empty(); }

    /// Fails with a server on another machine or in another container.
    bool share(std::size_t bytes) {
        if (!XShmQueryExtension(surface_.display))
            return false;
        segment_.shmid = shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600);
        if (segment_.shmid < 0)
            return false;
        segment_.shmaddr = static_cast<char*>(shmat(segment_.shmid, nullptr, 0));
        segment_.readOnly = True;
        const bool mapped = reinterpret_cast<std::intptr_t>(segment_.shmaddr) != -1;
        const bool attached =
            mapped && granted(surface_.display, [this] { XShmAttach(surface_.display, &segment_); });
        // Marked for removal now, the segment goes with its last user, even after a crash.
        shmctl(segment_.shmid, IPC_RMID, nullptr);
        if (mapped && !attached)
            shmdt(segment_.shmaddr);
        return attached;
    }

    Surface surface_;
    GC context_;
    XShmSegmentInfo segment_{};
    std::vector<std::uint32_t> unshared_;
    XImage image_{};
};

/// Whether the window stores its pixels as `Pixels` does.
bool takes_our_pixels(Display* display, const XWindowAttributes& window) {
    int count = 0;
    XPixmapFormatValues* formats = XListPixmapFormats(display, &count);
    const bool padded = std::any_of(formats, formats + count, [](const XPixmapFormatValues& format) {
        return format.depth == 24 && format.bits_per_pixel == 32;
    });
    XFree(formats);
    return padded && window.depth == 24 && window.visual->red_mask == 0xff0000 &&
           window.visual->blue_mask == 0xff;
}

} // namespace

std::unique_ptr<Presenter> make_image_presenter(Surface surface, PixelSize size) {
    XWindowAttributes window{};
    XGetWindowAttributes(surface.display, surface.id, &window);
    if (!takes_our_pixels(surface.display, window))
        return nullptr;
    return std::make_unique<ImagePresenter>(surface, size, *window.visual);
}

} // namespace senet::x11
