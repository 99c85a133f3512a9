// Follows fingers over a view, and says what each comes to: a tap, a piece carried, a picture moved, or the
// staff's hold.
#pragma once

#include "kiosk/exhibit/app/control/picture_gestures.hpp"
#include "kiosk/exhibit/ui/contacts.hpp"
#include "kiosk/exhibit/ui/view.hpp"

namespace senet {

class TouchRouter {
public:
    /// What came of a finger's lifting. Both `drop` and `tapped` may be set: a piece that is picked up
    /// and put back has been tapped.
    struct Lift {
        std::optional<action::DropPiece> drop;
        std::optional<Framing> framing;
        bool tapped = false;
        /// The target that the tap met, in the view that was given, or null.
        const Item* target = nullptr;
        /// It was a resting hand, or had done its work by waking the screen, and lifted soon.
        bool brief_and_spent = false;
    };

    /// Returns the target under it, or null.
    const Item* down(int id, Point at, const View& view);
    /// What the move does, if anything.
    std::optional<Action> move(int id, Point at, const View& view);
    Lift up(int id, Point at, bool cancelled, const View& view);
    void advance(double seconds);

    /// True once for each finger that has been held long enough in the staff's corner.
    bool take_corner_hold();
    static bool is_in_corner(Point at);
    bool carries_a_piece(int id) const { return carrier_ == id; }

    /// Lights that target for a moment, so that even a quick tap is seen.
    void flash(std::string id);
    bool flashing() const { return flash_seconds_ > 0; }
    /// What the fingers now down have touched is gone.
    void forget_targets();
    /// Adds the glow under each finger.
    void draw(View& view) const;

    const std::vector<Finger>& fingers() const { return contacts_.fingers(); }

private:
    Contacts contacts_;
    PictureGestures gestures_;
    /// The contact that carries a piece.
    std::optional<int> carrier_;
    std::string flashed_;
    double flash_seconds_ = 0;
};

/// Lays that shape over a target of the view, if it has one with that id.
void mark_target(View& view, const std::string& id, Shape shape);

} // namespace senet
