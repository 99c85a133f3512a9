#include "kiosk/system/window/x11/outputs.hpp"

#include "kiosk/system/window/x11/errors.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <tuple>

#include <X11/extensions/Xrandr.h>

namespace senet::x11 {
namespace {

constexpr std::chrono::seconds between_looks{2};

using Resources = std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)>;
using OutputInfo = std::unique_ptr<XRROutputInfo, decltype(&XRRFreeOutputInfo)>;
using ControllerInfo = std::unique_ptr<XRRCrtcInfo, decltype(&XRRFreeCrtcInfo)>;

/// Probing asks the hardware, which can take several frames' time.
Resources resources_of(Display* display, bool probe) {
    const Window root = DefaultRootWindow(display);
    return {probe ? XRRGetScreenResources(display, root) : XRRGetScreenResourcesCurrent(display, root),
            XRRFreeScreenResources};
}

bool is_built_in(const std::string& name) {
    const std::array kinds{"eDP", "LVDS", "DSI"};
    return std::any_of(kinds.begin(), kinds.end(), [&](const char* kind) { return name.starts_with(kind); });
}

Output describe(Display* display, XRRScreenResources& resources, RROutput id, const XRROutputInfo& info) {
    Output output{.name = info.name,
                  .connected = info.connection == RR_Connected,
                  .primary = id == XRRGetOutputPrimary(display, DefaultRootWindow(display)),
                  .id = id,
                  .controller = info.crtc != None || info.ncrtc == 0 ? info.crtc : info.crtcs[0]};
    for (const RRMode offered : std::span(info.modes, info.nmode))
        for (const XRRModeInfo& mode : std::span(resources.modes, resources.nmode))
            if (mode.id == offered)
                output.modes.push_back(
                    {mode.id, {static_cast<int>(mode.width), static_cast<int>(mode.height)}});
    if (info.crtc == None)
        return output;
    const ControllerInfo controller(XRRGetCrtcInfo(display, &resources, info.crtc), XRRFreeCrtcInfo);
    if (controller && controller->mode != None) {
        output.area = {controller->x, controller->y, static_cast<int>(controller->width),
                       static_cast<int>(controller->height)};
        output.mode = controller->mode;
        output.rotation = controller->rotation;
    }
    return output;
}

bool is_on(const Output& output) {
    return output.area.has_value();
}

bool shows_a_picture(const Output& output) {
    return output.connected && is_on(output);
}

} // namespace

void sort_by_preference(std::vector<Output>& outputs, const std::string& wanted) {
    const auto rank = [&](const Output& output) {
        return std::tuple{output.connected, output.name == wanted, !is_built_in(output.name), output.primary,
                          is_on(output)};
    };
    std::stable_sort(outputs.begin(), outputs.end(),
                     [&](const Output& a, const Output& b) { return rank(a) > rank(b); });
}

Outputs::Outputs(Connection* display, std::string wanted, TroubleHandler report)
    : display_(display), wanted_(std::move(wanted)), report_(std::move(report)) {
    const Window root = DefaultRootWindow(display);
    XSelectInput(display, root, StructureNotifyMask);
    int first_event = 0;
    int unused = 0;
    int major = 0;
    int minor = 0;
    if (XRRQueryExtension(display, &first_event, &unused) && XRRQueryVersion(display, &major, &minor) &&
        std::pair{major, minor} >= std::pair{1, 3}) {
        first_event_ = first_event;
        XRRSelectInput(display, root,
                       RRScreenChangeNotifyMask | RRCrtcChangeNotifyMask | RROutputChangeNotifyMask);
    }
}

bool Outputs::concerns(Event& event) const {
    if (event.type == ConfigureNotify)
        return event.xconfigure.window == DefaultRootWindow(display_);
    return first_event_ && event.type >= *first_event_ && event.type < *first_event_ + RRNumberEvents;
}

PixelSize Outputs::desktop() const {
    XWindowAttributes root{};
    XGetWindowAttributes(display_, DefaultRootWindow(display_), &root);
    return {root.width, root.height};
}

