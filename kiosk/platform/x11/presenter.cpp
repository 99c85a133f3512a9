#include "kiosk/platform/x11/presenter.hpp"

#include "kiosk/platform/x11/errors.hpp"

#include <sys/shm.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include <GL/glx.h>
#include <X11/extensions/XShm.h>

namespace senet::x11 {
namespace {

std::size_t pixel_count(PixelSize size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

std::string renderer() {
    const GLubyte* name = glGetString(GL_RENDERER);
    return name ? reinterpret_cast<const char*>(name) : "an unknown renderer";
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

/// Uploads the changed areas to a texture and draws all of it, as a back buffer need not survive a swap.
class TexturePresenter final : public Presenter {
public:
    TexturePresenter(Surface surface, PixelSize size)
        : surface_(surface), size_(size), frame_(pixel_count(size)) {
        glGenTextures(1, &texture_);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, size.width, size.height, 0, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        glEnable(GL_TEXTURE_2D);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, size.width);
        glViewport(0, 0, size.width, size.height);
        // Mesa learns a window's new size only at a swap, and would clip the first frame to the old one.
        glClear(GL_COLOR_BUFFER_BIT);
        glXSwapBuffers(surface_.display, surface_.id);
    }

    ~TexturePresenter() override { glDeleteTextures(1, &texture_); }

    std::uint32_t* frame() override { return frame_.data(); }

    void show(std::span<const PixelRect> areas) override {
        for (const auto& [x, y, width, height] : areas)
            glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                            &frame_[pixel_count({size_.width, y}) + x]);
        glBegin(GL_QUADS);
        for (const auto& [right, down] : {std::pair{0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
            glTexCoord2i(right, down);
            glVertex2i(2 * right - 1, 1 - 2 * down);
        }
        glEnd();
        glXSwapBuffers(surface_.display, surface_.id);
    }

    std::string method() const override { return "whole frames through OpenGL on " + renderer(); }

private:
    Surface surface_;
    PixelSize size_;
    std::vector<std::uint32_t> frame_;
    GLuint texture_ = 0;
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

bool software_opengl() {
    const std::string name = renderer();
    const std::array software{"llvmpipe", "softpipe", "Software Rasterizer"};
    return std::any_of(software.begin(), software.end(),
                       [&](const char* part) { return name.find(part) != std::string::npos; });
}

std::unique_ptr<Presenter> make_presenter(Surface surface, PixelSize size, bool full_redraws) {
    XWindowAttributes window{};
    XGetWindowAttributes(surface.display, surface.id, &window);
    if (!full_redraws && software_opengl() && takes_our_pixels(surface.display, window))
        return std::make_unique<ImagePresenter>(surface, size, *window.visual);
    return std::make_unique<TexturePresenter>(surface, size);
}

} // namespace senet::x11
