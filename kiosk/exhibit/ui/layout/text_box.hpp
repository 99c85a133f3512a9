// Text as a box: it wraps to its width, and asks for the height of its lines.
#pragma once

#include "kiosk/exhibit/ui/layout/box.hpp"

namespace senet {

/// Nothing, if the phrase is empty. Only in a box that is too small does it shrink, never past the
/// limits in sizes.hpp, and `senet check` then reports it.
Box text(Phrase phrase, const TextStyle& style);

/// A text in a box with room for any of the `others` too, so that what is around it stays still when
/// one sentence follows another.
Box text_with_room_for(Phrase phrase, const std::vector<Phrase>& others, const TextStyle& style);

/// A long text, cut between lines into parts that each fit `room`. There is always at least one.
std::vector<Phrase> in_parts(const Canvas& canvas, const Phrase& phrase, const TextStyle& style, Size room);

/// The size of that type on this canvas, for an icon that goes with it.
float type_size(const Canvas& canvas, TypeSize size);

/// The part of a text that fits `room` at that size: 1 if all of it does.
float part_that_fits(const TextMetrics& metrics, float size, Size room);

} // namespace senet
