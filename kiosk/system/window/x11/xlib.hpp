// Names for Xlib's types, so that no header brings in Xlib's macros.
#pragma once

struct _XDisplay;
union _XEvent;

namespace senet::x11 {

using Connection = _XDisplay;
using Event = _XEvent;

/// A window, with a connection to its server.
struct Surface {
    Connection* display = nullptr;
    unsigned long id = 0;
};

} // namespace senet::x11
