// Owning pointers to GLib's objects.
#pragma once

#include <gio/gio.h>

#include <memory>

namespace senet {

struct GlibRelease {
    void operator()(void* object) const { g_object_unref(object); }
    void operator()(GMainContext* context) const { g_main_context_unref(context); }
    void operator()(GError* error) const { g_error_free(error); }
};

template <typename Object>
using GlibPtr = std::unique_ptr<Object, GlibRelease>;

} // namespace senet
