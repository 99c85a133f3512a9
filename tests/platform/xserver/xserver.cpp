#include "tests/platform/xserver/xserver.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <cstring>

#include <X11/Xutil.h>
#include <X11/extensions/XI2.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/scrnsaver.h>
#include <xorg/xf86-input-inputtest-protocol.h>

namespace senet::test {
namespace {

std::string touch_screen_configuration(PixelSize size, const std::string& folder) {
    const auto timings = [](int visible) {
        std::string text;
        for (const int margin : {0, 8, 16, 24})
            text += " " + std::to_string(visible + margin);
        return text;
    };
    return R"(Section "ServerFlags"
  Option "AutoAddDevices" "off"
  Option "AutoAddGPU" "off"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 1-1000
  VertRefresh 1-1000
  Modeline "wanted" 100)" +
           timings(size.width) + timings(size.height) + R"(
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "wanted"
    Virtual )" +
           std::to_string(size.width) + " " + std::to_string(size.height) + R"(
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "touch"
  Driver "inputtest"
  Option "SocketPath" ")" +
           folder + R"(/touch"
  Option "DeviceType" "Touch"
  Option "TouchCount" "10"
EndSection
Section "InputDevice"
  Identifier "panel"
  Driver "inputtest"
  Option "SocketPath" ")" +
           folder + R"(/panel"
  Option "DeviceType" "PointerAbsolute"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touch" "CorePointer"
  InputDevice "panel" "SendCoreEvents"
EndSection
)";
}

template <class Message>
void send_message(const Descriptor& socket, xf86ITEventType type, Message message) {
    message.header = {sizeof message, type};
    if (send(socket.number(), &message, sizeof message, MSG_NOSIGNAL) != sizeof message)
        throw std::runtime_error("Cannot write to the touch device");
}

template <class Answer>
void await_answer(const Descriptor& socket) {
    Answer answer{};
    if (!eventually([&] { return await_readable({socket.number()}, std::chrono::seconds{1}); }) ||
        recv(socket.number(), &answer, sizeof answer, MSG_WAITALL) != sizeof answer)
        throw std::runtime_error("The touch device does not answer");
}

XWindowAttributes attributes(Display* display, ::Window window) {
    XWindowAttributes result{};
    XGetWindowAttributes(display, window, &result);
    return result;
}

} // namespace

