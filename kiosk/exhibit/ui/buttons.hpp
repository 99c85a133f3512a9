// The kinds of button. Each takes its size from its words.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// A button's standing.
enum class Tone : std::uint8_t {
    plain,
    gold,   ///< the thing to do now
    chosen, ///< the option in force
    off,    ///< cannot be used just now
};

struct Button {
    std::string id;
    Phrase text;
    /// A picture's name, or empty.
    std::string art;
    Action action;
    Tone tone = Tone::plain;
    /// What speech says, if more than the text.
    std::vector<Phrase> label;
    Rank rank = Rank::usual;
};

constexpr Tone chosen_if(bool chosen) {
    return chosen ? Tone::chosen : Tone::plain;
}

/// The colour of words on a button of that tone.
Ink ink_on(Tone tone);

/// Any contents, framed as a button.
Box framed_button(const Canvas& canvas, const Box& contents, const Button& button);

/// An icon, if any, beside the words.
Box wide_button(const Canvas& canvas, const Button& button, TypeSize size = TypeSize::body);

/// A picture, if there is room for it, beside the words and a smaller second line. Ticked when chosen.
Box option_button(const Canvas& canvas, Button button, const Phrase& detail = {});

enum class IconPlace : std::uint8_t { beside, above };

/// For the bar: an icon and a word, with no frame unless it is gold or chosen.
Box quiet_button(const Canvas& canvas, const Button& button, IconPlace place);

/// A round loudspeaker, `say`, that reads those phrases aloud.
Box speaker_button(const Canvas& canvas, std::vector<Phrase> phrases, std::string id = "say");

/// How many languages the menu and the attract loop name. The rest are behind the Language button.
std::size_t languages_in_front(const Exhibit& exhibit);

/// A language under its own name.
Box language_button(const Canvas& canvas, const Language& language);

/// The box with a tick on its corner.
Box ticked(const Box& box);

} // namespace senet
