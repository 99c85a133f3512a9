// The names under which the window reports keys, for checking the names in content and settings.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace senet {

// clang-format off
/// The keys worth suggesting for a misspelt name.
inline constexpr auto common_key_names = std::to_array<std::string_view>({
    "Left", "Right", "Up", "Down", "Enter", "Escape", "Space", "Tab", "Backspace", "Delete", "Insert", "Home",
    "End", "PageUp", "PageDown", "NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide",
    "NumpadDecimal", "VolumeDown", "VolumeUp", "SpeechSlower", "SpeechFaster"});

namespace key_names {

inline constexpr auto system = std::to_array<std::string_view>({
    "Pause", "Next_VMode", "Prev_VMode", "Print", "Menu", "Linefeed", "Caps_Lock", "Num_Lock", "Scroll_Lock",
    "Mode_switch", "Multi_key", "NumpadEqual", "NumpadSeparator", "Katakana", "Hiragana", "Hiragana_Katakana",
    "Henkan_Mode", "Muhenkan", "Zenkaku_Hankaku", "Eisu_toggle", "Hangul"});

/// X's names for punctuation and accented letters.
inline constexpr auto characters = std::to_array<std::string_view>({
    "AE", "Aacute", "Abreve", "Acircumflex", "Acute", "Adiaeresis", "Ae", "Agrave", "Ampersand", "Aogonek",
    "Apostrophe", "Aring", "Asciicircum", "Asciitilde", "Asterisk", "At", "Atilde", "Backslash", "Bar",
    "Braceleft", "Braceright", "Bracketleft", "Bracketright", "Brokenbar", "Cacute", "Ccaron", "Ccedilla",
    "Cedilla", "Cent", "Colon", "Comma", "Copyright", "Currency", "Degree", "Diaeresis", "Division", "Dollar",
    "Dstroke", "ETH", "Eacute", "Ecaron", "Ecircumflex", "Ediaeresis", "Egrave", "Eogonek", "Equal", "Eth",
    "EuroSign", "Exclam", "Exclamdown", "Gbreve", "Grave", "Greater", "Guillemotleft", "Guillemotright",
    "Hyphen", "Iacute", "Icircumflex", "Idiaeresis", "Idotless", "Igrave", "Less", "Lstroke", "Macron",
    "Masculine", "Minus", "Mu", "Multiply", "Nobreakspace", "Notsign", "Ntilde", "Numbersign", "Oacute",
    "Ocircumflex", "Odiaeresis", "Odoubleacute", "Ograve", "Onehalf", "Onequarter", "Onesuperior", "Ooblique",
    "Ordfeminine", "Oslash", "Otilde", "Paragraph", "Parenleft", "Parenright", "Percent", "Period",
    "Periodcentered", "Plus", "Plusminus", "Question", "Questiondown", "Quotedbl", "Quoteleft", "Quoteright",
    "Rcaron", "Registered", "Scaron", "Scedilla", "Schwa", "Section", "Semicolon", "Slash", "Ssharp",
    "Sterling", "THORN", "Thorn", "Threequarters", "Threesuperior", "Twosuperior", "Uacute", "Ucircumflex",
    "Udiaeresis", "Udoubleacute", "Ugrave", "Underscore", "Uring", "Yacute", "Ydiaeresis", "Yen", "Zabovedot",
    "Zcaron"});

/// X's names for multimedia keys. Each may also be written with `XF86` in front.
inline constexpr auto multimedia = std::to_array<std::string_view>({
    "AudioForward", "AudioMedia", "AudioLowerVolume", "AudioMicMute", "AudioMute", "AudioNext", "AudioPause",
    "AudioPlay", "AudioPreset", "AudioPrev", "AudioRaiseVolume", "AudioRecord", "AudioRewind", "AudioStop",
    "Back", "Battery", "Bluetooth", "BrightnessAuto", "Calculator", "Cancel", "Close", "Copy", "Cut", "DOS",
    "Display", "DisplayOff", "Documents", "Eject", "Explorer", "Favorites", "Finance", "Find", "Forward",
    "Game", "Go", "Hangul", "Help", "Henkan", "Hiragana", "HomePage", "Katakana", "KbdBrightnessDown",
    "KbdBrightnessUp", "KbdLightOnOff", "Launch1", "Launch2", "Launch3", "Launch4", "Launch5", "Launch6",
    "Launch7", "Launch8", "Launch9", "LaunchA", "LaunchB", "LaunchC", "LaunchD", "LaunchE", "LaunchF",
    "Linefeed", "Mail", "MailForward", "MenuKB", "Messenger", "MonBrightnessCycle", "MonBrightnessDown",
    "MonBrightnessUp", "Muhenkan", "MyComputer", "New", "Open", "Parenleft", "Parenright", "Paste", "Phone",
    "Plusminus", "PowerOff", "Print", "Props", "RFKill", "Redo", "Reload", "Reply", "RotateWindows", "Save",
    "ScreenSaver", "ScrollDown", "ScrollUp", "Search", "Send", "Shop", "Sleep", "SunFront", "SunProps",
    "Suspend", "TaskPane", "Tools", "TouchpadOff", "TouchpadOn", "TouchpadToggle", "UWB", "Undo", "WLAN",
    "WWAN", "WWW", "WakeUp", "WebCam", "Xfer"});

/// How X's names start for modifiers, dead keys and the letters of other scripts.
inline constexpr auto families = std::to_array<std::string_view>({
    "Shift_", "Control_", "Alt_", "Meta_", "Super_", "Hyper_", "ISO_", "Dead_", "Arabic_", "Armenian_",
    "Byelorussian_", "Cyrillic_", "Farsi_", "Georgian_", "Greek_", "Hangul_", "Hebrew_", "Kana_",
    "Macedonia_", "Serbian_", "Sinh_", "Thai_", "Ukrainian_"});
// clang-format on

/// Whether `name` is `prefix` and then a number from `least` to `most`.
constexpr bool is_numbered(std::string_view name, std::string_view prefix, int least, int most) {
    if (!name.starts_with(prefix))
        return false;
    const std::string_view digits = name.substr(prefix.size());
    if (digits.empty() || digits.size() > 3 || digits.find_first_not_of("0123456789") != digits.npos)
        return false;
    int number = 0;
    for (const char digit : digits)
        number = 10 * number + (digit - '0');
    return number >= least && number <= most;
}

} // namespace key_names

/// Whether a key can be reported under exactly this name. Letter case counts.
constexpr bool is_key_name(std::string_view name) {
    using namespace key_names;
    const auto among = [](const auto& names, std::string_view wanted) {
        return std::ranges::find(names, wanted) != names.end();
    };
    if (name.size() == 1)
        return (name[0] >= 'A' && name[0] <= 'Z') || (name[0] >= '0' && name[0] <= '9');
    // X calls a character that it has no name for by its code point, such as U0915.
    const bool code_point =
        name.size() >= 5 && name[0] == 'U' && name.find_first_not_of("0123456789ABCDEF", 1) == name.npos;
    return among(common_key_names, name) || among(key_names::system, name) || among(characters, name) ||
           among(multimedia, name.starts_with("XF86") ? name.substr(4) : name) || code_point ||
           is_numbered(name, "F", 1, 35) || is_numbered(name, "Numpad", 0, 9) ||
           is_numbered(name, "Key", 8, 255) ||
           std::ranges::any_of(families, [name](std::string_view start) { return name.starts_with(start); });
}

} // namespace senet