std::vector<Output> Outputs::list(bool probe) const {
    std::vector<Output> outputs;
    if (!first_event_)
        return outputs;
    // An output can vanish between two requests. The event for that brings another look.
    granted(display_, [&] {
        const Resources resources = resources_of(display_, probe);
        if (!resources)
            return;
        for (const RROutput id : std::span(resources->outputs, resources->noutput))
            if (const OutputInfo info{XRRGetOutputInfo(display_, resources.get(), id), XRRFreeOutputInfo})
                outputs.push_back(describe(display_, *resources, id, *info));
    });
    sort_by_preference(outputs, wanted_);
    return outputs;
}

bool Outputs::switch_on_alone(const Output& output, const Output::Mode& mode) const {
    const bool sideways = (output.rotation & (RR_Rotate_90 | RR_Rotate_270)) != 0;
    const PixelSize size = sideways ? PixelSize{mode.size.height, mode.size.width} : mode.size;
    const bool in_place = output.mode == mode.id && output.area == PixelRect{0, 0, size.width, size.height};
    const auto millimetres = [](int pixels) { return std::max(1, pixels * 254 / 960); };
    const Resources resources = resources_of(display_, false);
    bool done = resources != nullptr;
    // No other program sees the steps in between.
    XGrabServer(display_);
    const bool accepted =
        done && granted(display_, [&] {
            for (const RRCrtc controller : std::span(resources->crtcs, resources->ncrtc))
                if (controller != output.controller || !in_place)
                    XRRSetCrtcConfig(display_, resources.get(), controller, CurrentTime, 0, 0, None,
                                     RR_Rotate_0, nullptr, 0);
            if (desktop() != size)
                XRRSetScreenSize(display_, DefaultRootWindow(display_), size.width, size.height,
                                 millimetres(size.width), millimetres(size.height));
            RROutput id = output.id;
            done = XRRSetCrtcConfig(display_, resources.get(), output.controller, CurrentTime, 0, 0, mode.id,
                                    output.rotation, &id, 1) == RRSetConfigSuccess;
        });
    XUngrabServer(display_);
    XFlush(display_);
    return accepted && done;
}

void Outputs::arrange(const std::vector<Output>& outputs) {
    for (const Output& output : outputs) {
        if (!output.connected)
            break;
        for (const Output::Mode& mode : output.modes) {
            if (switch_on_alone(output, mode))
                return;
            report_("The screen on " + output.name + " cannot be set to " + std::to_string(mode.size.width) +
                    "x" + std::to_string(mode.size.height) + ".");
        }
    }
    // A failed attempt causes events too, which must not start the next one at once.
    next_attempt_ = Clock::now() + between_looks;
}

std::optional<PixelRect> Outputs::choose(Control control) {
    std::vector<Output> outputs = list(control != Control::none && Clock::now() >= next_look_);
    next_look_ = Clock::time_point::max();
    if (outputs.empty())
        return PixelRect{0, 0, desktop().width, desktop().height};
    if (!wanted_.empty() && outputs.front().connected && outputs.front().name != wanted_)
        report_("No screen is connected to " + wanted_ + ", which SENET_OUTPUT names, so another is used.");

    const auto dark = [&] { return std::none_of(outputs.begin(), outputs.end(), shows_a_picture); };
    const Output& best = outputs.front();
    if (best.connected && !best.modes.empty() && Clock::now() >= next_attempt_) {
        const std::pair monitor{best.id, best.modes.front().id};
        if ((control != Control::none && dark()) || (control == Control::full && monitor != arranged_for_)) {
            arranged_for_ = monitor;
            arrange(outputs);
            outputs = list(false);
        }
    }
    if (dark())
        next_look_ = Clock::now() + between_looks;
    // A monitor in standby may look unplugged while its output stays on. The picture stays there for it.
    const auto chosen = std::find_if(outputs.begin(), outputs.end(), is_on);
    return chosen != outputs.end() ? chosen->area : std::nullopt;
}

} // namespace senet::x11
