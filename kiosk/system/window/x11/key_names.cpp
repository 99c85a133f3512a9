#include "kiosk/system/window/x11/key_names.hpp"

#include <map>

#include <X11/XKBlib.h>
#include <X11/keysym.h>

namespace senet::x11 {
namespace {

/// The name that follows from the keymap.
std::string keymap_name(Connection* display, int keycode) {
    static const std::map<KeySym, std::string> renamed{
        {XK_Return, "Enter"},      {XK_KP_Enter, "Enter"},         {XK_ISO_Enter, "Enter"},
        {XK_Prior, "PageUp"},      {XK_Next, "PageDown"},          {XK_BackSpace, "Backspace"},
        {XK_KP_Insert, "Numpad0"}, {XK_KP_End, "Numpad1"},         {XK_KP_Down, "Numpad2"},
        {XK_KP_Next, "Numpad3"},   {XK_KP_Left, "Numpad4"},        {XK_KP_Begin, "Numpad5"},
        {XK_KP_Right, "Numpad6"},  {XK_KP_Home, "Numpad7"},        {XK_KP_Up, "Numpad8"},
        {XK_KP_Prior, "Numpad9"},  {XK_KP_Delete, "NumpadDecimal"}};

    const auto symbol_at = [&](int level) {
        return XkbKeycodeToKeysym(display, static_cast<KeyCode>(keycode), 0, level);
    };
    // A French keyboard has its digits on the shifted level.
    const KeySym shifted = symbol_at(1);
    const KeySym symbol = shifted >= XK_0 && shifted <= XK_9 ? shifted : symbol_at(0);
    if (const auto found = renamed.find(symbol); found != renamed.end())
        return found->second;
    const char* known = XKeysymToString(symbol);
    if (!known)
        return "Key" + std::to_string(keycode);

    std::string name = known;
    if (name.starts_with("KP_"))
        return "Numpad" + name.substr(3);
    if (name.starts_with("XF86"))
        return name.substr(4);
    if (name[0] >= 'a' && name[0] <= 'z')
        name[0] += 'A' - 'a';
    return name;
}

} // namespace

std::vector<std::string> key_names(Connection* display, int keycode) {
    // These go by keycode, because Debian's keymap gives them names such as XF86Launch6 and XF86TouchpadOff.
    constexpr int f13 = 191;
    constexpr int f24 = 202;
    static const std::map<int, std::string> by_purpose{
        {122, "VolumeDown"}, {123, "VolumeUp"}, {201, "SpeechFaster"}, {202, "SpeechSlower"}};

    std::vector<std::string> names;
    if (const auto found = by_purpose.find(keycode); found != by_purpose.end())
        names.push_back(found->second);
    if (keycode >= f13 && keycode <= f24)
        names.push_back("F" + std::to_string(13 + keycode - f13));
    const std::string name = keymap_name(display, keycode);
    if (name.size() == 7 && name.starts_with("Numpad"))
        names.push_back(name.substr(6));
    names.push_back(name);
    names.push_back("XF86" + name);
    return names;
}

} // namespace senet::x11