XServer::XServer(Kind kind, PixelSize size, const std::vector<std::string>& arguments) {
    std::vector<std::string> command{"Xvfb", "-screen", "0",
                                     std::to_string(size.width) + "x" + std::to_string(size.height) + "x24"};
    if (kind == Kind::touch_screen) {
        const std::string configuration = touch_screen_configuration(size, folder_.path());
        command = {"/usr/lib/xorg/Xorg",   "-config",      folder_.write("xorg.cfg", configuration),
                   "-configdir",           folder_.path(), "-logfile",
                   folder_.path() / "log", "-novtswitch",  "-sharevts"};
    }
    command.insert(command.end(), {"-displayfd", "1", "-noreset", "-nolisten", "tcp"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    Process& server = server_.emplace(command);
    if (!eventually([&] { return server.output().ends_with('\n') || !server.running(); }) ||
        !server.running())
        throw std::runtime_error(command[0] + " did not start: " + server.errors());
    display_ = ":" + std::to_string(std::stoi(server.output()));
    if (kind == Kind::touch_screen) {
        touch_ = connect_device("touch");
        panel_ = connect_device("panel");
        // The keymap of a server that finds its devices by itself, as a kiosk's does.
        run({"setxkbmap", "-rules", "evdev", "-model", "pc105", "-layout", "us"});
    }
    connection_ = XOpenDisplay(display_.c_str());
    if (!connection_)
        throw std::runtime_error("Cannot connect to " + display_);
}

XServer::~XServer() {
    XCloseDisplay(connection_);
}

Descriptor XServer::connect_device(const std::string& name) const {
    sockaddr_un address{.sun_family = AF_UNIX};
    (folder_.path() / name).native().copy(address.sun_path, sizeof address.sun_path - 1);
    Descriptor device(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (connect(device.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw std::runtime_error("Cannot connect to the device " + name + ": " + server_->errors());
    send_message(device, XF86IT_EVENT_CLIENT_VERSION,
                 xf86ITEventClientVersion{{}, XF86IT_PROTOCOL_VERSION_MAJOR, XF86IT_PROTOCOL_VERSION_MINOR});
    await_answer<xf86ITResponseServerVersion>(device);
    return device;
}

std::string XServer::run(std::vector<std::string> command) const {
    const std::string name = command.at(0);
    Process program(std::move(command), {environment()});
    if (program.wait() != 0)
        throw std::runtime_error(name + " failed: " + program.errors());
    return program.output();
}

void XServer::send_touch(int type, int finger, int x, int y) const {
    const PixelSize whole = size();
    xf86ITEventTouch event{.touchid = static_cast<std::uint32_t>(finger),
                           .touch_type = static_cast<std::uint32_t>(type)};
    event.valuators.mask[0] = 0b11;
    // The axes run from 0 to 65535. The extra quarter keeps rounding from slipping to the pixel before.
    event.valuators.valuators[0] = (x + 0.25) * 65536 / whole.width;
    event.valuators.valuators[1] = (y + 0.25) * 65536 / whole.height;
    send_message(touch_, XF86IT_EVENT_TOUCH, event);
    send_message(touch_, XF86IT_EVENT_WAIT_FOR_SYNC, xf86ITEventWaitForSync{});
    await_answer<xf86ITResponseSyncFinished>(touch_);
}

void XServer::touch_down(int finger, int x, int y) const {
    send_touch(XI_TouchBegin, finger, x, y);
}

void XServer::touch_move(int finger, int x, int y) const {
    send_touch(XI_TouchUpdate, finger, x, y);
}

void XServer::touch_up(int finger, int x, int y) const {
    send_touch(XI_TouchEnd, finger, x, y);
}

void XServer::tap(int x, int y) const {
    constexpr int spare_finger = 1'000'000;
    touch_down(spare_finger, x, y);
    touch_up(spare_finger, x, y);
}

void XServer::tap_as_mouse(int x, int y) const {
    const PixelSize whole = size();
    xf86ITEventMotion motion{.is_absolute = 1};
    motion.valuators.mask[0] = 0b11;
    motion.valuators.valuators[0] = (x + 0.25) * 65536 / whole.width;
    motion.valuators.valuators[1] = (y + 0.25) * 65536 / whole.height;
    send_message(panel_, XF86IT_EVENT_MOTION, motion);
    for (const std::uint32_t pressed : {1, 0})
        send_message(panel_, XF86IT_EVENT_BUTTON,
                     xf86ITEventButton{.is_absolute = 1, .button = 1, .is_press = pressed});
    send_message(panel_, XF86IT_EVENT_WAIT_FOR_SYNC, xf86ITEventWaitForSync{});
    await_answer<xf86ITResponseSyncFinished>(panel_);
}

void XServer::disable_touch() {
    run({"xinput", "disable", "touch"});
    touch_ = {};
}

void XServer::enable_touch() {
    run({"xinput", "enable", "touch"});
    touch_ = connect_device("touch");
}

std::string XServer::add_mode(const std::string& output, PixelSize mode) const {
    const std::string name = output + "-" + std::to_string(mode.width) + "x" + std::to_string(mode.height);
    std::vector<std::string> command{"xrandr", "--newmode", name, "10"};
    for (const int visible : {mode.width, mode.height})
        for (const int margin : {0, 8, 16, 24})
            command.push_back(std::to_string(visible + margin));
    run(command);
    run({"xrandr", "--addmode", output, name});
    return name;
}

void XServer::start_window_manager() {
    const std::filesystem::path started = folder_.path() / "managed";
    window_manager_.emplace(std::vector<std::string>{"openbox", "--startup", "touch " + started.string()},
                            std::vector<std::string>{environment(), "HOME=" + folder_.path().string()});
    if (!eventually([&] { return std::filesystem::exists(started) || !window_manager_->running(); }) ||
        !window_manager_->running())
        throw std::runtime_error("openbox did not start: " + window_manager_->errors());
}

PixelSize XServer::size() const {
    const XWindowAttributes root = attributes(connection_, DefaultRootWindow(connection_));
    return {root.width, root.height};
}

Picture XServer::screen() const {
    Picture picture{size()};
    const auto [width, height] = picture.size;
    XImage* image =
        XGetImage(connection_, DefaultRootWindow(connection_), 0, 0, width, height, 0xffffff, ZPixmap);
    picture.pixels.resize(static_cast<std::size_t>(width) * height);
    std::memcpy(picture.pixels.data(), image->data, picture.pixels.size() * sizeof(std::uint32_t));
    XDestroyImage(image);
    return picture;
}

unsigned long XServer::top_window_id() const {
    ::Window unused = None;
    ::Window* children = nullptr;
    unsigned count = 0;
    ::Window top = None;
    // A starting program makes and destroys hidden windows; none may go between the listing and the look.
    XGrabServer(connection_);
    XQueryTree(connection_, DefaultRootWindow(connection_), &unused, &unused, &children, &count);
    for (unsigned index = 0; index < count; ++index)
        if (attributes(connection_, children[index]).map_state == IsViewable)
            top = children[index];
    XFree(children);
    XUngrabServer(connection_);
    XSync(connection_, False);
    return top;
}

std::optional<PixelRect> XServer::top_window() const {
    const ::Window top = top_window_id();
    if (top == None)
        return std::nullopt;
    const XWindowAttributes window = attributes(connection_, top);
    return PixelRect{window.x, window.y, window.width, window.height};
}

void XServer::ask_to_close() const {
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = top_window_id(),
                             .message_type = XInternAtom(connection_, "WM_PROTOCOLS", False),
                             .format = 32}};
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(connection_, "WM_DELETE_WINDOW", False));
    XSendEvent(connection_, event.xclient.window, False, NoEventMask, &event);
    XSync(connection_, False);
}

void XServer::cover_briefly(PixelRect area) const {
    const ::Window cover = XCreateSimpleWindow(connection_, DefaultRootWindow(connection_), area.x, area.y,
                                               area.width, area.height, 0, 0, 0xff00ff);
    XMapRaised(connection_, cover);
    XDestroyWindow(connection_, cover);
    XSync(connection_, False);
}

bool XServer::pointer_visible() const {
    XFixesCursorImage* cursor = XFixesGetCursorImage(connection_);
    if (!cursor)
        return false;
    const bool visible = std::any_of(cursor->pixels, cursor->pixels + cursor->width * cursor->height,
                                     [](unsigned long pixel) { return (pixel & 0xff000000) != 0; });
    XFree(cursor);
    return visible;
}

bool XServer::blanked() const {
    XScreenSaverInfo info{};
    XScreenSaverQueryInfo(connection_, DefaultRootWindow(connection_), &info);
    return info.state == ScreenSaverOn;
}

} // namespace senet::test
